#include "test/harness.h"

#include <ATen/Parallel.h>

#include <iostream>
#include <utility>
#include <vector>

#include "kernels/allocator.h"

namespace m2t::test {
namespace {

std::vector<std::pair<std::string, std::function<void()>>>& allTests() {
  static std::vector<std::pair<std::string, std::function<void()>>> tests;
  return tests;
}

}  // namespace

Test::Test(std::string name, std::function<void()> body) {
  allTests().emplace_back(std::move(name), std::move(body));
}

void expectClose(const at::Tensor& actual, const at::Tensor& expected, double tolerance,
                 const std::string& what) {
  TORCH_CHECK(actual.sizes() == expected.sizes(), what, " has the shape ", actual.sizes(),
              " instead of ", expected.sizes());
  const auto wanted = expected.detach().to(at::kCPU, at::kDouble);
  const auto found = actual.detach().to(at::kCPU, at::kDouble);
  const auto error = (found - wanted).abs().max().item<double>();
  const auto size = wanted.abs().max().item<double>();
  TORCH_CHECK(error <= tolerance * size, what, " is off by ", error, " among values up to ", size);
}

void expectCloseOverall(const at::Tensor& actual, const at::Tensor& expected, double tolerance,
                        const std::string& what) {
  const double error = ((actual.cpu() - expected).norm() / expected.norm()).item<double>();
  TORCH_CHECK(error < tolerance, what, " is off by ", error, " of its length");
}

}  // namespace m2t::test

// Runs the tests whose names hold the argument, if there is one, or with --list names them all.
int main(int count, char** arguments) {
  const std::string chosen = count > 1 ? arguments[1] : "";
  at::set_num_threads(1);
  m2t::cacheLargeBlocks();
  int passed = 0, failed = 0;
  for (const auto& [name, body] : m2t::test::allTests()) {
    if (chosen == "--list") std::cout << name << '\n';
    if (name.find(chosen) == std::string::npos) continue;
    try {
      at::manual_seed(1);
      body();
      std::cout << "ok      " << name << std::endl;
      ++passed;
    } catch (const std::exception& error) {
      const auto* fromTorch = dynamic_cast<const c10::Error*>(&error);
      std::cout << "FAILED  " << name << ": "
                << (fromTorch ? fromTorch->what_without_backtrace() : error.what()) << std::endl;
      ++failed;
    }
  }
  return chosen == "--list" || (passed > 0 && failed == 0) ? 0 : 1;
}
