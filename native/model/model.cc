#include "model/model.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kernels/autograd.h"
#include "model/error.h"
#include "model/search.h"

namespace m2t {
namespace {

// Each shard of a training step has its own gradients, which a few sentences would not repay.
constexpr int64_t leastTrainingShard = 8;

struct ShardResult {
  double loss = 0;
  std::vector<at::Tensor> gradients;  // in the order of the weights
};

ShardResult differentiate(const NetworkConfig& config, const NamedTensors& weights,
                          Precision precision, Examples examples, float smoothing,
                          Dropout dropout) {
  NamedTensors views;
  std::vector<at::Tensor> leaves;
  for (const auto& [name, weight] : weights) {
    leaves.push_back(views[name] = weight.detach().requires_grad_());
  }
  const Network network(
      config, {[&](const ParameterSpec& spec) { return views.at(spec.name); }, precision});
  const auto loss = network.loss(std::move(examples), smoothing, dropout);
  auto gradients = gradientsOf(loss, leaves);
  return {loss.item<double>(), std::move(gradients)};
}

}  // namespace

void StepSettings::check() const {
  requireArgument(number >= 1, "steps are counted from 1");
  requireArgument(learningRate >= 0 && weightDecay >= 0 && clipNorm > 0,
                  "the learning rate, weight decay and clip norm must not be negative");
  requireArgument(0 <= dropout && dropout < 1 && 0 <= labelSmoothing && labelSmoothing < 1,
                  "dropout and label smoothing must be at least 0 and below 1");
}

Model::Model(const NetworkConfig& config, const Placement& placement, const NamedTensors& weights,
             ThreadPool& pool)
    : config_(config), placement_(placement), pool_(pool) {
  for (const ParameterSpec& spec : parameterSpecs(config)) {
    weights_[spec.name] = findTensor(weights, spec.name, spec.shape).to(placement.device);
  }
  if (weights_.size() != weights.size()) {
    throw Error("MODEL_DAMAGED", "the weights hold tensors that the network does not have");
  }
}

std::vector<Examples> Model::shard(const std::vector<Example>& examples, int64_t leastSize) const {
  requireArgument(!examples.empty(), "a batch is empty");
  Examples bySize;
  for (const Example& example : examples) {
    example.check(config_);
    bySize.push_back(&example);
  }
  const auto cost = [](const Example* example) {
    return example->nodes() + 2 * std::ssize(example->target);
  };
  std::stable_sort(bySize.begin(), bySize.end(),
                   [&](const Example* a, const Example* b) { return cost(a) > cost(b); });

  const auto count = std::clamp<int64_t>(std::ssize(examples) / leastSize, 1, placement_.threads);
  std::vector<Examples> shards(count);
  std::vector<int64_t> loads(count, 0);
  for (const Example* example : bySize) {
    const auto lightest = std::min_element(loads.begin(), loads.end());
    *lightest += cost(example);
    shards[lightest - loads.begin()].push_back(example);
  }
  return shards;
}

StepResult Model::trainStep(const std::vector<Example>& examples, const StepSettings& settings) {
  settings.check();
  const std::vector<Examples> shards = shard(examples, leastTrainingShard);
  std::vector<ShardResult> results(shards.size());
  pool_.run(std::ssize(shards), placement_.threads, [&](int64_t index) {
    const uint64_t seed = mixSeed(mixSeed(settings.seed, settings.number), index);
    results[index] = differentiate(config_, weights_, placement_.precision, shards[index],
                                   settings.labelSmoothing, Dropout(settings.dropout, seed));
  });

  // Sums run in a fixed order, so the result does not depend on which thread came first.
  const std::vector<at::Tensor>& gradients = results[0].gradients;
  std::vector<at::Tensor> squares(gradients.size());
  pool_.run(std::ssize(gradients), placement_.threads, [&](int64_t index) {
    const auto total = gradients[index].view(-1);
    for (size_t other = 1; other < results.size(); ++other) {
      total.add_(results[other].gradients[index].view(-1));
    }
    squares[index] = total.dot(total);
  });
  double tokens = 0, loss = 0;
  for (const Example& example : examples) tokens += std::ssize(example.target) + 1;
  for (const ShardResult& result : results) loss += result.loss;
  const StepResult result{loss / tokens,
                          std::sqrt(at::stack(squares).sum().item<double>()) / tokens};
  if (!std::isfinite(result.loss) || !std::isfinite(result.gradientNorm)) return result;

  prepared_.reset();
  const AdamwStep step{settings.number, settings.learningRate, settings.weightDecay,
                       std::min(1.0, settings.clipNorm / result.gradientNorm) / tokens};
  const Optimizer& adamw = optimizer();
  pool_.run(std::ssize(gradients), placement_.threads, [&](int64_t task) {
    // Backwards, since the embeddings come last and take longest.
    const int64_t index = std::ssize(gradients) - 1 - task;
    const auto& [name, weight] = *std::next(weights_.begin(), index);
    adamw.update(name, weight, gradients[index], step);
  });
  return result;
}

std::vector<std::vector<Hypothesis>> Model::search(const std::vector<Example>& examples,
                                                   const SearchOptions& options) {
  options.check();
  const std::vector<Examples> shards = shard(examples, 1);
  if (!prepared_) {
    const auto supply = [&](const ParameterSpec& spec) { return weights_.at(spec.name); };
    prepared_.emplace(config_, ParameterScope(supply, placement_.precision));
  }
  std::vector<std::vector<Hypothesis>> results(examples.size());
  pool_.run(std::ssize(shards), placement_.threads, [&](int64_t index) {
    auto found = beamSearch(*prepared_, shards[index], options);
    for (size_t i = 0; i < found.size(); ++i) {
      results[shards[index][i] - examples.data()] = std::move(found[i]);
    }
  });
  return results;
}

Optimizer& Model::optimizer() { return optimizer_ ? *optimizer_ : optimizer_.emplace(weights_); }

void Model::restoreOptimizer(const NamedTensors& state) {
  for (const auto& [name, moment] : optimizerState()) {
    moment.copy_(findTensor(state, name, moment.sizes()));
  }
}

}  // namespace m2t
