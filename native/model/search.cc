#include "model/search.h"

#include <algorithm>
#include <cmath>

#include "kernels/autograd.h"
#include "model/error.h"

namespace m2t {
namespace {

constexpr float illegalMark = -1;
// A legal token whose probability underflowed can still be chosen when nothing else is left.
constexpr double leastProbability = 1e-38;

// The likeliest legal tokens after each hypothesis, on the host; both are [rows, count].
struct Candidates {
  at::Tensor probabilities, tokens;

  std::vector<Extension> between(int64_t firstRow, int64_t endRow) const {
    const auto probability = probabilities.accessor<float, 2>();
    const auto id = tokens.accessor<int64_t, 2>();
    std::vector<Extension> extensions;
    for (int64_t row = firstRow; row < endRow; ++row) {
      for (int64_t i = 0; i < id.size(1) && probability[row][i] != illegalMark; ++i) {
        if (std::isnan(probability[row][i])) {
          throw Error("MODEL_DAMAGED", "the weights give probabilities that are not numbers");
        }
        extensions.push_back({row - firstRow, static_cast<int32_t>(id[row][i]),
                              std::log(std::max<double>(probability[row][i], leastProbability))});
      }
    }
    return extensions;
  }
};

Candidates likeliest(const at::Tensor& probabilities, const std::vector<Beam>& beams,
                     int64_t count) {
  const int64_t tokenCount = probabilities.size(1);
  std::vector<int64_t> banned;
  int64_t rowStart = 0;
  for (const Beam& beam : beams) {
    for (const Hypothesis& hypothesis : beam.live()) {
      for (const int32_t id : beam.illegal(hypothesis, tokenCount)) banned.push_back(rowStart + id);
      rowStart += tokenCount;
    }
  }
  probabilities.view(-1).index_fill_(0, indexTensor(banned, probabilities.device()), illegalMark);
  const auto [values, tokens] = probabilities.topk(std::min(count, tokenCount), 1);
  return {values.to(at::kCPU, at::kFloat), tokens.cpu()};
}

}  // namespace

std::vector<std::vector<Hypothesis>> beamSearch(const Network& network, Examples examples,
                                                const SearchOptions& options) {
  const at::NoGradGuard noGradient;
  Dropout none;
  const SourceBatch source = network.batch(std::move(examples));
  const Memory memory = network.encode(source, none);
  std::vector<Beam> beams;
  for (const Example* example : source.examples) {
    beams.emplace_back(*example, options, network.config().wordCount);
  }

  Decoder::State state = network.decoder().initialState(std::ssize(beams));
  while (true) {
    Segments rows;
    std::vector<int32_t> previous;
    for (const Beam& beam : beams) {
      rows.append(std::ssize(beam.live()));
      for (const Hypothesis& hypothesis : beam.live()) {
        previous.push_back(hypothesis.tokens.empty() ? token::start : hypothesis.tokens.back());
      }
    }
    if (previous.empty()) break;

    // One more than the beam, because one of a row's tokens may end its hypothesis.
    const Candidates candidates =
        likeliest(network.decoder().step(memory, rows, previous, state), beams, options.beam + 1);
    std::vector<int64_t> parentRows;
    for (int64_t i = 0; i < rows.count(); ++i) {
      for (const int64_t parent :
           beams[i].advance(candidates.between(rows.begin(i), rows.end(i)))) {
        parentRows.push_back(rows.begin(i) + parent);
      }
    }
    const auto kept = indexTensor(parentRows, network.device());
    for (LstmState& layer : state) {
      layer = {layer.hidden.index_select(0, kept), layer.cell.index_select(0, kept)};
    }
  }

  std::vector<std::vector<Hypothesis>> results;
  for (Beam& beam : beams) results.push_back(std::move(beam).finished());
  return results;
}

}  // namespace m2t
