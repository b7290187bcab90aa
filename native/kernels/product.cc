#include "kernels/product.h"

#include <algorithm>
#include <bit>

#include "kernels/packed_gemm.h"
#include "kernels/simd.h"

namespace m2t {
namespace {

// oneDNN keeps a kernel for every shape that it meets, which grows to gigabytes. Row counts are
// rounded up to at most four sizes in each power of two.
int64_t roundedRows(int64_t rows) {
  const int64_t step = std::max<int64_t>(4, std::bit_floor(static_cast<uint64_t>(rows)) / 4);
  return (rows + step - 1) / step * step;
}

at::Tensor paddedBf16(const at::Tensor& matrix) {
  const int64_t rows = matrix.size(0);
  const auto padded =
      at::empty({roundedRows(rows), matrix.size(1)}, matrix.options().dtype(at::kBFloat16));
  padded.slice(0, 0, rows).copy_(matrix);
  padded.slice(0, rows).zero_();
  return padded;
}

}  // namespace

Multiplier::Multiplier(const at::Tensor& right, Precision precision)
    : inner_(right.size(0)), columns_(right.size(1)), right_(right.detach()) {
  if (precision == Precision::bf16) {
    form_ = Form::bf16;
    right_ = right_.to(at::kBFloat16);
  } else if (takesFusedPath(right) && packedGemm::isAvailable() && inner_ > 0) {
    form_ = Form::packed;
    right_ = packedGemm::pack(right_);
  }
}

at::Tensor Multiplier::multiply(const at::Tensor& left) const {
  TORCH_CHECK(left.dim() == 2 && left.size(1) == inner_, "a product's inner sizes differ");
  if (form_ == Form::plain) return at::mm(left, right_);
  if (form_ == Form::bf16) {
    return at::mm(paddedBf16(left), right_).slice(0, 0, left.size(0)).to(left.scalar_type());
  }
  const auto out = at::empty({left.size(0), columns_}, at::kFloat);
  packedGemm::multiply(left, right_, out, /*accumulate=*/false);
  return out;
}

void Multiplier::addProductTo(const at::Tensor& out, const at::Tensor& left) const {
  TORCH_CHECK(left.size(1) == inner_ && out.size(0) == left.size(0) && out.size(1) == columns_,
              "a product's sizes differ");
  if (form_ == Form::packed) {
    packedGemm::multiply(left, right_, out, /*accumulate=*/true);
  } else {
    out.add_(multiply(left));
  }
}

at::Tensor transposedProduct(const at::Tensor& left, const at::Tensor& right, Precision precision) {
  if (precision == Precision::fp32) return Multiplier(right, precision).multiply(left.t());
  return at::mm(paddedBf16(left).t(), paddedBf16(right)).to(left.scalar_type());
}

}  // namespace m2t
