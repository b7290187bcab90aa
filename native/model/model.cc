#include "model/model.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kernels/team.h"
#include "model/error.h"
#include "model/memory_limit.h"

namespace m2t {
namespace {

// Each shard of a training step has its own gradients, which a few sentences would not repay.
constexpr int64_t leastTrainingShard = 8;

// From this width, a step's time goes into reading and writing the weights, which shards would
// each do in full.
constexpr int64_t leastWidthForTeam = 512;
constexpr int64_t largestTeam = 8;
constexpr int64_t leastWideShard = 8;

// Takes a parameter out of the stored ones. It stays in int8 only for a search in int8.
Matrix takeStored(NamedTensors& stored, const ParameterSpec& spec, const Placement& placement) {
  Matrix matrix = findTensor(stored, spec.name, spec.shape);
  if (matrix.values.scalar_type() == at::kChar) {
    matrix.scales = findTensor(stored, spec.name + ".scales", {spec.shape[0], 1});
    stored.erase(spec.name + ".scales");
  }
  stored.erase(spec.name);
  return placement.precision == Precision::int8 && placement.purpose == Purpose::searchOnly
             ? matrix
             : matrix.widened().to(placement.device);
}

// CUDA's allocator throws when the device is full.
void requireRoomForBatch(const Placement& placement, double floats) {
  if (placement.device.is_cpu())
    requireRoomFor(floats, "the batch", "lower the batch size, the beam or the size of the input");
}

}  // namespace

Model::Model(const NetworkConfig& config, const Placement& placement, NamedTensors weights,
             ThreadPool& pool)
    : config_(config), placement_(placement), pool_(pool), recorder_(placement.device) {
  const auto take = [&](const ParameterSpec& spec) { return takeStored(weights, spec, placement); };
  config.check();
  if (placement.purpose == Purpose::searchOnly) {
    prepared_.emplace(Network(config, take, placement.precision), recorder_);
  } else {
    for (const ParameterSpec& spec : parameterSpecs(config))
      weights_[spec.name] = take(spec).values;
  }
  if (!weights.empty())
    throw Error("MODEL_DAMAGED", "the weights hold tensors that the network does not have");
}

const NamedTensors& Model::weights() const {
  requireArgument(placement_.purpose == Purpose::training, "the model was opened for search only");
  return weights_;
}

void Model::run(int64_t shards, const ThreadPool::Task& job) const {
  if (shards > 1) return pool_.run(shards, placement_.threads, job);
  const c10::DeviceGuard guard(placement_.device);
  const int64_t size = std::min(placement_.threads, largestTeam);
  Team team(size);
  pool_.runBeside(
      size - 1, size - 1, [&](int64_t helper) { team.help(helper + 1); },
      [&] { team.lead([&] { job(0); }); });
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

void Model::trainStep(const std::vector<Example>& examples, const StepSettings& settings) {
  settings.check();
  if (placement_.device.is_cpu()) {
    const auto [loss, norm] = stepOnHost(examples, settings);
    results_.push_back(at::tensor({loss, norm}, at::kDouble));
    return;
  }
  shard(examples, 1);
  prepared_.reset();
  run(1, [&](int64_t) {
    if (!trainer_) trainer_.emplace(config_, weights(), placement_.precision, recorder_);
    results_.push_back(trainer_->step(examples, settings, settings.isSgd ? nullptr : &optimizer()));
  });
}

std::vector<StepResult> Model::stepResults() {
  if (results_.empty()) return {};
  const auto all = at::stack(std::exchange(results_, {})).to(at::kCPU, at::kDouble);
  const auto figures = all.accessor<double, 2>();
  std::vector<StepResult> results;
  for (int64_t step = 0; step < all.size(0); ++step)
    results.push_back({figures[step][0], figures[step][1]});
  return results;
}

StepResult Model::stepOnHost(const std::vector<Example>& examples, const StepSettings& settings) {
  const bool isWide = config_.width >= leastWidthForTeam;
  const std::vector<Examples> shards =
      shard(examples, isWide ? std::ssize(examples) : leastTrainingShard);
  double parameters = 0;
  for (const auto& [name, weight] : weights()) parameters += weight.numel();
  // Beside the weights, each shard has its gradients, and AdamW its two moments.
  requireRoomFor(parameters * (1 + shards.size() + (settings.isSgd ? 0 : 2)), "training",
                 "lower the width, the layers or the threads");
  requireRoomForBatch(placement_, floatsOfBatch(examples, config_, config_.wordCount, 0));
  prepared_.reset();
  std::vector<Gradients> results(shards.size());
  run(std::ssize(shards), [&](int64_t index) {
    const uint64_t seed = mixSeed(mixSeed(settings.seed, settings.number), index);
    results[index] = differentiate(
        config_, weights_, placement_.precision, {shards[index], config_, placement_.device},
        settings.labelSmoothing, Dropout(settings.dropout, seed, settings.graphDropout));
  });
  return updateOnHost(results, {examples, settings}, settings);
}

StepResult Model::updateOnHost(const std::vector<Gradients>& results, const StepCounts& counts,
                               const StepSettings& settings) {
  // Sums run in a fixed order, so the result does not depend on which thread came first.
  std::vector<at::Tensor> gradients = results[0].ofWeights;
  std::vector<double> squares(gradients.size());
  pool_.run(std::ssize(gradients), placement_.threads, [&](int64_t index) {
    at::Tensor& total = gradients[index];
    for (size_t other = 1; other < results.size(); ++other)
      total.add_(results[other].ofWeights[index]);
    if (total.is_sparse()) total = total.coalesce();
    squares[index] = squaredNorm(total.is_sparse() ? total.values() : total);
  });
  double loss = 0;
  for (const Gradients& result : results) loss += result.loss.item<double>();
  const StepResult result{
      loss / counts.tokens,
      std::sqrt(std::accumulate(squares.begin(), squares.end(), 0.0)) / counts.divisor};
  if (!std::isfinite(result.loss) || !std::isfinite(result.gradientNorm)) return result;

  const AdamwStep step{settings.number, settings.learningRate, settings.weightDecay,
                       std::min(1.0, settings.clipNorm / result.gradientNorm) / counts.divisor};
  const Optimizer* adamw = settings.isSgd ? nullptr : &optimizer();
  pool_.run(std::ssize(gradients), placement_.threads, [&](int64_t task) {
    // Backwards, since the embeddings come last and take longest.
    const int64_t index = std::ssize(gradients) - 1 - task;
    const auto& [name, weight] = *std::next(weights_.begin(), index);
    if (adamw == nullptr) return descend(weight, gradients[index], step);
    adamw->update(name, weight, gradients[index].to_dense(), step);
  });
  return result;
}

Model::Prepared& Model::prepared() {
  if (!prepared_) {
    const auto supply = [&](const ParameterSpec& spec) { return weights_.at(spec.name); };
    prepared_.emplace(Network(config_, supply, placement_.precision), recorder_);
  }
  return *prepared_;
}

template <typename Job>
auto Model::forEachExample(const std::vector<Example>& examples, Job job) const {
  // A wide network is bound by reading its weights, unless each thread has many rows for them.
  const std::vector<Examples> shards =
      shard(examples, config_.width >= leastWidthForTeam ? leastWideShard : 1);
  decltype(job(shards[0])) results(examples.size());
  run(std::ssize(shards), [&](int64_t index) {
    auto found = job(shards[index]);
    for (size_t i = 0; i < found.size(); ++i) {
      results[shards[index][i] - examples.data()] = std::move(found[i]);
    }
  });
  return results;
}

std::vector<std::vector<Hypothesis>> Model::search(const std::vector<std::vector<Example>>& batches,
                                                   const SearchOptions& options,
                                                   const std::vector<Guidance>& guidance,
                                                   const std::vector<Model*>& partners) {
  options.check(config_.wordCount);
  requireArgument(batches.size() == partners.size() + 1, "each model needs a batch");
  requireArgument(guidance.empty() || guidance.size() == batches[0].size(),
                  "each graph needs guidance");
  std::vector<Voice> voices;
  for (const std::vector<Example>& batch : batches) {
    Model& model = voices.empty() ? *this : *partners[voices.size() - 1];
    requireArgument(batch.size() == batches[0].size(), "an ensemble's batches differ in size");
    for (const Example& example : batch) example.check(model.config_);
    const int64_t words =
        partners.empty() ? options.commonWords(config_.wordCount) : config_.wordCount;
    requireRoomForBatch(placement_, floatsOfBatch(batch, model.config_, words, options.beam));
    requireArgument(model.placement_.device == placement_.device, "an ensemble's devices differ");
    Prepared& ready = model.prepared();
    voices.push_back({ready.network, {}, placement_.device.is_cpu() ? nullptr : &ready.steppers});
  }
  for (size_t at = 0; at < guidance.size(); ++at)
    guidance[at].check(batches[0][at], config_.wordCount, options.spellings);

  const Guidance none;
  return forEachExample(batches[0], [&](const Examples& part) {
    std::vector<Voice> own = voices;
    std::vector<const Guidance*> asked;
    for (const Example* example : part) {
      const int64_t index = example - batches[0].data();
      asked.push_back(guidance.empty() ? &none : &guidance[index]);
      for (size_t at = 0; at < own.size(); ++at) own[at].examples.push_back(&batches[at][index]);
    }
    return beamSearch(own, asked, options);
  });
}

std::vector<Trace> Model::trace(const std::vector<Example>& examples, bool withSources) {
  requireRoomForBatch(placement_, floatsOfBatch(examples, config_, config_.wordCount, 0));
  const Network& network = prepared().network;
  return forEachExample(
      examples, [&](const Examples& part) { return traceTargets(network, part, withSources); });
}

Optimizer& Model::optimizer() { return optimizer_ ? *optimizer_ : optimizer_.emplace(weights()); }

void Model::restoreOptimizer(const NamedTensors& state) {
  const NamedTensors& moments = optimizerState();
  // All are checked before any is copied, so that a refusal changes nothing.
  for (const auto& [name, moment] : moments) {
    const at::Tensor& stored = findTensor(state, name, moment.sizes());
    if (stored.scalar_type() != at::kFloat)
      throw Error("MODEL_DAMAGED", "the tensor " + name + " is not in fp32");
    if (name.ends_with(".meanSquare") && stored.min().item<float>() < 0)
      throw Error("MODEL_DAMAGED", "the tensor " + name + " holds a negative square");
  }
  if (state.size() != moments.size())
    throw Error("MODEL_DAMAGED", "the optimizer's state holds tensors of no weight");
  for (const auto& [name, moment] : moments) moment.copy_(state.at(name));
}

}  // namespace m2t
