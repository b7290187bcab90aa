#include "kernels/linear.h"

#include "kernels/autograd.h"

namespace m2t {

Weight::Weight(at::Tensor matrix, Precision precision)
    : matrix_(std::move(matrix)), precision_(precision) {
  if (!matrix_.requires_grad()) prepared_.emplace(matrix_.t(), precision_);
}

Multiplier Weight::forward() const {
  return prepared_ ? *prepared_ : Multiplier(matrix_.detach().t(), precision_);
}

at::Tensor Linear::forward(const at::Tensor& x) const {
  const at::NoGradGuard noGradient;
  const auto out = at::empty({x.size(0), bias.size(0)}, x.options()).copy_(bias);
  weight.forward().addProductTo(out, x);
  return out;
}

std::vector<at::Tensor> Linear::backward(const at::Tensor& outGradient, const at::Tensor& x) const {
  return {weight.backward().multiply(outGradient), weight.gradient(outGradient, x),
          outGradient.sum(0)};
}

at::Tensor Linear::operator()(const at::Tensor& x) const {
  return withBackward(
      forward(x), {x, weight.matrix(), bias},
      [layer = *this, x](const at::Tensor& gradient) { return layer.backward(gradient, x); });
}

}  // namespace m2t
