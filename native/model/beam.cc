#include "model/beam.h"

#include <algorithm>
#include <cmath>

#include "model/error.h"

namespace m2t {
namespace {

int64_t occurrences(const std::vector<int32_t>& tokens, int32_t token) {
  return std::count(tokens.begin(), tokens.end(), token);
}

}  // namespace

void requireNumbers(bool wereNumbers) {
  if (!wereNumbers)
    throw Error("MODEL_DAMAGED", "the weights give probabilities that are not numbers");
}

void SearchOptions::check() const {
  requireArgument(0 <= exactLength && exactLength <= 10000,
                  "an exact length must be from 0 to 10000");
  requireArgument(1 <= beam && beam <= 1024, "the beam must be from 1 to 1024");
  requireArgument(0 <= lengthPenalty && lengthPenalty <= 10,
                  "the length penalty must be from 0 to 10");
  requireArgument(shortlist == 0 || shortlist > token::reservedCount,
                  "a shortlist must hold a word");
  requireArgument(blockRepeats >= 0, "the length of blocked repeats must not be negative");
}

Beam::Beam(const Example& example, const SearchOptions& options, int64_t wordCount,
           int64_t prefixLength)
    : example_(example),
      options_(options),
      wordCount_(wordCount),
      maxLength_(options.maxLength(example) + prefixLength),
      live_(1),
      owed_{example.required} {}

std::vector<int32_t> Beam::missing(const Hypothesis& hypothesis) const {
  std::vector<int32_t> tokens = example_.required;
  std::erase_if(tokens, [&](int32_t id) { return occurrences(hypothesis.tokens, id) > 0; });
  return tokens;
}

std::vector<int32_t> Beam::repeats(const Hypothesis& hypothesis) const {
  const std::vector<int32_t>& tokens = hypothesis.tokens;
  const int64_t context = options_.blockRepeats - 1;
  std::vector<int32_t> completing;
  for (int64_t next = context; context >= 0 && next < std::ssize(tokens); ++next) {
    if (std::equal(tokens.end() - context, tokens.end(), tokens.begin() + next - context)) {
      completing.push_back(tokens[next]);
    }
  }
  return completing;
}

// A name is said at most as often as the graph has it. That also rules out other graphs' names.
bool Beam::isUsedUp(const Hypothesis& hypothesis, int32_t placeholder) const {
  return occurrences(hypothesis.tokens, placeholder) >=
         occurrences(example_.copyTokens, placeholder);
}

Legal Beam::legal(const Hypothesis& hypothesis, int64_t tokenCount) const {
  const std::vector<int32_t> owed = missing(hypothesis);
  if (std::ssize(hypothesis.tokens) + std::ssize(owed) >= maxLength_)
    return {owed.empty() ? token::end : owed.front(), {}};
  // Neither the end nor an owed placeholder can be a repeat, so one of them stays legal.
  std::vector<int32_t> banned = repeats(hypothesis);
  banned.insert(banned.end(), {token::start, token::copied});
  if (std::ssize(hypothesis.tokens) < options_.minLength() || !owed.empty())
    banned.push_back(token::end);
  for (auto id = static_cast<int32_t>(wordCount_); id < tokenCount; ++id) {
    if (isUsedUp(hypothesis, id)) banned.push_back(id);
  }
  return {std::nullopt, std::move(banned)};
}

double Beam::score(double logProbability, size_t length) const {
  return logProbability / std::pow(length + 1, options_.lengthPenalty);
}

double Beam::merit(const Hypothesis& hypothesis) const {
  return hypothesis.draw ? hypothesis.draw->value
                         : score(hypothesis.logProbability, hypothesis.tokens.size());
}

void Beam::finish(Hypothesis hypothesis) {
  hypothesis.score = score(hypothesis.logProbability, hypothesis.tokens.size());
  hypothesis.cutShort = std::ssize(hypothesis.tokens) >= maxLength_;
  const auto place = std::find_if(finished_.begin(), finished_.end(), [&](const Hypothesis& other) {
    return merit(other) < merit(hypothesis);
  });
  finished_.insert(place, std::move(hypothesis));
  if (std::ssize(finished_) > options_.beam) finished_.pop_back();
}

double Beam::promise(const Extension& extension) const {
  const std::vector<int32_t>& before = owed_[extension.parent];
  return live_[extension.parent].logProbability + extension.logProbability -
         owedPlaceholderCost * (std::ssize(before) - occurrences(before, extension.token));
}

std::vector<int64_t> Beam::advance(std::vector<Extension> extensions) {
  std::stable_sort(extensions.begin(), extensions.end(),
                   [&](const Extension& a, const Extension& b) { return promise(a) > promise(b); });
  return keepFirst(extensions);
}

std::vector<int64_t> Beam::keepFirst(const std::vector<Extension>& ranked) {
  std::vector<Hypothesis> next;
  std::vector<int64_t> parents;
  for (const Extension& extension : ranked) {
    if (std::ssize(next) == options_.beam) break;
    Hypothesis hypothesis = live_[extension.parent];
    hypothesis.logProbability += extension.logProbability;
    hypothesis.draw = extension.draw;
    if (extension.token == token::end) {
      finish(std::move(hypothesis));
    } else {
      hypothesis.tokens.push_back(extension.token);
      next.push_back(std::move(hypothesis));
      parents.push_back(extension.parent);
    }
  }
  live_ = std::move(next);
  owed_.clear();
  for (const Hypothesis& hypothesis : live_) owed_.push_back(missing(hypothesis));

  // Stop when no live hypothesis would enter the list even if it could end now at no cost.
  const auto isPromising = [&](const Hypothesis& hypothesis) {
    return merit(hypothesis) > merit(finished_.back());
  };
  if (std::ssize(finished_) == options_.beam &&
      std::none_of(live_.begin(), live_.end(), isPromising)) {
    live_.clear();
    parents.clear();
  }
  return parents;
}

}  // namespace m2t
