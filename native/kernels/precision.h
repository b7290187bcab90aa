#pragma once

namespace m2t {

// The type that matrix products are computed in. Weights and activations stay fp32 either way.
enum class Precision { fp32, bf16 };

// Whether this processor multiplies bf16 in hardware; emulated, bf16 is slower than fp32.
bool processorHasBf16();

}  // namespace m2t
