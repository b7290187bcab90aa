#pragma once

#include <vector>

#include "model/beam.h"
#include "model/network.h"

namespace m2t {

// What beamSearch finds, by tensors of fixed shapes that never leave the network's device. A graph
// whose search is over keeps its rows, so this suits a GPU and not a CPU.
std::vector<std::vector<Hypothesis>> tensorSearch(const Network& network, Examples examples,
                                                  const SearchOptions& options);

}  // namespace m2t
