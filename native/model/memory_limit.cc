#include "model/memory_limit.h"

#ifndef _WIN32
#include <unistd.h>
#endif

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "model/error.h"

namespace m2t {
namespace {

double bytesOfMemory() {
#ifndef _WIN32
  const double pages = sysconf(_SC_PHYS_PAGES);
  if (pages > 0) return pages * sysconf(_SC_PAGESIZE);
#endif
  // Windows refuses an allocation that it cannot back, and that is an exception like any other.
  return std::numeric_limits<double>::infinity();
}

std::string inGigabytes(double bytes) { return std::to_string(std::llround(bytes / 1e9)) + " GB"; }

}  // namespace

void requireRoomFor(double floats, const char* what, const char* remedy) {
  static const double available = bytesOfMemory();
  const double needed = floats * sizeof(float);
  if (needed <= available) return;
  throw Error("NATIVE_ARGUMENT", std::string(what) + " needs at least " + inGigabytes(needed) +
                                     " of memory, and this machine has " + inGigabytes(available) +
                                     "; " + remedy);
}

double floatsOfBatch(const std::vector<Example>& examples, const NetworkConfig& config,
                     int64_t words, int64_t beam) {
  double slots = 1, allRows = 0, floats = 0;
  for (const Example& example : examples) {
    const double nodes = example.nodes(), rows = beam > 0 ? beam : std::ssize(example.target) + 1;
    slots = std::max(slots, nodes - std::ranges::count(example.copyTokens, -1));
    allRows += rows;
    // A node has a state, a key and a value, and a weight for each head of each row.
    floats += nodes * (3 * config.width + rows * config.attentionHeads);
  }
  // Every graph is padded to the most copyable nodes that one has. A row has four gates.
  return floats + slots * config.width * examples.size() +
         allRows * (words + slots + 4 * config.width);
}

}  // namespace m2t
