#include "model/tensor_rules.h"

#include <algorithm>

namespace m2t {

TensorRules::TensorRules(const SourceBatch& source, const SearchOptions& options, int64_t wordCount,
                         at::Device device)
    : wordCount_(wordCount),
      tokenCount_(source.tokenCount),
      blockRepeats_(options.blockRepeats),
      minLength_(options.minLength()) {
  const int64_t sentences = source.nodes.count(), end = std::max(tokenCount_, wordCount + 1);
  std::vector<int64_t> held, rank, nodes, firstNodes, maxLengths;
  for (int64_t sentence = 0; sentence < sentences; ++sentence) {
    const Example& example = *source.examples[sentence];
    for (auto id = static_cast<int32_t>(wordCount); id < end; ++id) {
      const auto required = std::ranges::find(example.required, id);
      held.push_back(std::ranges::count(example.copyTokens, id));
      rank.push_back(required == example.required.end() ? -1 : required - example.required.begin());
      nodes.push_back(held.back() == 0 ? -1 : source.nodes.begin(sentence) + example.nodeOf(id));
    }
    firstNodes.push_back(source.nodes.begin(sentence));
    maxLengths.push_back(options.maxLength(example));
    places_ =
        std::max(places_, std::max<int64_t>(maxLengths.back(), std::ssize(example.required)) + 1);
  }
  const auto longs = at::device(device).dtype(at::kLong);
  ids_ = at::arange(tokenCount_, longs);
  placeholders_ = at::arange(wordCount, end, longs);
  held_ = indexTensor(held, device).view({sentences, 1, -1});
  rank_ = indexTensor(rank, device).view({sentences, 1, -1});
  nodes_ = indexTensor(nodes, device).view({sentences, 1, -1});
  firstNodes_ = indexTensor(firstNodes, device).view({sentences, 1});
  maxLengths_ = indexTensor(maxLengths, device).view({sentences, 1});
}

at::Tensor TensorRules::said(const at::Tensor& tokens) const {
  return (tokens.unsqueeze(3) == placeholders_).sum(2);
}

// The token at each place whose context is that of the next place; elsewhere, the start token.
at::Tensor TensorRules::repeats(const at::Tensor& tokens, const at::Tensor& length) const {
  auto matches = tokens >= 0;
  for (int64_t back = 1; back < std::min(blockRepeats_, places_ + 1); ++back) {
    const auto earlier = at::constant_pad_nd(tokens, {back, 0}, -2).slice(2, 0, places_);
    matches = matches & (earlier == tokens.index_select(2, (length - back).clamp(0, places_ - 1)));
  }
  return tokens.masked_fill(~matches, token::start);
}

at::Tensor TensorRules::illegal(const at::Tensor& tokens, const at::Tensor& length,
                                const at::Tensor& said) const {
  const auto owing = owed(said), owedCount = owing.sum(2);
  const auto cannotEnd = (owedCount > 0) | (length < minLength_);
  const auto usedUp = (said >= held_).slice(2, 0, tokenCount_ - wordCount_);
  const auto banned = (ids_ == token::start) | (ids_ == token::copied) |
                      ((ids_ == token::end) & cannotEnd.unsqueeze(2)) |
                      at::constant_pad_nd(usedUp, {wordCount_, 0});
  if (blockRepeats_ > 0) banned.scatter_(2, repeats(tokens, length), true);

  const auto firstOwed =
      rank_.expand_as(owing).masked_fill(~owing, tokenCount_).argmin(2) + wordCount_;
  const auto forced = firstOwed.masked_fill(owedCount == 0, token::end);
  const auto isFull = length + owedCount >= maxLengths_;
  return at::where(isFull.unsqueeze(2), ids_ != forced.unsqueeze(2), banned);
}

at::Tensor TensorRules::wordsFor(const at::Tensor& previous) const {
  return previous.masked_fill(previous >= wordCount_, token::copied);
}

at::Tensor TensorRules::nodesFor(const at::Tensor& previous) const {
  const auto copied = nodes_.squeeze(1).gather(1, (previous - wordCount_).clamp_min(0));
  return at::where(previous == token::start, firstNodes_,
                   copied.masked_fill(previous < wordCount_, -1));
}

}  // namespace m2t
