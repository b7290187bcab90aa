#pragma once

#include <ATen/ATen.h>

#include <functional>
#include <string>
#include <vector>

#include "kernels/precision.h"
#include "kernels/segments.h"

namespace m2t::test {

using Tensors = std::vector<at::Tensor>;

// One of the ways through a kernel, and how close to the reference it must come.
struct Path {
  std::string name;
  at::Device device;
  at::ScalarType type;
  Precision precision;
  double tolerance;

  at::Tensor place(const at::Tensor& tensor) const { return tensor.to(device, type, false, true); }
};

// Fused in each precision that can train; portable in double; and on CUDA, if there is a device.
std::vector<Path> paths();

// Normal values in double precision that fp32 holds exactly.
at::Tensor randomTensor(at::IntArrayRef shape, double deviation = 1);

Segments segmentsOf(const std::vector<int64_t>& lengths);

// On every path, the kernel's value and its gradient for each input equal the reference's.
void expectSameFunction(const Tensors& inputs,
                        const std::function<at::Tensor(const Tensors&, const Path&)>& kernel,
                        const std::function<at::Tensor(const Tensors&)>& reference);

}  // namespace m2t::test
