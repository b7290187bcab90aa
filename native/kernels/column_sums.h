#pragma once

#include <ATen/ATen.h>

namespace m2t {

// [rows, columns] -> [columns], outside autograd: the gradient of a bias.
at::Tensor columnSums(const at::Tensor& matrix);

}  // namespace m2t
