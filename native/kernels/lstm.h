#pragma once

#include <ATen/ATen.h>

#include <vector>

#include "kernels/linear.h"
#include "kernels/lstm_cell.h"
#include "kernels/segments.h"

namespace m2t {

// The order in which an LSTM visits a batch's rows: step by step, longest sequence first, so that
// each step is one dense block and a sequence that has ended costs nothing.
struct LstmSchedule {
  enum class Direction { forward, backward };

  LstmSchedule() = default;
  LstmSchedule(const Segments& sequences, Direction direction, const Feed& feed);

  std::vector<int64_t> order;  // the sequences, as each step has them
  Segments steps;              // the rows of each step, in visiting order
  at::Tensor rows;             // [rows]: the batch's row at each place in that order
  at::Tensor positions;        // [rows]: the inverse
  at::Tensor ends;             // [sequences]: the place of each one's last step, padding apart
};

// One LSTM layer in one direction.
struct Lstm {
  Linear input;      // [4 * size, in]
  Weight recurrent;  // [4 * size, size]

  int64_t size() const { return input.bias.size(0) / 4; }

  // x [rows, in] -> hidden states [rows, size]; every sequence starts from a zero state.
  at::Tensor operator()(const at::Tensor& x, const LstmSchedule& schedule) const;

  struct Reading {
    at::Tensor hidden;
    LstmState last;  // a row for each sequence
  };

  // The same, with the state in which each sequence ends.
  Reading read(const at::Tensor& x, const LstmSchedule& schedule) const;

  // One step for x [rows, in], without gradients.
  LstmState step(const at::Tensor& x, const LstmState& previous) const;

  // The same on the CPU, for rows whose input has been projected, each to [4 * size]. A row carries
  // on from its parent in `previous`.
  LstmState branch(const std::vector<const float*>& projections, const LstmState& previous,
                   const std::vector<int64_t>& parents) const;
};

}  // namespace m2t
