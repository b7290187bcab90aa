#pragma once

namespace m2t {

// The type that matrix products are computed in. Activations stay fp32 in each. Nothing can be
// trained in int8.
enum class Precision { fp32, bf16, int16, int8 };

}  // namespace m2t
