#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "kernels/next_token.h"
#include "model/example.h"

namespace m2t {

// A hypothesis that still owes a placeholder has that cost ahead of it. Without this estimate,
// those that put it off would crowd out those that have paid, and then find no place for it.
constexpr double owedPlaceholderCost = 2;
// A legal token whose probability underflowed can still be chosen when nothing else is left.
constexpr double leastProbability = 1e-38;

// Throws unless the network's probabilities were numbers.
void requireNumbers(bool wereNumbers);

struct SearchOptions {
  int64_t beam;
  double lengthPenalty;  // a score is a log-probability over length to this power
  int64_t blockRepeats;  // no run of this many tokens occurs twice; 0 allows any

  int64_t exactLength = 0;  // for benchmarks: every sentence has this many tokens
  int64_t shortlist = 0;    // a word from this id on needs a graph that suggests it; 0 allows any

  // Another thread sets it to end the search at its next step.
  std::shared_ptr<const std::atomic<bool>> stop = nullptr;

  void check() const;
  bool isStopped() const { return stop && *stop; }
  void throwIfStopped() const;
  int64_t commonWords(int64_t wordCount) const {
    return shortlist > 0 ? std::min(shortlist, wordCount) : wordCount;
  }
  int64_t minLength() const { return std::max<int64_t>(1, exactLength); }
  int64_t maxLength(const Example& example) const {
    return exactLength > 0 ? exactLength : example.nodes() * 3 / 2 + 20;
  }
};

// In sampling, what a hypothesis competes by.
struct Draw {
  double logChance;  // of its being sampled
  double value;      // that, with Gumbel noise
};

struct Hypothesis {
  std::vector<int32_t> tokens;  // without the end token
  double logProbability = 0;
  double score = 0;       // set once it has ended
  bool cutShort = false;  // ended by the length limit
  std::optional<Draw> draw;
};

// A token that may extend a live hypothesis.
struct Extension {
  int64_t parent;
  int32_t token;
  double logProbability;  // of this token alone
  std::optional<Draw> draw = std::nullopt;
};

// The search for one sentence: which tokens are legal, which hypotheses go on, and when to stop.
class Beam {
 public:
  // A forced prefix does not count towards the limit on the length.
  Beam(const Example& example, const SearchOptions& options, int64_t wordCount,
       int64_t prefixLength = 0);

  // Empty once the search is over.
  const std::vector<Hypothesis>& live() const { return live_; }

  // Of the tokens below `tokenCount`, at least one is always legal.
  Legal legal(const Hypothesis& hypothesis, int64_t tokenCount) const;

  // Keeps the best extensions, and returns the parent of each new live hypothesis.
  std::vector<int64_t> advance(std::vector<Extension> extensions);

  // The two halves of `advance`: what extensions are ranked by, and keeping the first of them.
  double promise(const Extension& extension) const;
  std::vector<int64_t> keepFirst(const std::vector<Extension>& ranked);

  // Best first.
  std::vector<Hypothesis> finished() && { return std::move(finished_); }

 private:
  std::vector<int32_t> missing(const Hypothesis& hypothesis) const;
  std::vector<int32_t> repeats(const Hypothesis& hypothesis) const;
  std::vector<int32_t> countPlaceholders(const std::vector<int32_t>& tokens) const;
  double score(double logProbability, size_t length) const;
  double merit(const Hypothesis& hypothesis) const;
  void finish(Hypothesis hypothesis);

  const Example& example_;
  SearchOptions options_;
  int64_t wordCount_, maxLength_;
  std::vector<Hypothesis> live_, finished_;
  std::vector<std::vector<int32_t>> owed_;  // by each live hypothesis
};

}  // namespace m2t
