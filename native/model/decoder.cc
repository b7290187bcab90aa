#include "model/decoder.h"

#include <cmath>

#include "kernels/attention.h"
#include "kernels/embedding.h"

namespace m2t {
namespace {

// Branches start small beside the residual stream that they add to.
constexpr double branchGain = 0.5;
constexpr double emptySlotScore = -1e30;

}  // namespace

// Gives entries of about the size of an LSTM's output, which is added to them.
float embeddingScale(int64_t width) { return 0.25F * std::sqrt(static_cast<float>(width)); }

Decoder::Decoder(const NetworkConfig& config, const ParameterScope& scope, const at::Tensor& words)
    : width_(config.width),
      heads_(config.attentionHeads),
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
}

Memory Decoder::remember(const SourceBatch& source, const at::Tensor& states) const {
  const auto copyKeys =
      sumEmbeddings(states, source.copyNodes.view({-1, 1}), 1 / std::sqrt(width_));
  return {source, states, keysAndValues_(states),
          copyKeys.view({source.nodes.count(), -1, width_}).transpose(1, 2)};
}

// The start token also reads the graph's first node, and a placeholder the node that it copied.
at::Tensor Decoder::embed(const Memory& memory, const Segments& rows,
                          const std::vector<int32_t>& tokens) const {
  const at::Tensor& table = vocabulary_.weight.matrix();
  std::vector<int64_t> words, nodes;
  for (int64_t sentence = 0; sentence < rows.count(); ++sentence) {
    const int64_t firstNode = memory.source.nodes.begin(sentence);
    for (int64_t row = rows.begin(sentence); row < rows.end(sentence); ++row) {
      if (tokens[row] >= table.size(0)) {
        words.push_back(token::copied);
        nodes.push_back(firstNode + memory.source.examples[sentence]->nodeOf(tokens[row]));
      } else {
        words.push_back(tokens[row]);
        nodes.push_back(tokens[row] == token::start ? firstNode : -1);
      }
    }
  }
  const auto column = [&](const std::vector<int64_t>& ids) {
    return indexTensor(ids, table.device()).view({-1, 1});
  };
  return sumEmbeddings(table, column(words), embeddingScale(width_)) +
         sumEmbeddings(memory.states, column(nodes), branchGain);
}

at::Tensor Decoder::transform(at::Tensor x, const Memory& memory, const Segments& rows,
                              const Recurrence& recur, Dropout& dropout) const {
  x = dropout(x);
  for (size_t index = 0; index < layers_.size(); ++index) {
    const Layer& layer = layers_[index];
    x = x + dropout(recur(index, layer.lstmNorm(x)));
    const auto context = attention(layer.query(layer.attentionNorm(x)), rows, memory.keysAndValues,
                                   memory.source.nodes, heads_);
    x = x + dropout(layer.attended(context));
  }
  return outputNorm_(x + dropout(contract_(expand_(feedForwardNorm_(x)).relu())));
}

CopyScores Decoder::scoreCopies(const at::Tensor& hidden, const Memory& memory,
                                const Segments& rows) const {
  const auto tokens = memory.source.copyTokens.index_select(0, rows.owners(hidden.device()));
  const auto scores = rows.unpad(rows.pad(copyQuery_(hidden)).bmm(memory.copyKeys));
  return {scores.masked_fill(tokens < 0, emptySlotScore), tokens};
}

at::Tensor Decoder::loss(const Memory& memory, float smoothing, Dropout& dropout) const {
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
  const LstmSchedule schedule(rows, LstmSchedule::Direction::forward, device);
  const auto hidden = transform(
      embed(memory, rows, inputs), memory, rows,
      [&](size_t layer, const at::Tensor& input) { return layers_[layer].lstm(input, schedule); },
      dropout);
  return outputLoss(hidden, vocabulary_, scoreCopies(hidden, memory, rows),
                    indexTensor(targets, device), smoothing);
}

Decoder::State Decoder::initialState(int64_t rows) const {
  const auto zeros = at::zeros({rows, width_}, outputNorm_.gain.options());
  return State(layers_.size(), {zeros, zeros});
}

at::Tensor Decoder::step(const Memory& memory, const Segments& rows,
                         const std::vector<int32_t>& previous, State& state) const {
  Dropout none;
  const auto hidden = transform(
      embed(memory, rows, previous), memory, rows,
      [&](size_t layer, const at::Tensor& input) {
        state[layer] = layers_[layer].lstm.step(input, state[layer]);
        return state[layer].hidden;
      },
      none);
  return tokenProbabilities(hidden, vocabulary_, scoreCopies(hidden, memory, rows),
                            memory.source.tokenCount);
}

}  // namespace m2t
