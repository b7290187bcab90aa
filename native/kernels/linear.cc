#include "kernels/linear.h"

#include "kernels/autograd.h"
#include "kernels/column_sums.h"

namespace m2t {

Weight::Weight(const Matrix& matrix, Precision precision)
    : inputs_(matrix.values.size(1)), precision_(precision) {
  if (matrix.values.requires_grad()) {
    trained_ = matrix.values;
  } else {
    prepared_.emplace(matrix, precision_);
  }
}

at::Tensor Weight::operator()(const at::Tensor& x) const {
  const auto out = forward(Use::once).multiply(x.detach());
  if (!trained_.defined()) return out;
  return withBackward(out, {x, trained_}, [weight = *this, x](const at::Tensor& ofOut) {
    return std::vector{weight.backward(Use::once).multiply(ofOut), weight.gradient(ofOut, x)};
  });
}

std::function<at::Tensor(const at::Tensor&)> Weight::portableProduct() const {
  if (prepared_) return [right = *prepared_](const at::Tensor& x) { return right.multiply(x); };
  const auto type = precision_ == Precision::bf16 ? at::kBFloat16 : trained_.scalar_type();
  return [right = trained_.to(type).t()](const at::Tensor& x) {
    return x.to(right.scalar_type()).mm(right).to(x.scalar_type());
  };
}

at::Tensor Linear::forward(const at::Tensor& x) const {
  const at::NoGradGuard noGradient;
  return weight.forward(Weight::Use::once).multiply(x, bias);
}

std::vector<at::Tensor> Linear::backward(const at::Tensor& outGradient, const at::Tensor& x,
                                         Weight::Spread spread) const {
  return {weight.backward(Weight::Use::once, spread).multiply(outGradient),
          weight.gradient(outGradient, x), columnSums(outGradient)};
}

at::Tensor Linear::operator()(const at::Tensor& x) const {
  if (!weight.trained().defined()) return forward(x);
  return withBackward(
      forward(x), {x, weight.trained(), bias},
      [layer = *this, x](const at::Tensor& gradient) { return layer.backward(gradient, x); });
}

}  // namespace m2t
