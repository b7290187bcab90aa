#include "model/encoder.h"

#include <limits>
#include <set>
#include <sstream>

#include "model/error.h"

namespace m2t {

std::map<std::string, StageFactory>& stageFactories() {
  static std::map<std::string, StageFactory> factories;
  return factories;
}

Encoded EncoderStage::runAndSumUp(at::Tensor states, const SourceBatch& source,
                                  Dropout& dropout) const {
  states = run(std::move(states), source, dropout);
  const auto isPadding = source.nodes.paddingMask(states.device()).unsqueeze(2);
  const auto most =
      std::get<0>(source.nodes.pad(states)
                      .masked_fill(isPadding, -std::numeric_limits<double>::infinity())
                      .max(1));
  return {states, {most, most}};
}

Encoder::Encoder(const NetworkConfig& config, const ParameterScope& scope)
    : norm_((scope / "norm").layerNorm(config.width)), sumsUp_(config.isPaper) {
  const auto& factories = stageFactories();
  // With a last separator, an empty name at the end is read too.
  std::istringstream names(config.encoder + '+');
  std::set<std::string> seen;
  for (std::string name; std::getline(names, name, '+');) {
    requireArgument(factories.contains(name), "the encoder names an unknown stage");
    requireArgument(seen.insert(name).second, "the encoder names a stage twice");
    stages_.push_back(factories.at(name)(config, scope / name));
  }
}

Encoded Encoder::operator()(at::Tensor embedded, const SourceBatch& source,
                            Dropout& dropout) const {
  for (const auto& stage : stages_) {
    if (sumsUp_ && stage == stages_.back())
      return stage->runAndSumUp(std::move(embedded), source, dropout);
    embedded = stage->run(std::move(embedded), source, dropout);
  }
  return {norm_(embedded), {}};
}

}  // namespace m2t
