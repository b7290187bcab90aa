#include "model/optimizer.h"

namespace m2t {

Optimizer::Optimizer(const NamedTensors& weights) {
  for (const auto& [name, weight] : weights) {
    state_[name + ".mean"] = at::zeros_like(weight);
    state_[name + ".meanSquare"] = at::zeros_like(weight);
  }
}

void Optimizer::update(const std::string& name, const at::Tensor& weight,
                       const at::Tensor& gradient, AdamwStep step) const {
  if (weight.dim() == 1) step.weightDecay = 0;
  adamwUpdate(weight, gradient, {state_.at(name + ".mean"), state_.at(name + ".meanSquare")}, step);
}

}  // namespace m2t
