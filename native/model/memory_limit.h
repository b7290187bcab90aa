#pragma once

#include <vector>

#include "model/example.h"

// A few small numbers can ask for terabytes. The system grants memory that it does not have, and
// kills the process that uses it, so such a call has to be refused before it starts.
namespace m2t {

// Throws if so many floats cannot fit in the machine's memory. A double cannot overflow.
void requireRoomFor(double floats, const char* what, const char* remedy);

// The fewest floats that a batch takes when `words` are scored. Each graph has `beam` rows in the
// decoder, or with 0, a row for each token of its target.
double floatsOfBatch(const std::vector<Example>& examples, const NetworkConfig& config,
                     int64_t words, int64_t beam);

}  // namespace m2t
