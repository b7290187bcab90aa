#pragma once

#include <ATen/ATen.h>

#include <functional>

namespace m2t {

// Runs `step` until `isOver`, which is asked between steps only. On CUDA the second step is
// recorded as a graph and the later ones replay it, so a step must work in place on tensors of
// fixed shapes, and neither copy from the host nor wait for the device.
void repeatStep(at::Device device, const std::function<void()>& step,
                const std::function<bool(int64_t steps)>& isOver);

// Whether graphs are used: the build had the CUDA runtime's headers, and M2T_NO_CUDA_GRAPHS is
// unset.
bool hasCudaGraphs();

}  // namespace m2t
