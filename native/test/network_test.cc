#include <cmath>

#include "kernels/autograd.h"
#include "model/model.h"
#include "test/harness.h"
#include "test/paths.h"
#include "test/toy_network.h"

namespace m2t::test {
namespace {

// The toy batch's loss, then every weight's gradient end to end.
Tensors lossAndGradients(const Path& path) {
  const NetworkConfig config = widened(toyConfig);
  NamedTensors weights = initialWeights(config, 1);
  Tensors leaves;
  for (auto& [name, weight] : weights)
    leaves.push_back(weight = path.place(weight).requires_grad_());
  const std::vector<Example> examples = toyExamples();
  const auto loss =
      lossOf(networkOf(weights, path.precision, config), pointersTo(examples), 0.125F);
  Tensors gradients = gradientsOf(loss, leaves);
  for (at::Tensor& gradient : gradients) {
    gradient = gradient.to_dense().flatten();
    EXPECT(gradient.abs().max().item<double>() > 0);
  }
  return {loss, at::cat(gradients)};
}

std::vector<Placement> placements() {
  std::vector<Placement> all;
  for (const Path& path : paths()) {
    if (path.type == at::kFloat) all.push_back({path.device, path.precision, 1});
  }
  return all;
}

StepSettings stepSettings(int64_t number) { return {number, 1, 0.01, 0, 1, 0.05, 0}; }

}  // namespace

TEST("network: every path gives the loss and gradients of double precision") {
  const Tensors expected = lossAndGradients(paths().front());
  for (const Path& path : paths()) {
    const Tensors found = lossAndGradients(path);
    expectClose(found[0], expected[0], path.tolerance, path.name + ": the loss");
    expectCloseOverall(found[1], expected[1], std::sqrt(path.tolerance),
                       path.name + ": the gradients");
  }
}

TEST("network: with 0, 1 and 5 names in a batch, each row sums to 1 and has only its own") {
  const std::vector<Example> examples = toyExamples();
  const at::NoGradGuard noGradient;
  for (const Path& path : paths()) {
    NamedTensors weights = initialWeights(toyConfig, 1);
    for (auto& [name, weight] : weights) weight = path.place(weight);
    const Network network = networkOf(weights, path.precision);
    const Batch batch(pointersTo(examples), toyConfig, path.device);
    Dropout none;
    const Memory memory = network.encode(batch.source, none);
    const Segments& rows = batch.sentences.rows;
    const auto [logits, copy] = network.decoder().score(
        network.decoder().follow(memory, batch.sentences, none).hidden, memory, rows);
    const auto probabilities =
        rows.pad(tokenProbabilities(logits, copy, firstName + 5)).select(1, 0);
    expectClose(probabilities.sum(1), at::ones({3}), 1e-6, path.name);
    const auto owned = at::arange(5) < indexTensor({0, 1, 5}, at::kCPU).unsqueeze(1);
    EXPECT(owned.equal(probabilities.slice(1, firstName).cpu() > 0));
  }
}

TEST("network: the paper's decoder starts from the LSTM's last states, or the nodes' maximum") {
  const std::vector<Example> examples = toyExamples();
  for (const std::string encoder : {"gcn+lstm", "lstm+gcn"}) {
    NetworkConfig config = asInPaper(toyConfig);
    config.encoder = encoder;
    const Network network = networkOf(initialWeights(config, 1), Precision::fp32, config);
    const SourceBatch source(pointersTo(examples), config, network.device());
    Dropout none;
    const Memory memory = network.encode(source, none);
    const auto [fedAndHidden, cells] = network.decoder().start(memory).front();
    for (int64_t graph = 0; graph < source.nodes.count(); ++graph) {
      const auto nodes = memory.states.slice(0, source.nodes.begin(graph), source.nodes.end(graph));
      const auto hidden = fedAndHidden[graph].chunk(2)[1], cell = cells[graph];
      if (encoder.ends_with("gcn")) {
        EXPECT(hidden.equal(nodes.amax(0)) && cell.equal(hidden));
      } else {
        EXPECT(hidden.equal(at::cat({nodes[-1].chunk(2)[0], nodes[0].chunk(2)[1]})));
        const auto outputGate = hidden / cell.tanh();
        EXPECT(((outputGate > 0.3) & (outputGate < 0.7)).all().item<bool>());
      }
    }
  }
}

TEST("model: search and trace score a sentence as training does") {
  ThreadPool pool;
  for (const NetworkConfig& config : bothNetworks) {
    const NamedTensors weights = initialWeights(config, 1);
    for (const auto& [name, weight] : weights) weight.mul_(config.isPaper ? 8 : 1);
    Model model(config, {at::kCPU, Precision::fp32, 2}, weights, pool);
    std::vector<Example> examples = toyExamples();
    const auto found = model.search({examples}, {3, 1, 0});
    for (size_t i = 0; i < examples.size(); ++i) {
      for (const Hypothesis& hypothesis : found[i]) {
        examples[i].target = hypothesis.tokens;
        const auto loss = lossOf(networkOf(weights, Precision::fp32, config), {&examples[i]}, 0);
        const auto traced = at::tensor(model.trace({examples[i]}, false)[0].logProbabilities).sum();
        EXPECT(std::abs(loss.item<double>() + hypothesis.logProbability) < 1e-3);
        EXPECT(std::abs(traced.item<double>() - hypothesis.logProbability) < 1e-3);
      }
    }
  }
}

TEST("model: learns a batch by heart, on every device and in every precision") {
  const std::vector<Example> examples = toyExamples();
  ThreadPool pool;
  for (const NetworkConfig& config : bothNetworks) {
    for (const Placement& placement : placements()) {
      Model model(config, placement, initialWeights(config, 1), pool);
      const size_t steps = config.isPaper ? 300 : 150;
      for (size_t number = 1; number <= steps; ++number)
        model.trainStep(examples, stepSettings(number));
      EXPECT(model.stepResults().size() == steps && model.stepResults().empty());
      const auto found = model.search({examples}, {4, 1, 4});
      for (size_t i = 0; i < examples.size(); ++i) EXPECT(found[i][0].tokens == examples[i].target);
    }
  }
}

TEST("model: splitting a step over threads changes neither its loss nor its gradient") {
  std::vector<Example> examples;
  for (int copy = 0; copy < 9; ++copy) {
    for (const Example& example : toyExamples()) examples.push_back(example);
  }
  StepSettings settings = stepSettings(1);
  settings.dropout = settings.graphDropout = 0;
  ThreadPool pool;
  for (const NetworkConfig& config : bothNetworks) {
    const auto stepOn = [&](int64_t threads) {
      Model model(config, {at::kCPU, Precision::fp32, threads}, initialWeights(config, 1), pool);
      model.trainStep(examples, settings);
      return model.stepResults()[0];
    };
    const StepResult one = stepOn(1), three = stepOn(3);
    EXPECT(std::abs(one.loss - three.loss) < 1e-5);
    EXPECT(std::abs(one.gradientNorm - three.gradientNorm) < 1e-4);
  }
}

TEST("model: a step whose loss is not finite changes no weight") {
  const NamedTensors weights = initialWeights(toyConfig, 1);
  weights.at("encoder.norm.gain")[0] = std::nanf("");
  const auto before = weights.at("words.weight").clone();
  ThreadPool pool;
  Model model(toyConfig, {at::kCPU, Precision::fp32, 1}, weights, pool);
  model.trainStep(toyExamples(), stepSettings(1));
  EXPECT(!std::isfinite(model.stepResults()[0].loss));
  EXPECT(model.weights().at("words.weight").equal(before));
}

}  // namespace m2t::test
