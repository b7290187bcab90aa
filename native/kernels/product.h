#pragma once

#include <ATen/ATen.h>

#include "kernels/precision.h"

namespace m2t {

// The right operand of many matrix products, converted once to the form that is fastest here.
// It works outside autograd.
class Multiplier {
 public:
  // right: [inner, columns], of any strides.
  Multiplier(const at::Tensor& right, Precision precision);

  // left [rows, inner] -> [rows, columns].
  at::Tensor multiply(const at::Tensor& left) const;

  // out [rows, columns] += left [rows, inner] x right.
  void addProductTo(const at::Tensor& out, const at::Tensor& left) const;

 private:
  enum class Form { plain, packed, bf16 };

  Form form_ = Form::plain;
  int64_t inner_, columns_;
  at::Tensor right_;
};

// left [rows, a] transposed, times right [rows, b] -> [a, b]: the gradient of a weight.
at::Tensor transposedProduct(const at::Tensor& left, const at::Tensor& right, Precision precision);

}  // namespace m2t
