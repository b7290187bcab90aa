#pragma once

#include <ATen/ATen.h>

#include <memory>
#include <vector>

#include "kernels/dropout.h"
#include "model/parameters.h"
#include "model/source_batch.h"

namespace m2t {

// One part of an encoder, such as the `gcn` or the `lstm` of `gcn+lstm`.
class EncoderStage {
 public:
  virtual ~EncoderStage() = default;

  // states [nodes, width] -> [nodes, width].
  virtual at::Tensor run(at::Tensor states, const SourceBatch& source, Dropout& dropout) const = 0;
};

// Each stage is a file in encoders/ with one of these, and a line in encoder.cc's table.
using StageFactory = std::unique_ptr<EncoderStage>(const NetworkConfig&, const ParameterScope&);
StageFactory makeGcnStage, makeBiLstmStage;

class Encoder {
 public:
  Encoder(const NetworkConfig& config, const ParameterScope& scope);

  // embedded [nodes, width] -> [nodes, width].
  at::Tensor operator()(at::Tensor embedded, const SourceBatch& source, Dropout& dropout) const;

 private:
  std::vector<std::unique_ptr<EncoderStage>> stages_;
  LayerNorm norm_;
};

}  // namespace m2t
