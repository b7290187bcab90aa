#include "kernels/linear.h"

#include <array>

#include "kernels/packed_gemm.h"
#include "test/harness.h"
#include "test/paths.h"

namespace m2t::test {

TEST("linear: values and gradients, at sizes on both sides of every tile and block") {
  const std::vector<std::array<int64_t, 3>> shapes{
      {1, 1, 1}, {1, 7, 16}, {5, 8, 15}, {6, 16, 17}, {7, 33, 48}, {121, 321, 193}, {330, 9, 130}};
  for (const auto& [rows, in, out] : shapes) {
    expectSameFunction(
        {randomTensor({rows, in}), randomTensor({out, in}), randomTensor({out})},
        [](const Tensors& x, const Path& path) {
          return Linear{Weight(x[1], path.precision), x[2]}(x[0]);
        },
        [](const Tensors& x) { return at::linear(x[0], x[1], x[2]); });
  }
}

TEST("linear: a weight that is prepared once serves many inputs") {
  const auto weight = randomTensor({37, 20}), bias = randomTensor({37});
  for (const Path& path : paths()) {
    const Linear layer{Weight(path.place(weight), path.precision), path.place(bias)};
    for (const int64_t rows : {3, 14}) {
      const auto x = randomTensor({rows, 20});
      expectClose(layer(path.place(x)), at::linear(x, weight, bias), path.tolerance, path.name);
    }
  }
}

TEST("linear: in fp32, a row's result does not depend on the other rows") {
  const Multiplier right(at::randn({400, 50}), Precision::fp32);
  const auto left = at::randn({131, 400});
  const auto together = right.multiply(left);
  // Without the packed product it is for ATen's BLAS to choose the order of the sums.
  const double tolerance = packedGemm::isAvailable() ? 0 : 1e-5;
  for (int64_t row = 0; row < left.size(0); ++row) {
    expectClose(right.multiply(left.narrow(0, row, 1)), together.narrow(0, row, 1), tolerance,
                "a row alone");
  }
}

}  // namespace m2t::test
