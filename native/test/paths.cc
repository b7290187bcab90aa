#include "test/paths.h"

#include "kernels/autograd.h"
#include "kernels/gemm/kernel.h"
#include "test/harness.h"

namespace m2t::test {

std::vector<Path> paths() {
  std::vector<Path> all{{"portable", at::kCPU, at::kDouble, Precision::fp32, 1e-7},
                        {"fused fp32", at::kCPU, at::kFloat, Precision::fp32, 2e-5},
                        {"fused bf16", at::kCPU, at::kFloat, Precision::bf16, 3e-2}};
  if (gemm::kernelFor(Precision::int16) != nullptr) {
    all.push_back({"fused int16", at::kCPU, at::kFloat, Precision::int16, 5e-3});
    all.push_back({"fused int8", at::kCPU, at::kFloat, Precision::int8, 6e-2});
  }
  if (at::hasCUDA()) {
    all.push_back({"CUDA fp32", at::kCUDA, at::kFloat, Precision::fp32, 1e-4});
    all.push_back({"CUDA bf16", at::kCUDA, at::kFloat, Precision::bf16, 3e-2});
  }
  return all;
}

at::Tensor randomTensor(at::IntArrayRef shape, double deviation) {
  return (at::randn(shape, at::kFloat) * deviation).to(at::kDouble);
}

Segments segmentsOf(const std::vector<int64_t>& lengths) {
  Segments segments;
  for (const int64_t length : lengths) segments.append(length);
  return segments;
}

void expectSameFunction(const Tensors& inputs,
                        const std::function<at::Tensor(const Tensors&, const Path&)>& kernel,
                        const std::function<at::Tensor(const Tensors&)>& reference) {
  Tensors leaves;
  for (const at::Tensor& input : inputs) leaves.push_back(input.clone().requires_grad_());
  const auto expected = reference(leaves);
  // Each output is weighted differently, so that no two mistakes cancel.
  const auto weights = randomTensor(expected.sizes());
  const Tensors expectedGradients = gradientsOf((expected * weights).sum(), leaves);

  for (const Path& path : paths()) {
    for (size_t i = 0; i < inputs.size(); ++i) leaves[i] = path.place(inputs[i]).requires_grad_();
    const auto actual = kernel(leaves, path);
    expectClose(actual, expected, path.tolerance, path.name + ": the value");
    const Tensors gradients = gradientsOf((actual * path.place(weights)).sum(), leaves);
    for (size_t i = 0; i < inputs.size(); ++i) {
      expectClose(gradients[i].to_dense(), expectedGradients[i], path.tolerance,
                  c10::str(path.name, ": the gradient of input ", i));
    }
  }
}

}  // namespace m2t::test
