#pragma once

#include <ATen/ATen.h>

namespace m2t {

struct AdamwStep {
  static constexpr double beta1 = 0.9, beta2 = 0.98, epsilon = 1e-8;

  int64_t number;  // counted from 1
  double learningRate;
  double weightDecay;
  double gradientScale;  // averaging and clipping, applied in the same pass
};

struct AdamwMoments {
  at::Tensor mean, meanSquare;
};

// Updates `weights` and `moments` in place. All the tensors have one shape.
void adamwUpdate(const at::Tensor& weights, const at::Tensor& gradient, const AdamwMoments& moments,
                 const AdamwStep& step);

// The sum of the squares of a gradient, which is fp32 on the CPU.
double squaredNorm(const at::Tensor& gradient);

}  // namespace m2t
