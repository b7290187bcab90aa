#include "kernels/lstm.h"

#include <algorithm>
#include <numeric>

#include "kernels/autograd.h"
#include "kernels/simd.h"

namespace m2t {
namespace {

// Turns gate logits [rows, 4 * size] into activations in place, and writes the new state.
M2T_VECTORIZED void cellForward(float* gates, const float* previousCell, float* cell, float* hidden,
                                int64_t rows, int64_t size) {
  for (int64_t row = 0; row < rows; ++row) {
#pragma omp simd
    for (int64_t i = 0; i < size; ++i) {
      const float in = gates[i] = fastSigmoid(gates[i]);
      const float forget = gates[size + i] = fastSigmoid(gates[size + i]);
      const float candidate = gates[2 * size + i] = fastTanh(gates[2 * size + i]);
      const float out = gates[3 * size + i] = fastSigmoid(gates[3 * size + i]);
      cell[i] = forget * previousCell[i] + in * candidate;
      hidden[i] = out * fastTanh(cell[i]);
    }
    gates += 4 * size, previousCell += size, cell += size, hidden += size;
  }
}

// Turns the activations into their logits' gradients in place, and moves cellGradient a step back.
M2T_VECTORIZED void cellBackward(float* gates, const float* previousCell, const float* cell,
                                 const float* hiddenGradient, float* cellGradient, int64_t rows,
                                 int64_t size) {
  for (int64_t row = 0; row < rows; ++row) {
#pragma omp simd
    for (int64_t i = 0; i < size; ++i) {
      const float in = gates[i], forget = gates[size + i];
      const float candidate = gates[2 * size + i], out = gates[3 * size + i];
      const float squashed = fastTanh(cell[i]);
      const float gradient = cellGradient[i] + hiddenGradient[i] * out * (1 - squashed * squashed);
      gates[i] = gradient * candidate * in * (1 - in);
      gates[size + i] = gradient * previousCell[i] * forget * (1 - forget);
      gates[2 * size + i] = gradient * in * (1 - candidate * candidate);
      gates[3 * size + i] = hiddenGradient[i] * squashed * out * (1 - out);
      cellGradient[i] = gradient * forget;
    }
    gates += 4 * size, previousCell += size, cell += size;
    hiddenGradient += size, cellGradient += size;
  }
}

// All of one pass, in visiting order. Only the product with the previous hidden state is inside
// the loops: the input's projection comes before, and the weights' gradients after.
struct Unrolled {
  Lstm layer;
  Segments steps;
  at::Tensor x, gates, hidden, cell, zeros;

  at::Tensor during(const at::Tensor& all, int64_t step) const {
    return all.narrow(0, steps.begin(step), steps.length(step));
  }

  // The rows of the step before that carry on into `step`.
  at::Tensor before(const at::Tensor& all, int64_t step) const {
    return step == 0 ? zeros : all.narrow(0, steps.begin(step - 1), steps.length(step));
  }

  void forward() const {
    const Multiplier recurrent = layer.recurrent.forward();
    for (int64_t step = 0; step < steps.count(); ++step) {
      if (step > 0) recurrent.addProductTo(during(gates, step), before(hidden, step));
      cellForward(floats(during(gates, step)), floats(before(cell, step)),
                  floats(during(cell, step)), floats(during(hidden, step)), steps.length(step),
                  layer.size());
    }
  }

  // Gradients of x, the input weight, the bias and the recurrent weight. Uses up `gates`.
  std::vector<at::Tensor> backward(const at::Tensor& hiddenGradient) const {
    const Multiplier recurrent = layer.recurrent.backward();
    const auto cellGradient = at::zeros_like(zeros);
    const auto previousHidden = at::empty_like(hidden);
    for (int64_t step = steps.count() - 1; step >= 0; --step) {
      cellBackward(floats(during(gates, step)), floats(before(cell, step)),
                   floats(during(cell, step)), floats(during(hiddenGradient, step)),
                   floats(cellGradient), steps.length(step), layer.size());
      if (step == 0) break;
      recurrent.addProductTo(before(hiddenGradient, step), during(gates, step));
      during(previousHidden, step).copy_(before(hidden, step));
    }
    auto gradients = layer.input.backward(gates, x);
    gradients.push_back(layer.recurrent.gradient(gates.slice(0, steps.end(0)),
                                                 previousHidden.slice(0, steps.end(0))));
    return gradients;
  }
};

// On CUDA this is LibTorch's fused cell.
LstmState portableStep(const Lstm& layer, const at::Tensor& x, const LstmState& previous) {
  const auto [hidden, cell] =
      at::lstm_cell(x, {previous.hidden, previous.cell}, layer.input.weight.matrix(),
                    layer.recurrent.matrix(), layer.input.bias, at::zeros_like(layer.input.bias));
  return {hidden, cell};
}

at::Tensor portable(const Lstm& layer, const at::Tensor& x, const LstmSchedule& schedule) {
  const Segments& steps = schedule.steps;
  std::vector<int64_t> lengths;
  for (int64_t step = 0; step < steps.count(); ++step) lengths.push_back(steps.length(step));
  const auto zeros = at::zeros({steps.longest(), layer.size()}, x.options());
  LstmState state{zeros, zeros};
  std::vector<at::Tensor> outputs;
  for (const at::Tensor& input : x.index_select(0, schedule.rows).split_with_sizes(lengths)) {
    const int64_t rows = input.size(0);
    state =
        portableStep(layer, input, {state.hidden.slice(0, 0, rows), state.cell.slice(0, 0, rows)});
    outputs.push_back(state.hidden);
  }
  return at::cat(outputs).index_select(0, schedule.positions);
}

}  // namespace

LstmSchedule::LstmSchedule(const Segments& sequences, Direction direction, at::Device device) {
  std::vector<int64_t> running(sequences.count());
  std::iota(running.begin(), running.end(), 0);
  std::stable_sort(running.begin(), running.end(),
                   [&](int64_t a, int64_t b) { return sequences.length(a) > sequences.length(b); });
  std::vector<int64_t> visited, inverse(sequences.rows());
  for (int64_t step = 0; step < sequences.longest(); ++step) {
    while (sequences.length(running.back()) <= step) running.pop_back();
    steps.append(std::ssize(running));
    for (const int64_t sequence : running) {
      const int64_t row = direction == Direction::forward ? sequences.begin(sequence) + step
                                                          : sequences.end(sequence) - 1 - step;
      inverse[row] = std::ssize(visited);
      visited.push_back(row);
    }
  }
  rows = indexTensor(visited, device);
  positions = indexTensor(inverse, device);
}

at::Tensor Lstm::operator()(const at::Tensor& x, const LstmSchedule& schedule) const {
  TORCH_CHECK(x.dim() == 2 && x.size(0) == schedule.steps.rows() && x.size(0) > 0,
              "an LSTM's input does not match its schedule");
  if (!takesFusedPath(x)) return portable(*this, x, schedule);

  const auto ordered = x.detach().index_select(0, schedule.rows);
  const Unrolled pass{*this,
                      schedule.steps,
                      ordered,
                      input.forward(ordered),
                      at::empty({x.size(0), size()}, at::kFloat),
                      at::empty({x.size(0), size()}, at::kFloat),
                      at::zeros({schedule.steps.longest(), size()}, at::kFloat)};
  pass.forward();
  return withBackward(pass.hidden.index_select(0, schedule.positions),
                      {x, input.weight.matrix(), input.bias, recurrent.matrix()},
                      [pass, schedule](const at::Tensor& gradient) {
                        auto gradients = pass.backward(gradient.index_select(0, schedule.rows));
                        gradients[0] = gradients[0].index_select(0, schedule.positions);
                        return gradients;
                      });
}

LstmState Lstm::step(const at::Tensor& x, const LstmState& previous) const {
  TORCH_CHECK(previous.cell.size(0) == x.size(0) && previous.cell.size(1) == size(),
              "an LSTM's state does not match its input");
  if (!takesFusedPath(x)) return portableStep(*this, x, previous);
  const auto gates = input.forward(x);
  recurrent.forward().addProductTo(gates, previous.hidden);
  const LstmState next{at::empty_like(previous.cell), at::empty_like(previous.cell)};
  cellForward(floats(gates), floats(previous.cell), floats(next.cell), floats(next.hidden),
              x.size(0), size());
  return next;
}

}  // namespace m2t
