#pragma once

#include <ATen/ATen.h>

#include <string>

#include "kernels/precision.h"

namespace m2t {

// Where a model runs, and how.
struct Placement {
  at::Device device;
  Precision precision;
  int64_t threads;  // 1 on CUDA
};

// device: auto, cpu or cuda. precision: auto, fp32 or bf16.
Placement choosePlacement(const std::string& device, const std::string& precision, int64_t threads);

}  // namespace m2t
