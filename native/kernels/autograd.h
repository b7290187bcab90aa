#pragma once

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

#include <functional>
#include <vector>

namespace m2t {

// From the output's gradient, which is contiguous, to one gradient for each input.
using Backward = std::function<std::vector<at::Tensor>(const at::Tensor&)>;

// Records a hand-written backward pass for an output that was computed outside autograd.
at::Tensor withBackward(const at::Tensor& output, const std::vector<at::Tensor>& inputs,
                        Backward backward);

// For a backward pass on the CPU that touches few of an input's values: what it is to return as
// their gradient. A parameter's gradient is made once, and each `addTo` then adds to it in place.
at::Tensor sparseGradient(const at::Tensor& input,
                          std::function<void(const at::Tensor& total)> addTo);

// The gradient of a scalar with respect to each input; zeros for an input that it does not use.
std::vector<at::Tensor> gradientsOf(const at::Tensor& scalar,
                                    const std::vector<at::Tensor>& inputs);

}  // namespace m2t
