#pragma once

#include <optional>
#include <vector>

#include "model/beam.h"
#include "model/network.h"
#include "model/optimizer.h"
#include "model/placement.h"
#include "model/thread_pool.h"

namespace m2t {

struct StepSettings {
  int64_t number;  // counted from 1
  uint64_t seed;
  double learningRate, weightDecay, clipNorm, dropout, labelSmoothing;

  void check() const;
};

// When either figure is not finite, the step has changed nothing.
struct StepResult {
  double loss;          // for each target token
  double gradientNorm;  // before clipping
};

// A network's weights on a device, with the two jobs that use them. One call at a time.
class Model {
 public:
  Model(const NetworkConfig& config, const Placement& placement, const NamedTensors& weights,
        ThreadPool& pool);

  StepResult trainStep(const std::vector<Example>& examples, const StepSettings& settings);

  // For each graph, its sentences, best first.
  std::vector<std::vector<Hypothesis>> search(const std::vector<Example>& examples,
                                              const SearchOptions& options);

  const NamedTensors& weights() const { return weights_; }
  const NamedTensors& optimizerState() { return optimizer().state(); }
  void restoreOptimizer(const NamedTensors& state);

 private:
  // Checks the examples, and deals them out so that each thread has about as much to do.
  std::vector<Examples> shard(const std::vector<Example>& examples, int64_t leastSize) const;
  Optimizer& optimizer();

  NetworkConfig config_;
  Placement placement_;
  ThreadPool& pool_;
  NamedTensors weights_;
  std::optional<Optimizer> optimizer_;
  std::optional<Network> prepared_;  // for search; stale after a training step
};

}  // namespace m2t
