#pragma once

#include <vector>

#include "model/guided_beam.h"
#include "model/network.h"

namespace m2t {

// One network of an ensemble, and the graphs as it reads them.
struct Voice {
  const Network& network;
  Examples examples;
};

// A search by the mean of the voices' probabilities, under the first one's rules for placeholders.
// It tries every word, and chooses on the host whatever the networks' devices are.
std::vector<std::vector<Hypothesis>> guidedSearch(const std::vector<Voice>& voices,
                                                  const std::vector<const Guidance*>& guidance,
                                                  const GuidedOptions& options);

}  // namespace m2t
