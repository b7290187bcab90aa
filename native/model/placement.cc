#include "model/placement.h"

#include "model/error.h"

namespace m2t {

Placement choosePlacement(const std::string& device, const std::string& precision,
                          int64_t threads) {
  requireArgument(device == "auto" || device == "cpu" || device == "cuda", "unknown device");
  requireArgument(precision == "auto" || precision == "fp32" || precision == "bf16",
                  "unknown precision");
  requireArgument(1 <= threads && threads <= 1024, "there must be 1 to 1024 threads");

  const bool onCuda = device != "cpu" && at::hasCUDA();
  if (device == "cuda" && !onCuda) {
    throw Error("DEVICE_UNAVAILABLE",
                "no CUDA device can be used: it needs an NVIDIA driver and `npx m2t setup --cuda`");
  }
  const bool inBf16 = precision == "auto" ? !onCuda && processorHasBf16() : precision == "bf16";
  return {onCuda ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU),
          inBf16 ? Precision::bf16 : Precision::fp32, onCuda ? 1 : threads};
}

}  // namespace m2t
