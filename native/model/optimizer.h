#pragma once

#include <ATen/ATen.h>

#include <vector>

#include "kernels/adamw.h"
#include "model/parameters.h"

namespace m2t {

// AdamW's moments for a set of weights.
class Optimizer {
 public:
  explicit Optimizer(const NamedTensors& weights);

  // Safe to call for different weights at once. Vectors, which are biases and gains, do not decay.
  void update(const std::string& name, const at::Tensor& weight, const at::Tensor& gradient,
              AdamwStep step) const;

  // The live tensors, which a checkpoint reads and writes.
  const NamedTensors& state() const { return state_; }

 private:
  NamedTensors state_;
};

}  // namespace m2t
