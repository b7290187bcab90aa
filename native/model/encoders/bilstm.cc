#include "kernels/lstm.h"
#include "model/encoder.h"

namespace m2t {
namespace {

// Bidirectional LSTM layers over each graph's nodes, in SBN order.
class BiLstmStage final : public EncoderStage {
 public:
  BiLstmStage(const NetworkConfig& config, const ParameterScope& scope)
      : isResidual_(!config.isPaper) {
    for (int64_t layer = 0; layer < config.encoderLayers; ++layer) {
      layers_.push_back({(scope / layer / "norm").layerNorm(config.width),
                         (scope / layer / "forward").lstm(config.width, config.width / 2),
                         (scope / layer / "backward").lstm(config.width, config.width / 2)});
    }
  }

  at::Tensor run(at::Tensor states, const SourceBatch& source, Dropout& dropout) const override {
    for (const Layer& layer : layers_) {
      const auto input = layer.norm(states);
      const auto read = at::cat(
          {layer.forward(input, source.forward), layer.backward(input, source.backward)}, 1);
      states = isResidual_ ? dropout.addTo(states, read) : read;
    }
    return states;
  }

  // The summary is the state in which each direction ends.
  Encoded runAndSumUp(at::Tensor states, const SourceBatch& source, Dropout&) const override {
    LstmState last;
    for (const Layer& layer : layers_) {
      const Lstm::Reading forward = layer.forward.read(states, source.forward),
                          backward = layer.backward.read(states, source.backward);
      states = at::cat({forward.hidden, backward.hidden}, 1);
      last = {at::cat({forward.last.hidden, backward.last.hidden}, 1),
              at::cat({forward.last.cell, backward.last.cell}, 1)};
    }
    return {states, last};
  }

 private:
  struct Layer {
    LayerNorm norm;
    Lstm forward, backward;
  };

  bool isResidual_;
  std::vector<Layer> layers_;
};

const StageName<BiLstmStage> lstmName("lstm");

}  // namespace
}  // namespace m2t
