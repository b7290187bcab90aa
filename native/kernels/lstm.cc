#include "kernels/lstm.h"

#include <algorithm>
#include <numeric>

#include "kernels/autograd.h"
#include "kernels/rows.h"
#include "kernels/simd.h"
#include "kernels/team.h"

namespace m2t {
namespace {

// One row, whose gate logits are a sum of two parts. It keeps nothing for a backward pass.
M2T_VECTORIZED void cellFromParts(const float* first, const float* second,
                                  const float* previousCell, float* cell, float* hidden,
                                  int64_t size) {
  const auto logit = [&](int64_t gate, int64_t i) {
    return first[gate * size + i] + second[gate * size + i];
  };
#pragma omp simd
  for (int64_t i = 0; i < size; ++i) {
    cell[i] = fastSigmoid(logit(1, i)) * previousCell[i] +
              fastSigmoid(logit(0, i)) * fastTanh(logit(2, i));
    hidden[i] = fastSigmoid(logit(3, i)) * fastTanh(cell[i]);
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
    return all.narrow(0, steps.begin(step - 1), steps.length(step));
  }

  float* rowsOf(const at::Tensor& all, int64_t step) const {
    return step < 0 ? floats(zeros) : floats(all) + steps.begin(step) * all.size(1);
  }

  void forward() const {
    const Multiplier recurrent = layer.recurrent.forward(Weight::Use::often);
    for (int64_t step = 0; step < steps.count(); ++step) {
      if (step > 0) recurrent.addProductTo(during(gates, step), before(hidden, step));
      advanceCells(rowsOf(gates, step), rowsOf(cell, step - 1), rowsOf(cell, step),
                   rowsOf(hidden, step), steps.length(step), layer.size());
    }
  }

  // Gradients of x, the input weight, the bias and the recurrent weight. Uses up `gates`, and
  // `cellGradient`, which is that of each sequence's last cell.
  std::vector<at::Tensor> backward(const at::Tensor& hiddenGradient,
                                   const at::Tensor& cellGradient) const {
    const Multiplier recurrent = layer.recurrent.backward(Weight::Use::often);
    const auto previousHidden = at::empty_like(hidden);
    for (int64_t step = steps.count() - 1; step >= 0; --step) {
      reverseCells(rowsOf(gates, step), rowsOf(cell, step - 1), rowsOf(cell, step),
                   rowsOf(hiddenGradient, step), floats(cellGradient), steps.length(step),
                   layer.size());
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

at::Tensor portable(const Lstm& layer, const at::Tensor& x, const LstmSchedule& schedule,
                    bool withLastCells) {
  const Segments& steps = schedule.steps;
  std::vector<int64_t> lengths;
  for (int64_t step = 0; step < steps.count(); ++step) lengths.push_back(steps.length(step));
  const auto zeros = at::zeros({steps.longest(), layer.size()}, x.options());
  LstmState state{zeros, zeros};
  std::vector<at::Tensor> outputs, cells;
  const auto recur = layer.recurrent.portableProduct();
  for (const at::Tensor& input :
       layer.input(x.index_select(0, schedule.rows)).split_with_sizes(lengths)) {
    const int64_t rows = input.size(0);
    state =
        portableCell(input, recur(state.hidden.slice(0, 0, rows)), state.cell.slice(0, 0, rows));
    outputs.push_back(state.hidden);
    cells.push_back(state.cell);
  }
  const auto hidden = at::cat(outputs).index_select(0, schedule.positions);
  return withLastCells ? at::cat({hidden, at::cat(cells).index_select(0, schedule.ends)}) : hidden;
}

// The hidden states, and below them the last cells, since a kernel has one output.
at::Tensor unroll(const Lstm& layer, const at::Tensor& x, const LstmSchedule& schedule,
                  bool withLastCells) {
  TORCH_CHECK(x.dim() == 2 && x.size(0) == schedule.steps.rows() && x.size(0) > 0,
              "an LSTM's input does not match its schedule");
  if (!takesFusedPath(x)) return portable(layer, x, schedule, withLastCells);

  const auto ordered = gatherRows(x.contiguous(), schedule.rows);
  const Unrolled pass{layer,
                      schedule.steps,
                      ordered,
                      layer.input.forward(ordered),
                      at::empty({x.size(0), layer.size()}, at::kFloat),
                      at::empty({x.size(0), layer.size()}, at::kFloat),
                      at::zeros({schedule.steps.longest(), layer.size()}, at::kFloat)};
  pass.forward();
  auto out = gatherRows(pass.hidden, schedule.positions);
  if (withLastCells) out = at::cat({out, gatherRows(pass.cell, schedule.ends)});
  if (!layer.recurrent.trained().defined()) return out;
  const auto differentiate = [pass, schedule, withLastCells](const at::Tensor& gradient) {
    const auto ofLastCells = withLastCells ? gatherRows(gradient.slice(0, schedule.steps.rows()),
                                                        indexTensor(schedule.order, at::kCPU))
                                           : at::zeros_like(pass.zeros);
    auto gradients = pass.backward(gatherRows(gradient, schedule.rows), ofLastCells);
    gradients[0] = gatherRows(gradients[0], schedule.positions);
    return gradients;
  };
  return withBackward(
      out, {x, layer.input.weight.trained(), layer.input.bias, layer.recurrent.trained()},
      differentiate);
}

}  // namespace

LstmSchedule::LstmSchedule(const Segments& sequences, Direction direction, const Feed& feed)
    : order(sequences.count()) {
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int64_t a, int64_t b) { return sequences.length(a) > sequences.length(b); });
  std::vector<int64_t> running = order, visited, inverse(sequences.rows()), last(sequences.count());
  for (int64_t step = 0; step < sequences.longest(); ++step) {
    while (sequences.length(running.back()) <= step) running.pop_back();
    steps.append(std::ssize(running));
    for (const int64_t sequence : running) {
      // Padding comes last in both directions, where it changes no row that is used.
      const int64_t used = sequences.used(sequence);
      const bool isMirrored = direction == Direction::backward && step < used;
      const int64_t row = sequences.begin(sequence) + (isMirrored ? used - 1 - step : step);
      inverse[row] = std::ssize(visited);
      if (step < used) last[sequence] = inverse[row];
      visited.push_back(row);
    }
  }
  rows = feed(visited);
  positions = feed(inverse);
  ends = feed(last);
}

at::Tensor Lstm::operator()(const at::Tensor& x, const LstmSchedule& schedule) const {
  return unroll(*this, x, schedule, /*withLastCells=*/false);
}

Lstm::Reading Lstm::read(const at::Tensor& x, const LstmSchedule& schedule) const {
  const auto parts = unroll(*this, x, schedule, /*withLastCells=*/true)
                         .split_with_sizes({x.size(0), schedule.ends.size(0)});
  const auto lastRows = schedule.rows.index_select(0, schedule.ends);
  return {parts[0], {parts[0].index_select(0, lastRows), parts[1]}};
}

LstmState Lstm::step(const at::Tensor& x, const LstmState& previous) const {
  TORCH_CHECK(previous.cell.size(0) == x.size(0) && previous.cell.size(1) == size(),
              "an LSTM's state does not match its input");
  return portableCell(input.forward(x),
                      recurrent.forward(Weight::Use::once).multiply(previous.hidden),
                      previous.cell);
}

LstmState Lstm::branch(const std::vector<const float*>& projections, const LstmState& previous,
                       const std::vector<int64_t>& parents) const {
  const int64_t rows = std::ssize(projections), width = size();
  TORCH_CHECK(std::ssize(parents) == rows, "an LSTM's rows lack parents");
  std::vector<int64_t> distinct = parents;
  std::ranges::sort(distinct);
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  const auto recurred =
      recurrent.forward(Weight::Use::once).multiply(chosenRows(previous.hidden, distinct));
  const LstmState next{at::empty({rows, width}, at::kFloat), at::empty({rows, width}, at::kFloat)};
  const float *fromHidden = floats(recurred), *cells = floats(previous.cell);
  float *cell = floats(next.cell), *hidden = floats(next.hidden);
  parallelFor(rows, 4 * rows * width, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      const int64_t parent = parents[row];
      const int64_t place = std::ranges::lower_bound(distinct, parent) - distinct.begin();
      cellFromParts(projections[row], fromHidden + 4 * width * place, cells + width * parent,
                    cell + width * row, hidden + width * row, width);
    }
  });
  return next;
}

}  // namespace m2t
