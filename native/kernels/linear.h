#pragma once

#include <ATen/ATen.h>

#include <optional>

#include "kernels/product.h"

namespace m2t {

// A weight matrix [out, in], with the precision that its products run in.
class Weight {
 public:
  Weight(at::Tensor matrix, Precision precision);

  const at::Tensor& matrix() const { return matrix_; }

  // Multiplies [rows, in] to [rows, out]. Prepared only once for a weight that is not trained.
  Multiplier forward() const;

  // Multiplies a gradient [rows, out] back to [rows, in].
  Multiplier backward() const { return {matrix_, precision_}; }

  // outGradient [rows, out], input [rows, in] -> [out, in].
  at::Tensor gradient(const at::Tensor& outGradient, const at::Tensor& input) const {
    return transposedProduct(outGradient, input, precision_);
  }

 private:
  at::Tensor matrix_;
  Precision precision_;
  std::optional<Multiplier> prepared_;
};

// y = x W' + b.
struct Linear {
  Weight weight;
  at::Tensor bias;  // [out]

  // x [rows, in] -> [rows, out].
  at::Tensor operator()(const at::Tensor& x) const;

  // The two passes outside autograd, for kernels that fuse this layer into their own.
  at::Tensor forward(const at::Tensor& x) const;
  // Gradients of x, the weight and the bias.
  std::vector<at::Tensor> backward(const at::Tensor& outGradient, const at::Tensor& x) const;
};

}  // namespace m2t
