#pragma once

#include <optional>
#include <vector>

#include "model/guided_beam.h"
#include "model/network.h"
#include "model/optimizer.h"
#include "model/placement.h"
#include "model/thread_pool.h"
#include "model/trace.h"

namespace m2t {

struct StepSettings {
  int64_t number;  // counted from 1
  uint64_t seed;
  double learningRate, weightDecay, clipNorm, dropout, labelSmoothing;
  // Plain SGD instead of AdamW. As in OpenNMT, its gradient is the mean over sentences, not tokens.
  bool isSgd = false;
  double graphDropout = dropout;

  void check() const;
};

// When either figure is not finite, the step has changed nothing.
struct StepResult {
  double loss;          // for each target token
  double gradientNorm;  // before clipping
};

struct Gradients {
  at::Tensor loss;
  std::vector<at::Tensor> ofWeights;  // in the order of their names
};

// A network's weights on a device, with the jobs that use them. One call at a time.
class Model {
 public:
  // A matrix may be int8, with its rows' scales under `<name>.scales`.
  Model(const NetworkConfig& config, const Placement& placement, NamedTensors weights,
        ThreadPool& pool);

  StepResult trainStep(const std::vector<Example>& examples, const StepSettings& settings);

  // For each graph, its sentences, best first.
  std::vector<std::vector<Hypothesis>> search(const std::vector<Example>& examples,
                                              const SearchOptions& options);

  // The same under guidance, in an ensemble with any `partners`. Each model has its own batch of
  // the same graphs, this one's first.
  std::vector<std::vector<Hypothesis>> searchGuided(
      const std::vector<std::vector<Example>>& batches, const std::vector<Guidance>& guidance,
      const GuidedOptions& options, const std::vector<Model*>& partners);

  std::vector<Trace> trace(const std::vector<Example>& examples);

  // Throws for a model that is only for search, which does not keep them.
  const NamedTensors& weights() const;
  const NamedTensors& optimizerState() { return optimizer().state(); }
  void restoreOptimizer(const NamedTensors& state);

 private:
  // What a step's loss and its gradient are divided by.
  struct Counts {
    double tokens, divisor;
  };

  // Checks the examples, and deals them out so that each thread has about as much to do.
  std::vector<Examples> shard(const std::vector<Example>& examples, int64_t leastSize) const;
  // Runs a job for each shard. A lone one gets all the threads as a team.
  void run(int64_t shards, const ThreadPool::Task& job) const;
  StepResult updateOnHost(const std::vector<Gradients>& results, const Counts& counts,
                          const StepSettings& settings);
  StepResult updateOnDevice(const Gradients& all, const Counts& counts,
                            const StepSettings& settings);
  Optimizer& optimizer();
  const Network& prepared();
  // Shares the examples out for a job that gives a result for each, and puts the results in order.
  template <typename Job>
  auto forEachExample(const std::vector<Example>& examples, Job job) const;

  NetworkConfig config_;
  Placement placement_;
  ThreadPool& pool_;
  NamedTensors weights_;
  std::optional<Optimizer> optimizer_;
  std::optional<Network> prepared_;  // for search; stale after a training step
};

}  // namespace m2t
