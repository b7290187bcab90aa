#include "kernels/copy_scores.h"

#include "kernels/autograd.h"
#include "kernels/simd.h"

namespace m2t {
namespace {

constexpr float emptySlotScore = -1e30F;

M2T_VECTORIZED void forward(const float* query, const Segments& rows, const float* keys,
                            const int64_t* tokens, int64_t slots, int64_t width, float* scores,
                            int64_t* rowTokens) {
  for (int64_t sentence = 0; sentence < rows.count(); ++sentence) {
    for (int64_t row = 0; row < rows.length(sentence); ++row, query += width) {
      for (int64_t slot = sentence * slots; slot < (sentence + 1) * slots; ++slot) {
        *scores++ = tokens[slot] < 0 ? emptySlotScore : dot(query, keys + slot * width, width);
        *rowTokens++ = tokens[slot];
      }
    }
  }
}

M2T_VECTORIZED void backward(const float* query, const Segments& rows, const float* keys,
                             const int64_t* tokens, int64_t slots, int64_t width,
                             const float* gradient, float* queryGradient, float* keyGradient) {
  for (int64_t sentence = 0; sentence < rows.count(); ++sentence) {
    for (int64_t row = 0; row < rows.length(sentence);
         ++row, query += width, queryGradient += width) {
      for (int64_t slot = sentence * slots; slot < (sentence + 1) * slots; ++slot, ++gradient) {
        if (tokens[slot] < 0) continue;
        addScaled(queryGradient, keys + slot * width, *gradient, width);
        addScaled(keyGradient + slot * width, query, *gradient, width);
      }
    }
  }
}

}  // namespace

CopyScores scoreCopies(const at::Tensor& queries, const Segments& rows, const at::Tensor& keys,
                       const at::Tensor& tokens) {
  const int64_t slots = keys.size(1), width = keys.size(2);
  TORCH_CHECK(queries.size(0) == rows.rows() && queries.size(1) == width &&
                  keys.size(0) == rows.count() && tokens.size(0) == rows.count() &&
                  tokens.size(1) == slots && tokens.is_contiguous(),
              "scoreCopies's shapes do not match");
  if (!takesFusedPath(queries)) {
    const auto rowTokens = tokens.index_select(0, rows.owners(queries.device()));
    const auto scores = rows.unpad(rows.pad(queries).bmm(keys.transpose(1, 2)));
    return {scores.masked_fill(rowTokens < 0, emptySlotScore), rowTokens};
  }
  const auto scores = at::empty({rows.rows(), slots}, at::kFloat),
             rowTokens = at::empty({rows.rows(), slots}, at::kLong);
  forward(floats(queries), rows, floats(keys), tokens.data_ptr<int64_t>(), slots, width,
          floats(scores), rowTokens.data_ptr<int64_t>());
  const auto differentiate = [=](const at::Tensor& gradient) {
    const auto queryGradient = at::zeros_like(queries), keyGradient = at::zeros_like(keys);
    backward(floats(queries), rows, floats(keys), tokens.data_ptr<int64_t>(), slots, width,
             floats(gradient), floats(queryGradient), floats(keyGradient));
    return std::vector{queryGradient, keyGradient};
  };
  return {withBackward(scores, {queries, keys}, differentiate), rowTokens};
}

}  // namespace m2t
