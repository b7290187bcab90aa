#include "model/decoder.h"

#include <cmath>

#include "kernels/attention.h"
#include "kernels/copy_scores.h"
#include "kernels/embedding.h"
#include "kernels/simd.h"

namespace m2t {
namespace {

// Branches start small beside the residual stream that they add to.
constexpr double branchGain = 0.5;
// Nine in ten tokens of a sentence are among so many.
constexpr int64_t projectedWords = 1024;

}  // namespace

// Gives entries of about the size of an LSTM's output, which is added to them.
float embeddingScale(int64_t width) { return 0.25F * std::sqrt(static_cast<float>(width)); }

Decoder::Decoder(const NetworkConfig& config, const ParameterScope& scope, const Matrix& words)
    : width_(config.width),
      heads_(config.attentionHeads),
      words_(words),
      keysAndValues_((scope / "keysAndValues").linear(width_, 2 * width_)),
      feedForwardNorm_((scope / "feedForwardNorm").layerNorm(width_)),
      expand_((scope / "expand").linear(width_, 2 * width_)),
      contract_((scope / "contract").linear(2 * width_, width_, branchGain)),
      outputNorm_((scope / "outputNorm").layerNorm(width_)),
      vocabulary_((scope / "vocabulary").tiedLinear(words)),
      copyQuery_((scope / "copyQuery").linear(width_, width_)) {
  for (int64_t index = 0; index < config.decoderLayers; ++index) {
    const ParameterScope layer = scope / index;
    layers_.push_back(
        {(layer / "lstmNorm").layerNorm(width_), (layer / "lstm").lstm(width_, width_),
         (layer / "attentionNorm").layerNorm(width_), (layer / "query").linear(width_, width_),
         (layer / "attended").linear(width_, width_, branchGain)});
  }
  if (!words.values.requires_grad() && takesFusedPath(outputNorm_.gain)) {
    const auto ids = at::arange(std::min(projectedWords, config.wordCount)).view({-1, 1});
    const Layer& first = layers_.front();
    wordProjections_ =
        first.lstm.input(first.lstmNorm(sumEmbeddings(words_, ids, embeddingScale(width_))));
  }
}

Memory Decoder::remember(const SourceBatch& source, const at::Tensor& states) const {
  const auto copyKeys =
      sumEmbeddings(states, source.copyNodes.view({-1, 1}), 1 / std::sqrt(width_));
  return {source, states, keysAndValues_(states),
          copyKeys.view({source.nodes.count(), -1, width_})};
}

Decoder::Inputs Decoder::inputsFor(const SourceBatch& source, const Segments& rows,
                                   const std::vector<int32_t>& tokens) const {
  std::vector<int64_t> words, nodes;
  for (int64_t sentence = 0; sentence < rows.count(); ++sentence) {
    const int64_t firstNode = source.nodes.begin(sentence);
    for (int64_t row = rows.begin(sentence); row < rows.end(sentence); ++row) {
      if (tokens[row] >= words_.values.size(0)) {
        words.push_back(token::copied);
        nodes.push_back(firstNode + source.examples[sentence]->nodeOf(tokens[row]));
      } else {
        words.push_back(tokens[row]);
        nodes.push_back(tokens[row] == token::start ? firstNode : -1);
      }
    }
  }
  const auto column = [&](const std::vector<int64_t>& ids) {
    return indexTensor(ids, words_.values.device()).view({-1, 1});
  };
  return {column(words), column(nodes)};
}

at::Tensor Decoder::embed(const Memory& memory, const Inputs& inputs) const {
  return sumEmbeddings(words_, inputs.words, embeddingScale(width_)) +
         sumEmbeddings(memory.states, inputs.nodes, branchGain);
}

at::Tensor Decoder::transform(at::Tensor x, const Memory& memory, const Segments& rows,
                              const Recurrence& recur, Dropout& dropout,
                              std::vector<at::Tensor>* queries) const {
  x = dropout(x);
  for (size_t index = 0; index < layers_.size(); ++index) {
    const Layer& layer = layers_[index];
    x = dropout.addTo(x, recur(index, layer.lstmNorm(x)));
    const auto query = layer.query(layer.attentionNorm(x));
    if (queries != nullptr) queries->push_back(query);
    const auto context = attention(query, rows, memory.keysAndValues, memory.source.nodes, heads_);
    x = dropout.addTo(x, layer.attended(context));
  }
  return outputNorm_(dropout.addTo(x, contract_(expand_(feedForwardNorm_(x)).relu())));
}

CopyScores Decoder::copiesFor(const at::Tensor& hidden, const Memory& memory,
                              const Segments& rows) const {
  return scoreCopies(copyQuery_(hidden), rows, memory.copyKeys, memory.source.copyTokens);
}

Decoder::Scores Decoder::score(const at::Tensor& hidden, const Memory& memory,
                               const Segments& rows) const {
  return {vocabulary_(hidden), copiesFor(hidden, memory, rows)};
}

Decoder::Followed Decoder::follow(const Memory& memory, Dropout& dropout) const {
  Segments rows;
  std::vector<int32_t> inputs;
  std::vector<int64_t> targets;
  for (const Example* example : memory.source.examples) {
    rows.append(std::ssize(example->target) + 1);
    inputs.push_back(token::start);
    inputs.insert(inputs.end(), example->target.begin(), example->target.end());
    targets.insert(targets.end(), example->target.begin(), example->target.end());
    targets.push_back(token::end);
  }
  const at::Device device = memory.states.device();
  std::vector<at::Tensor> queries;
  const LstmSchedule schedule(rows, LstmSchedule::Direction::forward, device);
  const auto hidden = transform(
      embed(memory, inputsFor(memory.source, rows, inputs)), memory, rows,
      [&](size_t layer, const at::Tensor& input) { return layers_[layer].lstm(input, schedule); },
      dropout, &queries);
  return {std::move(rows), std::move(targets), hidden, std::move(queries)};
}

at::Tensor Decoder::loss(const Memory& memory, float smoothing, Dropout& dropout) const {
  const auto [rows, targets, hidden, queries] = follow(memory, dropout);
  return outputLoss(hidden, vocabulary_, copiesFor(hidden, memory, rows),
                    indexTensor(targets, hidden.device()), smoothing);
}

Decoder::State Decoder::initialState(int64_t rows) const {
  const auto zeros = [&] { return at::zeros({rows, width_}, outputNorm_.gain.options()); };
  State state;
  for (size_t layer = 0; layer < layers_.size(); ++layer) state.push_back({zeros(), zeros()});
  return state;
}

Decoder::Scores Decoder::step(const Memory& memory, const Segments& rows, const Inputs& previous,
                              State& state) const {
  Dropout none;
  const auto hidden = transform(
      embed(memory, previous), memory, rows,
      [&](size_t layer, const at::Tensor& input) {
        state[layer] = layers_[layer].lstm.step(input, state[layer]);
        return state[layer].hidden;
      },
      none);
  return score(hidden, memory, rows);
}

}  // namespace m2t
