#pragma once

#include <ATen/ATen.h>

#include <functional>
#include <optional>

#include "kernels/product.h"

namespace m2t {

// A weight matrix [out, in], with the precision that its products run in.
class Weight {
 public:
  using Use = Multiplier::Use;
  enum class Spread { even, peaked };

  // One that is not trained is prepared once, and the matrix is not kept.
  Weight(const Matrix& matrix, Precision precision);

  // Undefined unless it is trained.
  const at::Tensor& trained() const { return trained_; }
  int64_t inputs() const { return inputs_; }
  Precision precision() const { return precision_; }

  // x W' inside autograd: x [rows, in] -> [rows, out].
  at::Tensor operator()(const at::Tensor& x) const;

  // Multiplies [rows, in] to [rows, out].
  Multiplier forward(Use use) const {
    return prepared_ ? *prepared_ : Multiplier(trained_.detach().t(), precision_, use);
  }

  // Multiplies a gradient [rows, out] back to [rows, in]. A softmax's is `peaked`: int8 would round
  // all but a few of its values to nothing.
  Multiplier backward(Use use, Spread spread = Spread::even) const {
    return {trained_, spread == Spread::even ? precision_ : finer(), use};
  }

  // outGradient [rows, out], input [rows, in] -> [out, in].
  at::Tensor gradient(const at::Tensor& outGradient, const at::Tensor& input) const {
    return Multiplier(input, finer(), Use::once).multiply(outGradient.t());
  }

  // For each step of a portable recurrence: x -> x W', inside autograd if the weight is trained.
  std::function<at::Tensor(const at::Tensor&)> portableProduct() const;

 private:
  Precision finer() const { return precision_ == Precision::int8 ? Precision::int16 : precision_; }

  at::Tensor trained_;
  int64_t inputs_;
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
  std::vector<at::Tensor> backward(const at::Tensor& outGradient, const at::Tensor& x,
                                   Weight::Spread spread = Weight::Spread::even) const;
};

}  // namespace m2t
