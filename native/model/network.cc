#include "model/network.h"

#include <ATen/CPUGeneratorImpl.h>
#include <c10/util/accumulate.h>

#include "kernels/embedding.h"
#include "model/memory_limit.h"

namespace m2t {

Network::Network(const NetworkConfig& config, const ParameterScope& scope)
    : config_(config),
      symbols_((scope / "symbols").embeddings(config.symbolCount, config.width)),
      words_((scope / "words").embeddings(config.wordCount, config.width)),
      encoder_(config, scope / "encoder"),
      decoder_(config, scope / "decoder", words_) {}

Memory Network::encode(const SourceBatch& source, Dropout& dropout) const {
  const float scale = embeddingScale(config_.width);
  const auto embedded =
      sumEmbeddings(symbols_, source.symbols, scale) + sumEmbeddings(words_, source.words, scale);
  return decoder_.remember(source, encoder_(dropout(embedded), source, dropout));
}

at::Tensor Network::loss(Examples examples, float smoothing, Dropout& dropout) const {
  const SourceBatch source = batch(std::move(examples));
  return decoder_.loss(encode(source, dropout), smoothing, dropout);
}

std::vector<ParameterSpec> parameterSpecs(const NetworkConfig& config) {
  config.check();
  std::vector<ParameterSpec> specs;
  const auto record = [&](const ParameterSpec& spec) {
    specs.push_back(spec);
    // A stand-in of one element, marked as trained so that no layer prepares a copy of it.
    return at::zeros({1}).expand(spec.shape).requires_grad_();
  };
  const Network unused(config, ParameterScope(record, Precision::fp32));
  return specs;
}

NamedTensors initialWeights(const NetworkConfig& config, uint64_t seed) {
  const at::Generator generator = at::detail::createCPUGenerator(seed);
  const std::vector<ParameterSpec> specs = parameterSpecs(config);
  double parameters = 0;
  for (const ParameterSpec& spec : specs) parameters += c10::multiply_integers(spec.shape);
  requireRoomFor(parameters, "the network", "lower the width or the layers");
  NamedTensors weights;
  for (const ParameterSpec& spec : specs) {
    weights[spec.name] =
        at::randn(spec.shape, generator, at::kFloat).mul_(spec.deviation).add_(spec.mean);
  }
  return weights;
}

}  // namespace m2t
