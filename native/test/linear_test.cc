#include "kernels/linear.h"

#include <array>

#include "kernels/team.h"
#include "model/thread_pool.h"
#include "test/harness.h"
#include "test/paths.h"

namespace m2t::test {

TEST("linear: values and gradients, at sizes on both sides of every tile and block") {
  const std::vector<std::array<int64_t, 3>> shapes{
      {1, 1, 1},     {1, 7, 16},    {5, 8, 15},   {6, 16, 17},    {7, 33, 48},   {121, 321, 193},
      {330, 9, 130}, {50, 401, 65}, {780, 3, 49}, {13, 790, 200}, {7, 1601, 65}, {7, 65, 1601}};
  for (const auto& [rows, in, out] : shapes) {
    expectSameFunction(
        {randomTensor({rows, in}), randomTensor({out, in}), randomTensor({out})},
        [](const Tensors& x, const Path& path) {
          return Linear{Weight(x[1], path.precision), x[2]}(x[0]);
        },
        [](const Tensors& x) { return at::linear(x[0], x[1], x[2]); });
  }
}

TEST("linear: values and gradients without a bias") {
  expectSameFunction(
      {randomTensor({7, 33}), randomTensor({48, 33})},
      [](const Tensors& x, const Path& path) { return Weight(x[1], path.precision)(x[0]); },
      [](const Tensors& x) { return at::linear(x[0], x[1]); });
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

void asTeam(int64_t size, const std::function<void()>& job) {
  Team team(size);
  ThreadPool().runBeside(
      size - 1, size - 1, [&](int64_t helper) { team.help(helper + 1); }, [&] { team.lead(job); });
}

// Those that have a kernel of m2t's own on this processor.
std::vector<Precision> packedPrecisions() {
  std::vector all{Precision::fp32, Precision::bf16, Precision::int16, Precision::int8};
  std::erase_if(all, [](Precision precision) { return gemm::kernelFor(precision) == nullptr; });
  return all;
}

TEST("linear: a row's result depends neither on the other rows nor on the threads") {
  const auto left = at::randn({131, 400}), matrix = at::randn({400, 350});
  for (const Precision precision : packedPrecisions()) {
    const Multiplier right(matrix, precision, Multiplier::Use::often);
    at::Tensor together;
    asTeam(3, [&] { together = right.multiply(left); });
    for (int64_t row = 0; row < left.size(0); ++row) {
      expectClose(right.multiply(left.narrow(0, row, 1)), together.narrow(0, row, 1), 0,
                  "a row alone");
    }
  }
}

TEST("linear: int8 is the exact product of rows and columns that are each scaled to 127") {
  if (gemm::kernelFor(Precision::int8) == nullptr) return;
  const auto quantized = [](const at::Tensor& rows) {
    const auto scales = rows.abs().amax(1, true).clamp_min(1e-20) / 127;
    return (rows * scales.reciprocal()).round().to(at::kDouble) * scales;
  };
  for (const auto& [rows, in, out] :
       std::vector<std::array<int64_t, 3>>{{1, 1, 1}, {5, 7, 16}, {13, 1501, 70}}) {
    // Values that all sit at the limit would overflow a sum of 16 bits.
    for (const auto& x : {at::randn({rows, in}), at::ones({rows, in}), at::zeros({rows, in})}) {
      const auto weight = at::randn({out, in}), bias = at::randn({out});
      weight[0] = -1;
      expectClose(Linear{Weight(weight, Precision::int8), bias}(x),
                  quantized(x).mm(quantized(weight).t()) + bias, 1e-5, "int8");
    }
  }
}

TEST("linear: a weight that is stored in int8 gives what it does when widened") {
  const Matrix stored(
      at::randint(-127, 128, {70, 1603}, at::kChar).index_fill(1, at::arange(0, 1603, 100), 127),
      at::rand({70, 1}) + 1);
  const auto x = at::randn({7, 1603});
  for (const Precision precision : packedPrecisions()) {
    const Multiplier right(stored, precision);
    const auto expected = Multiplier(stored.widened(), precision).multiply(x);
    expectClose(right.multiply(x), expected, 1e-6, "all columns");
    expectClose(right.firstColumns(66).multiply(x), expected.slice(1, 0, 66), 1e-6, "some");
  }
}

TEST("linear: no sum overflows when every value is at its limit") {
  for (const Precision precision : packedPrecisions()) {
    const auto ones = at::ones({3, 768});
    expectClose(Multiplier(ones.t(), precision, Multiplier::Use::once).multiply(-ones),
                at::full({3, 3}, -768.0), 1e-6, "ones");
  }
}

TEST("team: each item of each loop is done once, with more helpers than cores") {
  std::vector<int> counts(37, 0);

  asTeam(8, [&] {
    for (int loop = 0; loop < 5000; ++loop) {
      parallelFor(std::ssize(counts), loop % 2 == 0 ? 1 << 14 : 1 << 24,
                  [&](int64_t begin, int64_t end) {
                    for (int64_t item = begin; item < end; ++item) ++counts[item];
                  });
    }
  });
  EXPECT(counts == std::vector<int>(37, 5000));
}

}  // namespace m2t::test
