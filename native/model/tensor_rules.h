#pragma once

#include <ATen/ATen.h>

#include "model/beam.h"
#include "model/source_batch.h"

namespace m2t {

// The rules of Beam, for all hypotheses at once. Shapes start with [sentences, beam], and a
// hypothesis is its `tokens` [sentences, beam, places], which are -1 from `length` [1] on.
class TensorRules {
 public:
  TensorRules(const SourceBatch& source, const SearchOptions& options, int64_t wordCount,
              at::Device device);

  // Room for the longest sentence and its end.
  int64_t places() const { return places_; }

  // [.., placeholders]: how often each has been said.
  at::Tensor said(const at::Tensor& tokens) const;
  // [.., placeholders]: which are required and not said.
  at::Tensor owed(const at::Tensor& said) const { return (rank_ >= 0) & (said == 0); }
  // [.., tokenCount], true at a token that may not follow.
  at::Tensor illegal(const at::Tensor& tokens, const at::Tensor& length,
                     const at::Tensor& said) const;

  // What the decoder reads after the tokens [sentences, beam].
  at::Tensor wordsFor(const at::Tensor& previous) const;
  at::Tensor nodesFor(const at::Tensor& previous) const;

 private:
  at::Tensor repeats(const at::Tensor& tokens, const at::Tensor& length) const;

  int64_t wordCount_, tokenCount_, blockRepeats_, minLength_, places_ = 1;
  at::Tensor ids_, placeholders_;       // [tokenCount], and those past the words; at least one
  at::Tensor held_, rank_, nodes_;      // [sentences, 1, placeholders]; rank_ is among the required
  at::Tensor firstNodes_, maxLengths_;  // [sentences, 1]
};

}  // namespace m2t
