#include "model/guided_search.h"

#include <c10/core/InferenceMode.h>

#include <deque>

#include "model/error.h"

namespace m2t {
namespace {

// One network's way through a search.
class Stepper {
 public:
  explicit Stepper(const Voice& voice)
      : network_(voice.network),
        source_(network_.batch(voice.examples)),
        memory_(network_.encode(source_, none_)),
        state_(network_.decoder().initialState(source_.nodes.count())) {}

  int64_t tokenCount() const { return source_.tokenCount; }

  // [rows, tokenCount] in fp32 on the CPU. Each row carries on from one of the last step.
  at::Tensor step(const Segments& rows, const Tokens& previous,
                  const std::vector<int64_t>& parents) {
    const auto chosen = indexTensor(parents, network_.device());
    for (auto& [hidden, cell] : state_) {
      hidden = hidden.index_select(0, chosen);
      cell = cell.index_select(0, chosen);
    }
    const Decoder& decoder = network_.decoder();
    const auto [logits, copy] =
        decoder.step(memory_, rows, decoder.inputsFor(source_, rows, previous), state_);
    return tokenProbabilities(logits, copy, tokenCount()).to(at::kCPU, at::kFloat);
  }

 private:
  const Network& network_;
  Dropout none_;
  SourceBatch source_;
  Memory memory_;
  Decoder::State state_;
};

void requireSameTokens(const Voice& first, const Voice& other) {
  const int64_t words = first.network.config().wordCount;
  requireArgument(other.network.config().wordCount == words,
                  "an ensemble's networks have different vocabularies");
  const auto hasAllOf = [&](const Example& a, const Example& b) {
    return std::ranges::all_of(b.copyTokens,
                               [&](int32_t id) { return id < words || a.nodeOf(id) >= 0; });
  };
  for (size_t at = 0; at < first.examples.size(); ++at) {
    const Example &a = *first.examples[at], &b = *other.examples[at];
    requireArgument(hasAllOf(a, b) && hasAllOf(b, a),
                    "an ensemble's graphs have different placeholders");
  }
}

}  // namespace

std::vector<std::vector<Hypothesis>> guidedSearch(const std::vector<Voice>& voices,
                                                  const std::vector<const Guidance*>& guidance,
                                                  const GuidedOptions& options) {
  const c10::InferenceMode inference;
  std::deque<Stepper> steppers;
  for (const Voice& voice : voices) {
    requireSameTokens(voices[0], voice);
    steppers.emplace_back(voice);
  }
  const int64_t tokenCount = steppers[0].tokenCount();
  std::vector<GuidedBeam> beams;
  std::vector<int64_t> parentRows;
  for (size_t at = 0; at < guidance.size(); ++at) {
    beams.emplace_back(*voices[0].examples[at], *guidance[at], options,
                       voices[0].network.config().wordCount);
    parentRows.push_back(at);
  }

  while (!parentRows.empty()) {
    options.search.throwIfStopped();
    Segments rows;
    Tokens previous;
    for (const GuidedBeam& beam : beams) {
      rows.append(std::ssize(beam.live()));
      for (const Hypothesis& hypothesis : beam.live())
        previous.push_back(hypothesis.tokens.empty() ? token::start : hypothesis.tokens.back());
    }
    const auto mean = at::zeros({rows.rows(), tokenCount}, at::kFloat);
    for (Stepper& stepper : steppers)
      mean.add_(stepper.step(rows, previous, parentRows), 1.0 / steppers.size());
    const std::span all(mean.data_ptr<float>(), mean.numel());
    parentRows.clear();
    for (int64_t at = 0; at < rows.count(); ++at) {
      const auto own = all.subspan(rows.begin(at) * tokenCount, rows.length(at) * tokenCount);
      for (const int64_t parent : beams[at].advance(own))
        parentRows.push_back(rows.begin(at) + parent);
    }
  }

  std::vector<std::vector<Hypothesis>> results;
  for (GuidedBeam& beam : beams) results.push_back(std::move(beam).finished());
  return results;
}

}  // namespace m2t
