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

// The gradient of a scalar with respect to each input; zeros for an input that it does not use.
// That of a table which fused kernels only look rows up in is sparse. Each may be changed in place.
std::vector<at::Tensor> gradientsOf(const at::Tensor& scalar,
                                    const std::vector<at::Tensor>& inputs);

}  // namespace m2t
