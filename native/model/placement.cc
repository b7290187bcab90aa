#include "model/placement.h"

#include <ATen/detail/CUDAHooksInterface.h>

#include "kernels/product.h"
#include "model/error.h"

namespace m2t {

Placement choosePlacement(const std::string& device, const std::string& precision, int64_t threads,
                          Purpose purpose, int64_t width) {
  requireArgument(device == "auto" || device == "cpu" || device == "cuda", "unknown device");
  const auto named = std::ranges::find(precisionNames, precision);
  requireArgument(precision == "auto" || named != precisionNames.end(), "unknown precision");
  requireArgument(1 <= threads && threads <= 1024, "there must be 1 to 1024 threads");

  const bool onCuda = device != "cpu" && at::hasCUDA();
  if (device == "cuda" && !onCuda) {
    throw Error(
        "DEVICE_UNAVAILABLE",
        at::detail::getCUDAHooks().hasCUDART()
            ? "LibTorch finds no CUDA device: there is no GPU, CUDA_VISIBLE_DEVICES hides it, or "
              "the NVIDIA driver is missing or too old"
            : "the addon was built with a LibTorch that has no CUDA: run `npx m2t setup --cuda`");
  }
  const auto has = [&](Precision kind) { return !onCuda && gemm::kernelFor(kind) != nullptr; };
  if ((precision == "int8" || precision == "int16") && !has(Precision::int16))
    throw Error("DEVICE_UNAVAILABLE", precision + " needs the CPU, and one with AVX2");

  Precision chosen = Precision::fp32;
  if (named != precisionNames.end()) {
    chosen = static_cast<Precision>(named - precisionNames.begin());
  } else if (purpose == Purpose::searchOnly && has(Precision::int8)) {
    chosen = Precision::int8;
  } else if (onCuda || processorHasBf16()) {
    chosen = Precision::bf16;
  } else if (has(Precision::int16)) {
    // A narrow network has less to gain from int8, and fewer terms to even its roundings out.
    constexpr int64_t leastWidthForInt8 = 512;
    chosen = width >= leastWidthForInt8 ? Precision::int8 : Precision::int16;
  }
  return {onCuda ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU), chosen, onCuda ? 1 : threads,
          purpose};
}

}  // namespace m2t
