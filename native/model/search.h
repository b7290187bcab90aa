#pragma once

#include <vector>

#include "model/beam.h"
#include "model/network.h"

namespace m2t {

// For each graph, up to `options.beam` sentences, best first. All the hypotheses of all the graphs
// go through the decoder together, and a graph leaves the batch when its search is over.
std::vector<std::vector<Hypothesis>> beamSearch(const Network& network, Examples examples,
                                                const SearchOptions& options);

}  // namespace m2t
