#pragma once

#include <ATen/ATen.h>

#include <map>
#include <memory>
#include <vector>

#include "kernels/dropout.h"
#include "model/parameters.h"
#include "model/source_batch.h"

namespace m2t {

struct Encoded {
  at::Tensor states;  // [nodes, width]
  LstmState summary;  // [graphs, width]: where the paper's decoder starts. m2t's needs none.
};

// One part of an encoder, such as the `gcn` or the `lstm` of `gcn+lstm`.
class EncoderStage {
 public:
  virtual ~EncoderStage() = default;

  // states [nodes, width] -> [nodes, width].
  virtual at::Tensor run(at::Tensor states, const SourceBatch& source, Dropout& dropout) const = 0;

  // The same, for the last stage of the paper's network. By default the summary is the maximum over
  // each graph's nodes.
  virtual Encoded runAndSumUp(at::Tensor states, const SourceBatch& source, Dropout& dropout) const;
};

// A node sums about four messages, so each starts at half the size.
constexpr double messageGain = 0.5;
// The direction of the loop on each node, as DIRECTIONS in codebook.ts has it.
constexpr int64_t selfDirection = 2;

using StageFactory = std::unique_ptr<EncoderStage> (*)(const NetworkConfig&, const ParameterScope&);
std::map<std::string, StageFactory>& stageFactories();

// A stage is one file in encoders/. Defining one of these there gives `--encoder` its name.
template <typename Stage>
struct StageName {
  explicit StageName(const char* name) {
    stageFactories()[name] = [](const NetworkConfig& config,
                                const ParameterScope& scope) -> std::unique_ptr<EncoderStage> {
      return std::make_unique<Stage>(config, scope);
    };
  }
};

class Encoder {
 public:
  Encoder(const NetworkConfig& config, const ParameterScope& scope);

  // embedded is [nodes, width].
  Encoded operator()(at::Tensor embedded, const SourceBatch& source, Dropout& dropout) const;

 private:
  std::vector<std::unique_ptr<EncoderStage>> stages_;
  LayerNorm norm_;
  bool sumsUp_;
};

}  // namespace m2t
