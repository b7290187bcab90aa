#pragma once

#include <ATen/ATen.h>

#include <functional>
#include <memory>
#include <vector>

#include "kernels/dropout.h"
#include "kernels/output_layer.h"
#include "kernels/simd.h"
#include "model/encoder.h"
#include "model/parameters.h"
#include "model/target_batch.h"

namespace m2t {

// An encoded batch, in the forms that the decoder reads.
struct Memory {
  const SourceBatch& source;
  at::Tensor states;         // [nodes, width]
  at::Tensor keysAndValues;  // [nodes, 2 * width]
  at::Tensor copyKeys;       // [sentences, slots, width]
  LstmState summary = {};
};

struct Scores {
  at::Tensor logits;  // [rows, words]
  CopyScores copy;
};

// Turns encoded graphs into the states from which each next token is generated or copied.
class Decoder {
 public:
  virtual ~Decoder() = default;

  virtual Memory remember(const SourceBatch& source, const Encoded& encoded) const = 0;

  struct Followed {
    at::Tensor hidden;
    std::vector<at::Tensor> queries;  // of each layer's attention
    float attentionScale;
  };

  // The states along whole sentences.
  virtual Followed follow(const Memory& memory, const TargetBatch& sentences,
                          Dropout& dropout) const = 0;

  using State = std::vector<LstmState>;

  // A row for each sentence.
  virtual State start(const Memory& memory) const = 0;

  // Moves an LSTM on, with each row from its parent in `previous`. If `input` follows from the
  // words alone, `projections` may hold the LSTM's projection of each of the commonest.
  using Advance =
      std::function<LstmState(const Lstm& lstm, const at::Tensor& input,
                              const at::Tensor& projections, const LstmState& previous)>;

  // Reads one token for each of `rows`, moves `state` on, and gives what to score the next by.
  virtual at::Tensor step(const Memory& memory, const Segments& rows, const DecoderInputs& inputs,
                          State& state, const Advance& advance) const = 0;

  virtual CopyScores copiesFor(const at::Tensor& hidden, const Memory& memory,
                               const Segments& rows) const = 0;

  // The layer that scores the words, and its matrix [wordCount, width] as it is stored.
  virtual const Linear& vocabulary() const = 0;
  virtual const Matrix& vocabularyRows() const = 0;

  Scores score(const at::Tensor& hidden, const Memory& memory, const Segments& rows) const {
    return {vocabulary()(hidden), copiesFor(hidden, memory, rows)};
  }

 protected:
  // [commonest, 1], or undefined unless a search on the CPU would use their projections.
  static at::Tensor commonestWords(const Matrix& words) {
    // Nine in ten tokens of a sentence are among so many.
    constexpr int64_t most = 1024;
    const at::Tensor& table = words.values;
    if (table.requires_grad() || !(words.isQuantized() || takesFusedPath(table))) return {};
    return at::arange(std::min(most, table.size(0))).view({-1, 1});
  }
};

// `words` [wordCount, width] embeds the input.
std::unique_ptr<Decoder> layeredDecoder(const NetworkConfig&, const ParameterScope&,
                                        const Matrix& words);
std::unique_ptr<Decoder> paperDecoder(const NetworkConfig&, const ParameterScope&,
                                      const Matrix& words);

}  // namespace m2t
