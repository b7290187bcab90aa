#include "model/search.h"

#include <c10/core/InferenceMode.h>

#include <algorithm>
#include <cmath>

#include "kernels/next_token.h"
#include "model/error.h"
#include "model/host_decoder.h"

namespace m2t {
namespace {

std::vector<Extension> extensionsOf(const std::vector<std::vector<Candidate>>& candidates,
                                    int64_t firstRow, int64_t endRow) {
  std::vector<Extension> extensions;
  for (int64_t row = firstRow; row < endRow; ++row) {
    for (const auto& [id, probability] : candidates[row]) {
      requireNumbers(!std::isnan(probability));
      extensions.push_back(
          {row - firstRow, id, std::log(std::max<double>(probability, leastProbability))});
    }
  }
  return extensions;
}

}  // namespace

std::vector<std::vector<Hypothesis>> beamSearch(const Network& network, Examples examples,
                                                const SearchOptions& options) {
  const c10::InferenceMode inference;
  Dropout none;
  const SourceBatch source = network.batch(std::move(examples));
  const Memory memory = network.encode(source, none);
  HostDecoder decoder(network.decoder(), memory, options.commonWords(network.config().wordCount));
  std::vector<Beam> beams;
  for (const Example* example : source.examples)
    beams.emplace_back(*example, options, network.config().wordCount);

  std::vector<int64_t> parentRows;
  while (true) {
    options.throwIfStopped();
    Segments rows;
    std::vector<int32_t> previous;
    std::vector<Legal> legal;
    for (const Beam& beam : beams) {
      rows.append(std::ssize(beam.live()));
      for (const Hypothesis& hypothesis : beam.live()) {
        previous.push_back(hypothesis.tokens.empty() ? token::start : hypothesis.tokens.back());
        legal.push_back(beam.legal(hypothesis, source.tokenCount));
      }
    }
    if (previous.empty()) break;

    const auto [logits, copy] = decoder.step(rows, previous, parentRows);
    // One more than the beam, because one of a row's tokens may end its hypothesis.
    const auto candidates =
        likeliestTokens(logits, copy, legal, source.tokenCount, options.beam + 1);
    parentRows.clear();
    for (int64_t i = 0; i < rows.count(); ++i) {
      for (const int64_t parent :
           beams[i].advance(extensionsOf(candidates, rows.begin(i), rows.end(i)))) {
        parentRows.push_back(rows.begin(i) + parent);
      }
    }
  }

  std::vector<std::vector<Hypothesis>> results;
  for (Beam& beam : beams) results.push_back(std::move(beam).finished());
  return results;
}

}  // namespace m2t
