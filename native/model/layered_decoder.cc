#include <cmath>

#include "kernels/attention.h"
#include "kernels/copy_scores.h"
#include "kernels/embedding.h"
#include "model/decoder.h"

namespace m2t {
namespace {

// Branches start small beside the residual stream that they add to.
constexpr double branchGain = 0.5;

// Layers of an LSTM followed by attention, then an output layer that is tied to the embeddings.
//
// Each LSTM reads what the layer below attended to, so the decoder knows what it has covered
// without feeding attention back into the recurrence. In training every layer therefore runs over
// whole sentences at once.
class LayeredDecoder final : public Decoder {
 public:
  LayeredDecoder(const NetworkConfig& config, const ParameterScope& scope, const Matrix& words)
      : width_(config.width),
        heads_(config.attentionHeads),
        embeddingScale_(config.embeddingScale()),
        attentionScale_(1 / std::sqrt(width_ / heads_)),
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
    if (const auto ids = commonestWords(words); ids.defined()) {
      Layer& first = layers_.front();
      first.projections =
          first.lstm.input(first.lstmNorm(sumEmbeddings(words_, ids, embeddingScale_)));
    }
  }

  Memory remember(const SourceBatch& source, const Encoded& encoded) const override {
    const at::Tensor& states = encoded.states;
    const auto copyKeys =
        sumEmbeddings(states, source.copyNodes.view({-1, 1}), 1 / std::sqrt(width_));
    return {source, states, keysAndValues_(states),
            copyKeys.view({source.nodes.count(), -1, width_})};
  }

  Followed follow(const Memory& memory, const TargetBatch& sentences,
                  Dropout& dropout) const override {
    const auto recur = [&](size_t index, const at::Tensor& input) {
      return layers_[index].lstm(input, sentences.schedule);
    };
    return transform(memory, sentences.rows, sentences.inputs, recur, dropout);
  }

  State start(const Memory& memory) const override {
    const auto zeros = at::zeros({memory.source.nodes.count(), width_}, memory.states.options());
    return State(layers_.size(), {zeros, zeros});
  }

  at::Tensor step(const Memory& memory, const Segments& rows, const DecoderInputs& inputs,
                  State& state, const Advance& advance) const override {
    const auto recur = [&](size_t index, const at::Tensor& input) {
      const Layer& layer = layers_[index];
      return (state[index] = advance(layer.lstm, input, layer.projections, state[index])).hidden;
    };
    Dropout none;
    return transform(memory, rows, inputs, recur, none).hidden;
  }

  CopyScores copiesFor(const at::Tensor& hidden, const Memory& memory,
                       const Segments& rows) const override {
    return scoreCopies(copyQuery_(hidden), rows, memory.copyKeys, memory.source.copyTokens);
  }

  const Linear& vocabulary() const override { return vocabulary_; }
  const Matrix& vocabularyRows() const override { return words_; }

 private:
  struct Layer {
    LayerNorm lstmNorm;
    Lstm lstm;
    LayerNorm attentionNorm;
    Linear query, attended;
    at::Tensor projections = {};
  };

  // Runs the LSTM of one layer: over whole sentences in training, for one step in search.
  using Recurrence = c10::function_ref<at::Tensor(size_t layer, const at::Tensor& input)>;

  Followed transform(const Memory& memory, const Segments& rows, const DecoderInputs& inputs,
                     Recurrence recur, Dropout& dropout) const {
    at::Tensor x = dropout(sumEmbeddings(words_, inputs.words, embeddingScale_) +
                           sumEmbeddings(memory.states, inputs.nodes, branchGain));
    std::vector<at::Tensor> queries;
    for (size_t index = 0; index < layers_.size(); ++index) {
      const Layer& layer = layers_[index];
      x = dropout.addTo(x, recur(index, layer.lstmNorm(x)));
      queries.push_back(layer.query(layer.attentionNorm(x)));
      const auto context = attention(queries.back(), rows, memory.keysAndValues,
                                     memory.source.nodes, heads_, attentionScale_);
      x = dropout.addTo(x, layer.attended(context));
    }
    x = dropout.addTo(x, contract_(expand_(feedForwardNorm_(x)).relu()));
    return {outputNorm_(x), std::move(queries), attentionScale_};
  }

  int64_t width_, heads_;
  float embeddingScale_, attentionScale_;
  Matrix words_;
  Linear keysAndValues_;
  std::vector<Layer> layers_;
  LayerNorm feedForwardNorm_;
  Linear expand_, contract_;
  LayerNorm outputNorm_;
  Linear vocabulary_, copyQuery_;
};

}  // namespace

std::unique_ptr<Decoder> layeredDecoder(const NetworkConfig& config, const ParameterScope& scope,
                                        const Matrix& words) {
  return std::make_unique<LayeredDecoder>(config, scope, words);
}

}  // namespace m2t
