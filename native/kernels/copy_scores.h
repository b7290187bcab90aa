#pragma once

#include <ATen/ATen.h>

#include "kernels/output_layer.h"
#include "kernels/segments.h"

namespace m2t {

// Scores queries [rows, width] against their own sentence's keys [sentences, slots, width], whose
// tokens are [sentences, slots].
CopyScores scoreCopies(const at::Tensor& queries, const Segments& rows, const at::Tensor& keys,
                       const at::Tensor& tokens);

}  // namespace m2t
