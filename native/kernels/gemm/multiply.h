#pragma once

#include <ATen/ATen.h>

#include "kernels/gemm/operands.h"

namespace m2t::gemm {

// out [rows, columns] = start + left [rows, inner] x right. `start` is undefined for zeros, one row
// [columns] for all, or `out` itself.
void multiply(const at::Tensor& left, const Right& right, const at::Tensor& start,
              const at::Tensor& out);

}  // namespace m2t::gemm
