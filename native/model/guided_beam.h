#pragma once

#include <span>
#include <vector>

#include "model/beam.h"
#include "model/guide.h"

namespace m2t {

struct Sampling {
  double temperature = 0;  // 0 searches for the likeliest sentences instead
  int64_t topK = 1;
  double topP = 1;
};

struct GuidedOptions {
  SearchOptions search;
  Sampling sampling;
  Spellings spellings;

  void check(int64_t wordCount) const;
};

// A beam under guidance. Its seats are shared out among the degrees of progress, so that an
// unlikely phrase that is required survives (Post and Vilar 2018). With sampling, hypotheses
// compete by Gumbel draws, which gives distinct samples (Kool, van Hoof and Welling 2019).
class GuidedBeam {
 public:
  GuidedBeam(const Example& example, const Guidance& guidance, const GuidedOptions& options,
             int64_t wordCount);

  const std::vector<Hypothesis>& live() const { return beam_.live(); }

  // Uses up the live hypotheses' probabilities, which lie end to end. Returns as Beam::advance.
  std::vector<int64_t> advance(std::span<float> probabilities);

  std::vector<Hypothesis> finished() && { return std::move(beam_).finished(); }

 private:
  std::vector<Extension> extensionsOf(int64_t parent, std::span<float> probabilities);
  void draw(std::vector<Extension>& siblings, double legalMass);
  std::vector<Extension> shareOut(const std::vector<Extension>& extensions) const;

  const Guidance& guidance_;
  const GuidedOptions& options_;
  Guide guide_;
  Beam beam_;
  uint64_t draws_ = 0;
};

}  // namespace m2t
