#include "model/working_weights.h"

namespace m2t {

WorkingWeights::WorkingWeights(const NetworkConfig& config, const NamedTensors& weights,
                               at::ScalarType type)
    : width_(config.width), config_(config), weights_(weights) {
  constexpr int64_t tile = 64;
  if (config.isPaper) config_.width = (width_ + tile - 1) / tile * tile;
  for (const ParameterSpec& spec : parameterSpecs(config_))
    working_[spec.name] = at::zeros(spec.shape, weights.at(spec.name).options().dtype(type));
}

// Each size that follows from the width is so many halves of it, which is what a BiLSTM's direction
// has.
std::pair<at::Tensor, at::Tensor> WorkingWeights::matched(const at::Tensor& working,
                                                          const at::Tensor& weight) const {
  at::Tensor part = working, whole = weight;
  for (int64_t dimension = weight.dim() - 1; dimension >= 0; --dimension) {
    if (working.size(dimension) == weight.size(dimension)) continue;
    part = part.unflatten(dimension, {-1, config_.width / 2}).narrow(dimension + 1, 0, width_ / 2);
    whole = whole.unflatten(dimension, {-1, width_ / 2});
  }
  return {part, whole};
}

Gradients WorkingWeights::differentiate(Precision precision, const Batch& batch, float smoothing,
                                        Dropout dropout) const {
  for (const auto& [name, weight] : weights_) {
    const auto [part, whole] = matched(working_.at(name), weight);
    part.copy_(whole);
  }
  Gradients found = m2t::differentiate(config_, working_, precision, batch, smoothing, dropout);
  auto gradient = found.ofWeights.begin();
  for (const auto& [name, weight] : weights_) {
    const auto own = at::empty_like(weight);
    const auto [part, whole] = matched(gradient->to_dense(), own);
    whole.copy_(part);
    *gradient++ = own;
  }
  return found;
}

}  // namespace m2t
