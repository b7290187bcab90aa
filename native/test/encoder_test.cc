#include <algorithm>

#include "kernels/autograd.h"
#include "model/model.h"
#include "test/harness.h"
#include "test/paths.h"
#include "test/toy_network.h"

namespace m2t::test {
namespace {

NetworkConfig configWith(const std::string& encoder) {
  NetworkConfig config = toyConfig;
  config.encoder = encoder;
  return config;
}

// With biases and gains that are not their initial 0 and 1.
NamedTensors weightsOn(const Path& path, const NetworkConfig& config) {
  NamedTensors weights = initialWeights(config, 1);
  for (auto& [name, weight] : weights) {
    if (weight.dim() == 1) weight += 0.1 * at::arange(weight.numel()).sin();
    weight = path.place(weight).requires_grad_();
  }
  return weights;
}

at::Tensor lossWith(const NetworkConfig& config, const NamedTensors& weights, Precision precision,
                    const std::vector<Example>& examples) {
  return lossOf(networkOf(weights, precision, config), pointersTo(examples), 0.125F);
}

Tensors leavesOf(const NamedTensors& weights) {
  Tensors leaves;
  for (const auto& [name, weight] : weights) leaves.push_back(weight);
  return leaves;
}

// A stage's equations, on dense adjacency matrices [directions, to, from].
class Reference {
 public:
  Reference(const NamedTensors& weights, std::string stage, const Example& graph)
      : weights_(weights),
        stage_(std::move(stage)),
        adjacency_(at::zeros({3, graph.nodes(), graph.nodes()}, at::kDouble)) {
    for (const Edge& edge : graph.edges) adjacency_[edge.direction][edge.to][edge.from] += 1;
  }

  at::Tensor layer(const std::string& index, const at::Tensor& h) const {
    const std::string own = stage_ == "ggnn" ? "" : index + ".";
    const auto x = at::layer_norm(h, h.size(1), of(own + "norm.gain"), of(own + "norm.bias"));
    const auto highway = [&](const at::Tensor& sum, const at::Tensor& gate) {
      return gate.sigmoid() * sum.relu() + (1 - gate.sigmoid()) * h;
    };
    if (stage_ == "gin") {
      const auto sum = x + (adjacency_[0] + adjacency_[1]).mm(x);
      return highway(linear(own + "second.", linear(own + "first.", sum).relu()),
                     linear(own + "gate.", x));
    }
    if (stage_ == "ggnn") {
      const auto received = adjacency_.bmm(at::stack(linear("send.", x).chunk(3, 1))).sum(0).relu();
      return at::gru_cell(received, h, of("fromMessages.weight"), of("fromState.weight"),
                          of("fromMessages.bias"), of("fromState.bias"));
    }
    const auto blocks = at::stack(linear(own, x).chunk(4, 1)), sent = blocks.slice(0, 0, 3);
    if (stage_ == "gcn") return highway(adjacency_.bmm(sent).sum(0), blocks[3]);
    const auto a = of(own + "attention.weight");
    const auto scores = sent[2].mv(a[0]).view({1, -1, 1}) + sent.matmul(a[1]).unsqueeze(1);
    const auto weights = adjacency_ * at::leaky_relu(scores, 0.2).exp();
    return highway((weights / weights.sum(0, true).sum(2, true)).bmm(sent).sum(0), blocks[3]);
  }

 private:
  at::Tensor of(const std::string& name) const {
    return weights_.at("encoder." + stage_ + "." + name);
  }
  at::Tensor linear(const std::string& prefix, const at::Tensor& x) const {
    return at::linear(x, of(prefix + "weight"), of(prefix + "bias"));
  }

  const NamedTensors& weights_;
  std::string stage_;
  at::Tensor adjacency_;
};

// The same graph with all but its first node in reverse order.
Example reordered(const Example& example) {
  const auto nodes = static_cast<int32_t>(example.nodes());
  Example other = example;
  for (int32_t node = 1; node < nodes; ++node) {
    other.copyTokens[nodes - node] = example.copyTokens[node];
    std::copy_n(&example.symbols[2 * node], 2, &other.symbols[2 * (nodes - node)]);
  }
  for (Edge& edge : other.edges)
    edge = {(nodes - edge.from) % nodes, (nodes - edge.to) % nodes, edge.direction};
  return other;
}

}  // namespace

TEST("encoders: each graph stage computes its equations") {
  Example graph = chainOf({-1, -1, -1, -1, -1}, {});
  graph.edges.insert(graph.edges.end(), {{0, 3, 0}, {3, 0, 1}});
  for (const std::string stage : {"gcn", "ggnn", "gat", "gin"}) {
    const NetworkConfig config = configWith(stage);
    const auto input = randomTensor({graph.nodes(), config.width});
    const NamedTensors exact = weightsOn(paths().front(), config);
    const Reference reference(exact, stage, graph);
    const auto expected = reference.layer("1", reference.layer("0", input));
    for (const Path& path : paths()) {
      const NamedTensors weights = weightsOn(path, config);
      const ParameterScope scope([&](const ParameterSpec& spec) { return weights.at(spec.name); },
                                 path.precision);
      Dropout none;
      const auto found =
          stageFactories()
              .at(stage)(config, scope / "encoder" / stage)
              ->run(path.place(input), SourceBatch({&graph}, config, path.device), none);
      expectClose(found, expected, 2 * path.tolerance, stage + " " + path.name);
    }
  }
}

TEST(
    "encoders: the gradients of each stage and of the paper's network, on every path, are the "
    "loss's finite differences") {
  const std::vector<Example> examples = toyExamples();
  std::vector configs{widened(asInPaper(toyConfig))};
  for (const auto& [stage, factory] : stageFactories())
    configs.push_back(widened(configWith(stage)));
  for (const NetworkConfig& config : configs) {
    const std::string& stage = config.encoder;
    const NamedTensors exact = weightsOn(paths().front(), config);
    const Tensors leaves = leavesOf(exact);
    const auto loss = [&] { return lossWith(config, exact, Precision::fp32, examples); };
    Tensors expected = gradientsOf(loss(), leaves);
    for (size_t i = 0; i < leaves.size(); ++i) {
      const at::NoGradGuard noGradient;
      constexpr double step = 1e-8;  // so small that no relu is crossed
      const auto direction = randomTensor(leaves[i].sizes());
      const double slope = (expected[i] * direction).sum().item<double>();
      leaves[i].add_(direction, step);
      const double above = loss().item<double>();
      leaves[i].sub_(direction, 2 * step);
      const double difference = (above - loss().item<double>()) / (2 * step);
      leaves[i].add_(direction, step);
      TORCH_CHECK(slope != 0 && std::abs(difference - slope) < 1e-4 * (1 + std::abs(slope)), stage,
                  ": ", std::next(exact.begin(), i)->first, ": ", slope, " is not ", difference);
    }
    for (const Path& path : paths()) {
      const NamedTensors weights = weightsOn(path, config);
      Tensors found =
          gradientsOf(lossWith(config, weights, path.precision, examples), leavesOf(weights));
      for (at::Tensor& gradient : found) gradient = gradient.to_dense();
      expectCloseOverall(at::flatten_dense_tensors(found), at::flatten_dense_tensors(expected),
                         std::sqrt(path.tolerance), stage + " " + path.name);
    }
  }
}

TEST("encoders: graph stages are blind to the order of nodes, and an LSTM is not") {
  const Example example = chainOf({-1, 7, 12, -1, 13, -1}, {12, 7, 6, 13});
  for (const std::string encoder : {"gcn", "ggnn", "gat", "gin", "lstm", "gcn+lstm"}) {
    const NetworkConfig config = configWith(encoder);
    const NamedTensors weights = weightsOn(paths().front(), config);
    const auto change = lossWith(config, weights, Precision::fp32, {example}) -
                        lossWith(config, weights, Precision::fp32, {reordered(example)});
    EXPECT((change.abs().item<double>() < 1e-9) == !encoder.ends_with("lstm"));
  }
}

TEST("encoders: each stage learns a batch by heart on every device") {
  const std::vector<Example> examples = toyExamples();
  ThreadPool pool;
  for (const auto& [stage, factory] : stageFactories()) {
    for (const Path& path : paths()) {
      if (path.type != at::kFloat || path.precision != Precision::fp32) continue;
      const NetworkConfig config = configWith(stage);
      Model model(config, {path.device, path.precision, 1}, initialWeights(config, 1), pool);
      for (int64_t number = 1; number <= 120; ++number)
        model.trainStep(examples, {number, 1, 0.01, 0, 1, 0, 0});
      const auto found = model.search({examples}, {4, 1, 4}, {}, {});
      for (size_t i = 0; i < examples.size(); ++i) EXPECT(found[i][0].tokens == examples[i].target);
    }
  }
}

TEST("sgd: a step moves the weights by the rate times the clipped mean gradient of a sentence") {
  const std::vector<Example> examples = toyExamples();
  const NamedTensors start = weightsOn(paths().front(), toyConfig);
  const Tensors gradients = gradientsOf(
      lossOf(networkOf(start, Precision::fp32), pointersTo(examples), 0.125F), leavesOf(start));
  const auto mean = at::flatten_dense_tensors(gradients) / 3,
             before = at::flatten_dense_tensors(leavesOf(start));
  ThreadPool pool;
  for (const Path& path : paths()) {
    if (path.type != at::kFloat || path.precision != Precision::fp32) continue;
    for (const double clip : {0.5, 1e6}) {
      NamedTensors weights = start;
      for (auto& [name, weight] : weights) weight = weight.detach().to(at::kFloat);
      Model model(toyConfig, {path.device, path.precision, 1}, weights, pool);
      model.trainStep(examples, {1, 1, 0.25, 0, clip, 0, 0.125, /*isSgd=*/true});
      expectClose(at::flatten_dense_tensors(leavesOf(model.weights())).cpu() - before,
                  -0.25 * mean * (clip / mean.norm()).clamp_max(1), 1e-3, path.name);
    }
  }
}

TEST("sgd: updating all weights at once does nothing if the divisor is not finite") {
  const NamedTensors weights{{"a", at::ones({2, 2})}};
  for (const double divisor : {4.0, std::nan("")})
    descendAll(weights, {at::ones({2, 2})},
               {at::scalar_tensor(1), at::scalar_tensor(0.5), at::scalar_tensor(divisor), 0.5});
  expectClose(weights.at("a"), at::full({2, 2}, 0.625), 1e-6, "one step");
}

}  // namespace m2t::test
