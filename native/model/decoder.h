#pragma once

#include <ATen/ATen.h>

#include <functional>
#include <vector>

#include "kernels/dropout.h"
#include "kernels/output_layer.h"
#include "model/parameters.h"
#include "model/source_batch.h"

namespace m2t {

// An encoded batch, in the forms that the decoder reads.
struct Memory {
  const SourceBatch& source;
  at::Tensor states;         // [nodes, width]
  at::Tensor keysAndValues;  // [nodes, 2 * width]
  at::Tensor copyKeys;       // [sentences, slots, width]
};

// Layers of an LSTM followed by attention, then an output layer that generates or copies.
//
// Each LSTM reads what the layer below attended to, so the decoder knows what it has covered
// without feeding attention back into the recurrence. In training every layer therefore runs over
// whole sentences at once.
class Decoder {
 public:
  // `words` [wordCount, width] embeds the input and scores the output.
  Decoder(const NetworkConfig& config, const ParameterScope& scope, const Matrix& words);

  Memory remember(const SourceBatch& source, const at::Tensor& states) const;

  // The decoder's states along the batch's target sentences: a row for each token and each end.
  struct Followed {
    Segments rows;
    std::vector<int64_t> targets;
    at::Tensor hidden;
    std::vector<at::Tensor> queries;  // of each layer's attention
  };

  Followed follow(const Memory& memory, Dropout& dropout) const;

  // The loss of the batch's target sentences, summed over their tokens.
  at::Tensor loss(const Memory& memory, float smoothing, Dropout& dropout) const;

  using State = std::vector<LstmState>;

  State initialState(int64_t rows) const;

  // What each row reads, both [rows, 1]: a word, and a node or -1.
  struct Inputs {
    at::Tensor words, nodes;
  };

  // The start token also reads the graph's first node, and a placeholder the node that it copied.
  Inputs inputsFor(const SourceBatch& source, const Segments& rows,
                   const std::vector<int32_t>& tokens) const;

  struct Scores {
    at::Tensor logits;  // [rows, wordCount]
    CopyScores copy;
  };

  Scores score(const at::Tensor& hidden, const Memory& memory, const Segments& rows) const;

  // Reads one token for each of `rows`, moves `state` on, and scores the next. The shapes are
  // fixed, as a device needs them; HostDecoder does less work.
  Scores step(const Memory& memory, const Segments& rows, const Inputs& previous,
              State& state) const;

 private:
  friend class HostDecoder;

  struct Layer {
    LayerNorm lstmNorm;
    Lstm lstm;
    LayerNorm attentionNorm;
    Linear query, attended;
  };

  // Runs the LSTM of one layer: over whole sentences in training, for one step in search.
  using Recurrence = std::function<at::Tensor(size_t layer, const at::Tensor& input)>;

  at::Tensor embed(const Memory& memory, const Inputs& inputs) const;
  at::Tensor transform(at::Tensor x, const Memory& memory, const Segments& rows,
                       const Recurrence& recur, Dropout& dropout,
                       std::vector<at::Tensor>* queries = nullptr) const;
  CopyScores copiesFor(const at::Tensor& hidden, const Memory& memory, const Segments& rows) const;

  int64_t width_, heads_;
  Matrix words_;
  Linear keysAndValues_;
  std::vector<Layer> layers_;
  LayerNorm feedForwardNorm_;
  Linear expand_, contract_;
  LayerNorm outputNorm_;
  Linear vocabulary_, copyQuery_;
  // For a search on the CPU: the first LSTM's projection of each of the commonest words.
  at::Tensor wordProjections_;
};

// What an embedding is multiplied by on its way into the network.
float embeddingScale(int64_t width);

}  // namespace m2t
