#pragma once

#include <ATen/ATen.h>

// An fp32 matrix product for AVX2. ATen's goes through MKL, which is slow on AMD processors and
// packs the weights again at every step of a recurrence. A row's result does not depend on the
// other rows, so batching never changes it.
namespace m2t::packedGemm {

bool isAvailable();

// right [inner, columns], of any strides -> panels [ceil(columns / 16), inner, 16].
at::Tensor pack(const at::Tensor& right);

// out [rows, columns] = left [rows, inner] x panels, added to `out` when `accumulate` is set.
void multiply(const at::Tensor& left, const at::Tensor& panels, const at::Tensor& out,
              bool accumulate);

}  // namespace m2t::packedGemm
