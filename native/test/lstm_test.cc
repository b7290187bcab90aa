#include "kernels/lstm.h"

#include "kernels/feeding_lstm.h"
#include "test/harness.h"
#include "test/paths.h"

namespace m2t::test {
namespace {

// x, the input weight, the bias and the recurrent weight.
Tensors lstmInputs(int64_t rows, int64_t in, int64_t size) {
  return {randomTensor({rows, in}), randomTensor({4 * size, in}, 0.3), randomTensor({4 * size}),
          randomTensor({4 * size, size}, 0.3)};
}

Lstm lstmOf(const Tensors& x, const Path& path) {
  return {{Weight(x[1], path.precision), x[2]}, Weight(x[3], path.precision)};
}

Lstm::Reading referenceReading(const Tensors& x, const Segments& sequences, bool isForward) {
  Tensors outputs(sequences.rows()), lastHidden, lastCells;
  for (int64_t sequence = 0; sequence < sequences.count(); ++sequence) {
    auto hidden = at::zeros({x[3].size(1)}, at::kDouble), cell = hidden;
    for (int64_t step = 0; step < sequences.length(sequence); ++step) {
      const int64_t row =
          isForward ? sequences.begin(sequence) + step : sequences.end(sequence) - 1 - step;
      const auto gates = (x[1].mv(x[0][row]) + x[2] + x[3].mv(hidden)).chunk(4);
      cell = gates[1].sigmoid() * cell + gates[0].sigmoid() * gates[2].tanh();
      outputs[row] = hidden = gates[3].sigmoid() * cell.tanh();
    }
    lastHidden.push_back(hidden);
    lastCells.push_back(cell);
  }
  return {at::stack(outputs), {at::stack(lastHidden), at::stack(lastCells)}};
}

at::Tensor referenceLstm(const Tensors& x, const Segments& sequences, bool isForward) {
  return referenceReading(x, sequences, isForward).hidden;
}

at::Tensor allOf(const Lstm::Reading& reading) {
  return at::cat({reading.hidden, reading.last.hidden, reading.last.cell});
}

}  // namespace

TEST("lstm: values, last states and gradients, in both directions, over unequal lengths") {
  for (const Segments& sequences : {segmentsOf({3, 9, 1, 9, 4, 2, 7}), segmentsOf({6})}) {
    for (const bool isForward : {true, false}) {
      const auto direction =
          isForward ? LstmSchedule::Direction::forward : LstmSchedule::Direction::backward;
      expectSameFunction(
          lstmInputs(sequences.rows(), 11, 19),
          [&](const Tensors& x, const Path& path) {
            return lstmOf(x, path)(x[0], LstmSchedule(sequences, direction, path.device));
          },
          [&](const Tensors& x) { return referenceLstm(x, sequences, isForward); });
      expectSameFunction(
          lstmInputs(sequences.rows(), 11, 19),
          [&](const Tensors& x, const Path& path) {
            return allOf(lstmOf(x, path).read(x[0], {sequences, direction, path.device}));
          },
          [&](const Tensors& x) { return allOf(referenceReading(x, sequences, isForward)); });
    }
  }
}

TEST("lstm: sequences of one step leave the recurrent weight without a gradient") {
  const Segments sequences = segmentsOf({1, 1});
  expectSameFunction(
      lstmInputs(2, 5, 4),
      [&](const Tensors& x, const Path& path) {
        return lstmOf(x, path)(x[0], {sequences, LstmSchedule::Direction::forward, path.device});
      },
      [&](const Tensors& x) { return referenceLstm(x, sequences, true); });
}

TEST("lstm: single steps give what the whole sequence does") {
  const Tensors inputs = lstmInputs(6, 11, 19);
  const auto expected = referenceLstm(inputs, segmentsOf({6}), true);
  for (const Path& path : paths()) {
    Tensors x;
    for (const at::Tensor& input : inputs) x.push_back(path.place(input));
    const auto zeros = path.place(at::zeros({1, 19}));
    LstmState state{zeros, zeros};
    for (int64_t step = 0; step < 6; ++step) {
      state = lstmOf(x, path).step(x[0].narrow(0, step, 1), state);
      expectClose(state.hidden[0], expected[step], path.tolerance, path.name);
    }
  }
}

TEST("lstm: rows that branch from parents are those that step from copies of them") {
  const Lstm lstm{{Weight(at::randn({76, 5}), Precision::fp32), at::randn({76})},
                  Weight(at::randn({76, 19}), Precision::fp32)};
  const auto x = at::randn({3, 5}), projected = lstm.input(x);
  const float* first = projected.data_ptr<float>();
  const std::vector projections{first, first + 76, first + 152};
  const LstmState previous{at::randn({4, 19}), at::randn({4, 19})};
  const auto parents = at::tensor({3, 1, 3}, at::kLong);
  const auto expected =
      lstm.step(x, {previous.hidden.index({parents}), previous.cell.index({parents})});
  const auto found = lstm.branch(projections, previous, {3, 1, 3});
  expectClose(found.hidden, expected.hidden, 1e-4, "hidden");
  expectClose(found.cell, expected.cell, 1e-4, "cell");
}

TEST("feeding lstm: values and gradients, over sentences and graphs of unequal lengths") {
  const Segments rows = segmentsOf({3, 6, 1, 6, 4}), nodes = segmentsOf({2, 1, 7, 5, 3});
  const int64_t width = 19;
  const auto keep = (randomTensor({rows.rows(), width}) > -0.5).to(at::kDouble) * 1.5;
  // After the LSTM's four: `combine`, the first h, the keys and values, and the first cell.
  Tensors inputs = lstmInputs(rows.rows(), width, width);
  inputs[3] = randomTensor({4 * width, 2 * width}, 0.2);
  inputs.insert(
      inputs.end(),
      {randomTensor({width, width}, 0.2), randomTensor({rows.count(), width}, 0.5),
       randomTensor({nodes.rows(), 2 * width}, 0.5), randomTensor({rows.count(), width})});
  expectSameFunction(
      inputs,
      [&](const Tensors& x, const Path& path) {
        const FeedingLstm layer{lstmOf(x, path), Weight(x[4], path.precision)};
        return layer(x[0], path.place(keep), {x[5], x[7]}, {x[6], nodes}, rows,
                     {rows, LstmSchedule::Direction::forward, path.device})
            .output;
      },
      [&](const Tensors& x) {
        Tensors outputs;
        for (int64_t sentence = 0; sentence < rows.count(); ++sentence) {
          const auto memory = x[6].slice(0, nodes.begin(sentence), nodes.end(sentence)).chunk(2, 1);
          auto hidden = x[5][sentence], cell = x[7][sentence], output = at::zeros_like(hidden);
          for (int64_t row = rows.begin(sentence); row < rows.end(sentence); ++row) {
            const auto gates =
                (x[1].mv(x[0][row]) + x[2] + x[3].mv(at::cat({output, hidden}))).chunk(4);
            cell = gates[1].sigmoid() * cell + gates[0].sigmoid() * gates[2].tanh();
            hidden = gates[3].sigmoid() * cell.tanh();
            const auto context = memory[1].t().mv(memory[0].mv(hidden).softmax(0));
            outputs.push_back(output = (context + x[4].mv(hidden)).tanh() * keep[row]);
          }
        }
        return at::stack(outputs);
      });
}

}  // namespace m2t::test
