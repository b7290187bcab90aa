#include "model/tensor_search.h"

#include <cmath>
#include <limits>

#include "kernels/autograd.h"
#include "model/step_graph.h"
#include "model/tensor_rules.h"

namespace m2t {
namespace {

constexpr double never = -std::numeric_limits<double>::infinity();
// Asking whether the search is over waits for the device.
constexpr int64_t stepsBetweenChecks = 4;

// A hypothesis in each of [sentences, beam] seats. An empty seat's value is `never`.
struct Seats {
  at::Tensor tokens, values;
};

// from [sentences, any, places], at [sentences, count] -> [sentences, count, places].
at::Tensor pick(const at::Tensor& from, const at::Tensor& at) {
  return from.gather(1, at.unsqueeze(2).expand({-1, -1, from.size(2)}));
}

// [sentences, 1, words]: true at the words that are not on a graph's shortlist.
at::Tensor unlistedWords(const Examples& examples, int64_t commonWords, int64_t wordCount) {
  const auto unlisted = (at::arange(wordCount) >= commonWords).repeat({std::ssize(examples), 1, 1});
  auto entries = unlisted.accessor<bool, 3>();
  for (int64_t sentence = 0; sentence < std::ssize(examples); ++sentence) {
    for (const int64_t id : examples[sentence]->rareWords(commonWords, wordCount))
      entries[sentence][0][id] = false;
  }
  return unlisted;
}

class Search {
 public:
  Search(const Network& network, const Memory& memory, const SearchOptions& options)
      : decoder_(network.decoder()),
        memory_(memory),
        options_(options),
        sentences_(memory.source.nodes.count()),
        beam_(options.beam),
        rules_(memory.source, options, network.config().wordCount, network.device()),
        state_(decoder_.initialState(sentences_ * beam_)) {
    const auto longs = at::device(network.device()).dtype(at::kLong),
               doubles = longs.dtype(at::kDouble);
    for (int64_t sentence = 0; sentence < sentences_; ++sentence) rows_.append(beam_);
    for (Seats* seats : {&live_, &finished_}) {
      *seats = {at::full({sentences_, beam_, rules_.places()}, -1, longs),
                at::full({sentences_, beam_}, never, doubles)};
    }
    live_.values.select(1, 0).zero_();
    previous_ = at::full({sentences_, beam_}, token::start, longs);
    length_ = at::zeros({1}, longs);
    places_ = at::arange(rules_.places(), longs);
    firstRows_ = at::arange(0, sentences_ * beam_, beam_, longs).unsqueeze(1);
    sawNaN_ = at::zeros({}, longs.dtype(at::kBool));
    const int64_t words = network.config().wordCount;
    if (options.commonWords(words) < words)
      unlisted_ = unlistedWords(memory.source.examples, options.commonWords(words), words)
                      .to(network.device());
  }

  void step() {
    Decoder::State next = state_;
    const Decoder::Inputs inputs{rules_.wordsFor(previous_).view({-1, 1}),
                                 rules_.nodesFor(previous_).view({-1, 1})};
    const auto [logits, copy] = decoder_.step(memory_, rows_, inputs, next);
    const int64_t words = logits.size(1);
    if (unlisted_.defined()) logits.view({sentences_, beam_, words}).masked_fill_(unlisted_, never);
    const auto probabilities =
        tokenProbabilities(logits, copy, memory_.source.tokenCount).view({sentences_, beam_, -1});
    sawNaN_.logical_or_(probabilities.select(2, 0).isnan().any());

    if (unlisted_.defined()) probabilities.slice(2, 0, words).masked_fill_(unlisted_, -1);
    const auto said = rules_.said(live_.tokens);
    const auto legal = probabilities.masked_fill(rules_.illegal(live_.tokens, length_, said), -1);
    const int64_t count = std::min(beam_ + 1, legal.size(2));
    const auto [likeliest, ids] = legal.topk(count, 2);
    const auto totals = live_.values.unsqueeze(2) + likeliest.to(at::kDouble)
                                                        .clamp_min(leastProbability)
                                                        .log()
                                                        .masked_fill(likeliest < 0, never);
    const auto owed = rules_.owed(said);
    const auto pays = owed.gather(2, (ids - words).clamp_min(0)) & (ids >= words);
    const auto promise =
        (totals - owedPlaceholderCost * (owed.sum(2, true) - pays.to(at::kLong)).to(at::kDouble))
            .flatten(1);

    const auto ends = (ids == token::end).flatten(1);
    const auto [keptPromise, kept] = promise.masked_fill(ends, never).topk(beam_, 1);
    // An end counts if it is better than the last extension that goes on.
    const auto endsInTime = (ends & (promise > keptPromise.slice(1, -1))).view_as(totals);
    finish(totals.masked_fill(~endsInTime, never).amax(2));

    const auto parents = at::floor_divide(kept, count);
    previous_.copy_(ids.flatten(1).gather(1, kept));
    live_.tokens.copy_(
        at::where(places_ == length_, previous_.unsqueeze(2), pick(live_.tokens, parents)));
    live_.values.copy_(totals.flatten(1).gather(1, kept).masked_fill(keptPromise == never, never));
    const auto parentRows = (parents + firstRows_).view(-1);
    for (size_t layer = 0; layer < state_.size(); ++layer) {
      state_[layer].hidden.copy_(next[layer].hidden.index_select(0, parentRows));
      state_[layer].cell.copy_(next[layer].cell.index_select(0, parentRows));
    }
    length_.add_(1);
    const auto isPromising = (score(live_.values) > finished_.values.slice(1, -1)).any(1, true);
    live_.values.masked_fill_(~isPromising, never);
  }

  bool isOver(int64_t steps) const {
    if (steps >= rules_.places()) return true;
    return steps > 0 && steps % stepsBetweenChecks == 0 &&
           !(live_.values > never).any().item<bool>();
  }

  std::vector<std::vector<Hypothesis>> results() const {
    requireNumbers(!sawNaN_.item<bool>());
    const auto allTokens = finished_.tokens.cpu(), allScores = finished_.values.cpu();
    const auto tokens = allTokens.accessor<int64_t, 3>();
    const auto scores = allScores.accessor<double, 2>();
    std::vector<std::vector<Hypothesis>> found(sentences_);
    for (int64_t sentence = 0; sentence < sentences_; ++sentence) {
      for (int64_t seat = 0; seat < beam_ && scores[sentence][seat] > never; ++seat) {
        Hypothesis& hypothesis = found[sentence].emplace_back();
        for (int64_t at = 0; at < rules_.places() && tokens[sentence][seat][at] >= 0; ++at) {
          hypothesis.tokens.push_back(static_cast<int32_t>(tokens[sentence][seat][at]));
        }
        const int64_t length = std::ssize(hypothesis.tokens);
        hypothesis.score = scores[sentence][seat];
        hypothesis.logProbability = hypothesis.score * std::pow(length + 1, options_.lengthPenalty);
        hypothesis.cutShort = length >= options_.maxLength(*memory_.source.examples[sentence]);
      }
    }
    return found;
  }

 private:
  at::Tensor score(const at::Tensor& logProbabilities) const {
    return logProbabilities / (length_ + 1).to(at::kDouble).pow(options_.lengthPenalty);
  }

  // Ends the live hypotheses with these log-probabilities, and keeps the best that have ended.
  void finish(const at::Tensor& logProbabilities) {
    const auto [scores, best] =
        at::cat({finished_.values, score(logProbabilities)}, 1).topk(beam_, 1);
    finished_.tokens.copy_(pick(at::cat({finished_.tokens, live_.tokens}, 1), best));
    finished_.values.copy_(scores);
  }

  const Decoder& decoder_;
  const Memory& memory_;
  SearchOptions options_;
  int64_t sentences_, beam_;
  TensorRules rules_;
  Decoder::State state_;
  Segments rows_;
  Seats live_, finished_;  // with their log-probabilities, and with their scores
  at::Tensor previous_, length_, places_, firstRows_, sawNaN_, unlisted_;
};

}  // namespace

std::vector<std::vector<Hypothesis>> tensorSearch(const Network& network, Examples examples,
                                                  const SearchOptions& options) {
  const at::NoGradGuard noGradient;
  Dropout none;
  const SourceBatch source = network.batch(std::move(examples));
  const Memory memory = network.encode(source, none);
  Search search(network, memory, options);
  repeatStep(
      network.device(), [&] { search.step(); },
      [&](int64_t steps) { return options.isStopped() || search.isOver(steps); });
  options.throwIfStopped();
  return search.results();
}

}  // namespace m2t
