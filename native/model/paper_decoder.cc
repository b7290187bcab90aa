#include "kernels/copy_scores.h"
#include "kernels/embedding.h"
#include "kernels/feeding_lstm.h"
#include "model/decoder.h"

namespace m2t {
namespace {

// The decoder that Wang and Bos took from OpenNMT-py: one LSTM with attention and input feeding,
// and a gate between the vocabulary and a second attention, over the nodes that can be copied.
class PaperDecoder final : public Decoder {
 public:
  PaperDecoder(const NetworkConfig& config, const ParameterScope& scope, const Matrix& words)
      : width_(config.width),
        words_(words),
        keysAndValues_(scope.weight("keysAndValues", width_, 2 * width_)),
        recurrence_{(scope / "lstm").lstm(width_, width_, /*fed=*/width_),
                    scope.weight("combine", width_, width_)},
        vocabularyRows_((scope / "vocabulary").embeddings(config.wordCount, width_)),
        vocabulary_((scope / "vocabulary").tiedLinear(vocabularyRows_)),
        copyKey_(scope.weight("copyKey", width_, width_)),
        copyGate_((scope / "copyGate").linear(width_, 1)) {
    if (const auto ids = commonestWords(words); ids.defined())
      projections_ = recurrence_.lstm.input(sumEmbeddings(words_, ids));
  }

  Memory remember(const SourceBatch& source, const Encoded& encoded) const override {
    const auto& [states, summary] = encoded;
    const auto copyKeys = copyKey_(sumEmbeddings(states, source.copyNodes.view({-1, 1})));
    return {source, states, keysAndValues_(states),
            copyKeys.view({source.nodes.count(), -1, width_}), summary};
  }

  Followed follow(const Memory& memory, const TargetBatch& sentences,
                  Dropout& dropout) const override {
    const auto x = sumEmbeddings(words_, sentences.inputs.words);
    const auto [output, hidden] = recurrence_(x, dropout(at::ones_like(x)), memory.summary,
                                              {memory.keysAndValues, memory.source.nodes},
                                              sentences.rows, sentences.schedule);
    return {output, {hidden}, 1};
  }

  State start(const Memory& memory) const override {
    const auto& [hidden, cell] = memory.summary;
    return {{at::cat({at::zeros_like(hidden), hidden}, 1), cell}};
  }

  at::Tensor step(const Memory& memory, const Segments& rows, const DecoderInputs& inputs,
                  State& state, const Advance& advance) const override {
    const auto [hidden, cell] =
        advance(recurrence_.lstm, sumEmbeddings(words_, inputs.words), projections_, state[0]);
    const auto output =
        recurrence_.outputFor(hidden, rows, memory.keysAndValues, memory.source.nodes);
    state[0] = {at::cat({output, hidden}, 1), cell};
    return output;
  }

  CopyScores copiesFor(const at::Tensor& hidden, const Memory& memory,
                       const Segments& rows) const override {
    const CopyScores copy = scoreCopies(hidden, rows, memory.copyKeys, memory.source.copyTokens);
    const auto odds = copy.scores.log_softmax(1) + copyGate_(hidden);
    return {odds.masked_fill(copy.tokens < 0, emptySlotScore), copy.tokens, /*isGated=*/true};
  }

  const Linear& vocabulary() const override { return vocabulary_; }
  const Matrix& vocabularyRows() const override { return vocabularyRows_; }

 private:
  int64_t width_;
  Matrix words_;
  Weight keysAndValues_;
  FeedingLstm recurrence_;
  Matrix vocabularyRows_;
  Linear vocabulary_;
  Weight copyKey_;
  Linear copyGate_;
  at::Tensor projections_;
};

}  // namespace

std::unique_ptr<Decoder> paperDecoder(const NetworkConfig& config, const ParameterScope& scope,
                                      const Matrix& words) {
  return std::make_unique<PaperDecoder>(config, scope, words);
}

}  // namespace m2t
