#include "model/guided_beam.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "kernels/dropout.h"
#include "model/error.h"

namespace m2t {
namespace {

double logOf(double probability) { return std::log(std::max(probability, leastProbability)); }

// Best first. A negative probability marks a token that is not legal.
Tokens likeliest(std::span<const float> probabilities, int64_t count) {
  Tokens tokens(probabilities.size());
  std::iota(tokens.begin(), tokens.end(), 0);
  std::erase_if(tokens, [&](int32_t id) { return probabilities[id] < 0; });
  const auto last = tokens.begin() + std::min<int64_t>(count, std::ssize(tokens));
  std::partial_sort(tokens.begin(), last, tokens.end(), [&](int32_t a, int32_t b) {
    return probabilities[a] > probabilities[b] || (probabilities[a] == probabilities[b] && a < b);
  });
  tokens.erase(last, tokens.end());
  return tokens;
}

}  // namespace

void GuidedOptions::check(int64_t wordCount) const {
  search.check();
  const auto& [temperature, topK, topP] = sampling;
  requireArgument(temperature == 0 || (1e-6 <= temperature && temperature <= 1e6),
                  "the temperature must be 0, or from 1e-6 to 1e6");
  requireArgument(topK >= 1 && 0 < topP && topP <= 1,
                  "top-k and top-p must be positive, and top-p at most 1");
  requireArgument(std::ssize(spellings) == wordCount, "every word needs a spelling");
}

GuidedBeam::GuidedBeam(const Example& example, const Guidance& guidance,
                       const GuidedOptions& options, int64_t wordCount)
    : guidance_(guidance),
      options_(options),
      guide_(guidance, options.spellings),
      beam_(example, options.search, wordCount, std::ssize(guidance.prefix)) {}

std::vector<int64_t> GuidedBeam::advance(std::span<float> probabilities) {
  if (live().empty()) return {};
  const size_t tokenCount = probabilities.size() / live().size();
  std::vector<Extension> extensions;
  for (int64_t parent = 0; parent < std::ssize(live()); ++parent) {
    const auto siblings =
        extensionsOf(parent, probabilities.subspan(parent * tokenCount, tokenCount));
    extensions.insert(extensions.end(), siblings.begin(), siblings.end());
  }
  return beam_.keepFirst(shareOut(extensions));
}

std::vector<Extension> GuidedBeam::extensionsOf(int64_t parent, std::span<float> probabilities) {
  requireNumbers(!std::isnan(probabilities[0]));
  const Tokens& said = live()[parent].tokens;
  const Legal legal = said.size() < guidance_.prefix.size()
                          ? Legal{guidance_.prefix[said.size()], {}}
                          : beam_.legal(live()[parent], std::ssize(probabilities));
  const bool isSampling = options_.sampling.temperature > 0;
  Tokens tokens;
  double legalMass = 1;
  if (legal.only) {
    tokens = {*legal.only};
  } else {
    for (const int32_t id : legal.banned) probabilities[id] = -1;
    std::vector<float> guided(probabilities.begin(), probabilities.end());
    guide_.forbid(said, guided);
    const int64_t count = isSampling ? options_.sampling.topK : options_.search.beam + 1;
    tokens = likeliest(guided, count);
    // Every search ends in a sentence. The caller sees whether it obeys.
    if (tokens.empty()) tokens = likeliest(probabilities, 1);
    for (const int32_t id : guide_.wanted(said)) {
      if (guided[id] >= 0 && std::ranges::count(tokens, id) == 0) tokens.push_back(id);
    }
    legalMass = 0;
    for (const float probability : guided) legalMass += std::max(probability, 0.0F);
  }
  std::vector<Extension> siblings;
  for (const int32_t id : tokens) siblings.push_back({parent, id, logOf(probabilities[id])});
  if (isSampling) draw(siblings, legalMass);
  return siblings;
}

// The best draw is the parent's own, less what the rules took away, so that a hypothesis that has
// run into a dead end gives way to others.
void GuidedBeam::draw(std::vector<Extension>& siblings, double legalMass) {
  // No structured binding: clang cannot capture one under -fopenmp-simd.
  const double temperature = options_.sampling.temperature, topP = options_.sampling.topP;
  const double top = siblings[0].logProbability;
  const auto logWeight = [&](const Extension& each) {
    return (each.logProbability - top) / temperature;
  };
  double total = 0, mass = 0;
  for (const Extension& each : siblings) total += std::exp(logWeight(each));
  size_t kept = 0;
  while (kept < siblings.size() && (topP >= 1 || mass < topP * total))
    mass += std::exp(logWeight(siblings[kept++]));
  siblings.resize(kept);

  const Hypothesis& parent = live()[siblings[0].parent];
  const double loss = logOf(legalMass);
  double highest = -std::numeric_limits<double>::infinity();
  for (Extension& each : siblings) {
    const double uniform = ((mixSeed(guidance_.seed, draws_++) >> 12) + 0.5) * 0x1p-52;
    const double logChance =
        (parent.draw ? parent.draw->logChance : 0) + loss + logWeight(each) - std::log(mass);
    each.draw = {logChance, logChance - std::log(-std::log(uniform))};
    highest = std::max(highest, each.draw->value);
  }
  const double bound = (parent.draw ? parent.draw->value : 0) + loss;
  for (Extension& each : siblings) {
    // -log(exp(-bound) - exp(-highest) + exp(-value)), in a form that does not overflow.
    double& value = each.draw->value;
    const double gap = bound - value + std::log(-std::expm1(value - highest));
    value = bound - std::max(gap, 0.0) - std::log1p(std::exp(-std::abs(gap)));
  }
}

// The best of each degree of progress, from the furthest down; then the second best, and so on.
std::vector<Extension> GuidedBeam::shareOut(const std::vector<Extension>& extensions) const {
  struct Entry {
    Extension extension;
    double promise;
    int64_t progress, place = 0;
  };
  std::vector<Entry> entries;
  int64_t parent = -1;
  Tokens said;
  std::vector<int64_t> tally;
  for (const Extension& extension : extensions) {
    if (extension.parent != parent) {
      parent = extension.parent;
      said = live()[parent].tokens;
      tally = guide_.tally(said);
      said.emplace_back();
    }
    said.back() = extension.token;
    const double promise = extension.draw ? extension.draw->value : beam_.promise(extension);
    entries.push_back({extension, promise - guide_.costAhead(said), guide_.progress(said, tally)});
  }
  std::ranges::stable_sort(entries, std::greater(), &Entry::promise);
  std::map<int64_t, int64_t> taken;
  for (Entry& entry : entries) entry.place = taken[entry.progress]++;
  std::ranges::sort(entries, {},
                    [](const Entry& entry) { return std::pair(entry.place, -entry.progress); });
  std::vector<Extension> ordered;
  for (const Entry& entry : entries) ordered.push_back(entry.extension);
  return ordered;
}

}  // namespace m2t
