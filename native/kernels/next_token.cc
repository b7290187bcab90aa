#include "kernels/next_token.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "kernels/simd.h"
#include "kernels/team.h"

namespace m2t {
namespace {

constexpr float illegal = -1;

// `best` has room for `count`, so nothing is allocated.
void offer(Candidate candidate, int64_t count, std::vector<Candidate>& best) {
  if (candidate.probability <= (std::ssize(best) < count ? illegal : best.back().probability))
    return;
  if (std::ssize(best) == count) best.pop_back();
  const auto isAhead = [&](const Candidate& other) {
    return !(other.probability < candidate.probability);
  };
  best.insert(std::partition_point(best.begin(), best.end(), isAhead), candidate);
}

// With the weights laid out in rows, the best lie in the columns that have the highest maxima.
M2T_VECTORIZED void offerWords(const float* weights, int64_t words, int64_t count,
                               std::vector<Candidate>& best) {
  constexpr int64_t columns = 128;
  std::array<float, columns> maxima;
  maxima.fill(illegal);
  const int64_t whole = words - words % columns;
  for (int64_t first = 0; first < whole; first += columns) {
#pragma omp simd
    for (int64_t i = 0; i < columns; ++i)
      maxima[i] = weights[first + i] > maxima[i] ? weights[first + i] : maxima[i];
  }
  // Ranking fewer, wider groups is quicker, and gives a bound that is nearly as high.
  constexpr int64_t groups = 16;
  std::array<float, groups> ranked;
  ranked.fill(illegal);
  for (int64_t i = 0; i < columns; ++i)
    ranked[i % groups] = std::max(ranked[i % groups], maxima[i]);
  const auto last = ranked.begin() + std::min(count, groups) - 1;
  std::nth_element(ranked.begin(), last, ranked.end(), std::greater());
  const float least = count <= groups ? *last : illegal;
  for (int64_t column = 0; column < columns; ++column) {
    for (int64_t at = column; maxima[column] >= least && at < whole; at += columns) {
      if (weights[at] >= least) offer({static_cast<int32_t>(at), weights[at]}, count, best);
    }
  }
  for (int64_t at = whole; at < words; ++at)
    offer({static_cast<int32_t>(at), weights[at]}, count, best);
}

// Turns logits into weights in proportion to their probabilities, and returns the sum of them all.
M2T_VECTORIZED float weigh(float* logits, int64_t words, const float* copyScores,
                           const int64_t* copyTokens, int64_t slots, float* beyond) {
  const float shift = std::max(maximum(logits, words), maximum(copyScores, slots));
  float total = exponentiate(logits, shift, words);
  for (int64_t slot = 0; slot < slots; ++slot) {
    if (copyTokens[slot] >= words) beyond[copyTokens[slot] - words] = 0;
  }
  for (int64_t slot = 0; slot < slots; ++slot) {
    const int64_t id = copyTokens[slot];
    if (id < 0) continue;
    const float weight = std::exp(copyScores[slot] - shift);
    (id < words ? logits[id] : beyond[id - words]) += weight;
    total += weight;
  }
  return total;
}

}  // namespace

std::vector<std::vector<Candidate>> likeliestTokens(const at::Tensor& logits,
                                                    const CopyScores& copy,
                                                    const std::vector<Legal>& legal,
                                                    int64_t tokenCount, int64_t count) {
  const int64_t rows = logits.size(0), words = logits.size(1), slots = copy.scores.size(1),
                extra = tokenCount - words;
  TORCH_CHECK(std::ssize(legal) == rows && copy.scores.size(0) == rows &&
                  copy.tokens.sizes() == copy.scores.sizes(),
              "likeliestTokens's shapes do not match");
  std::vector<std::vector<Candidate>> found(rows);
  for (auto& best : found) best.reserve(count);
  // Each part of the loop uses one row of this, and only where a slot points.
  const auto scratch = at::empty({rows, extra}, at::kFloat);
  float *allLogits = floats(logits), *allBeyond = floats(scratch);
  const float* copyScores = floats(copy.scores);
  const int64_t* copyTokens = copy.tokens.data_ptr<int64_t>();

  parallelFor(rows, rows * words, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      float *weights = allLogits + row * words, *beyond = allBeyond + begin * extra;
      const std::span tokens(copyTokens + row * slots, slots);
      const float total =
          weigh(weights, words, copyScores + row * slots, tokens.data(), slots, beyond);
      const auto weightOf = [&](int64_t id) -> float& {
        return id < words ? weights[id] : beyond[id - words];
      };
      std::vector<Candidate>& best = found[row];
      if (legal[row].only || std::isnan(total)) {
        best.push_back({legal[row].only.value_or(0), weightOf(legal[row].only.value_or(0))});
      } else {
        for (const int32_t id : legal[row].banned) weightOf(id) = illegal;
        offerWords(weights, words, count, best);
        for (const int64_t id : tokens) {
          if (id >= words)
            offer({static_cast<int32_t>(id), std::exchange(weightOf(id), illegal)}, count, best);
        }
      }
      for (Candidate& candidate : best) candidate.probability /= total;
    }
  });
  return found;
}

}  // namespace m2t
