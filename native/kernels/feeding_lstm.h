#pragma once

#include <ATen/ATen.h>

#include "kernels/lstm.h"

namespace m2t {

// What each sentence attends to.
struct Attended {
  at::Tensor keysAndValues;  // [nodes.rows(), 2 * width]
  Segments nodes;
};

// An LSTM with general attention and input feeding (Luong, Pham and Manning 2015):
//   h = lstm([x, the last output], the last h)
//   output = tanh(attention(h) + combine h)
// Their other two products are linear in the nodes, so they are in the keys and values already.
struct FeedingLstm {
  Lstm lstm;       // its recurrent weight reads the last output and then the last h
  Weight combine;  // [width, width]

  struct Result {
    at::Tensor output, hidden;  // [rows, width]; `hidden` is not for differentiating
  };

  // x [rows, width], and `keep` likewise: dropout's factors for the outputs. `start` has a row
  // for each sentence.
  Result operator()(const at::Tensor& x, const at::Tensor& keep, const LstmState& start,
                    const Attended& attended, const Segments& rows,
                    const LstmSchedule& schedule) const;

  // For one step of a search: hidden [rows, width] -> [rows, width].
  at::Tensor outputFor(const at::Tensor& hidden, const Segments& rows,
                       const at::Tensor& keysAndValues, const Segments& nodes) const;
};

}  // namespace m2t
