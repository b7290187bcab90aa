#include "kernels/feeding_lstm.h"

#include "kernels/attention.h"
#include "kernels/attention_head.h"
#include "kernels/autograd.h"
#include "kernels/rows.h"
#include "kernels/team.h"

namespace m2t {
namespace {

M2T_VECTORIZED void attend(const AttentionHead& head, const float* query, const float* keys,
                           float* weights, float* context) {
  head.forward(query, keys, weights, context);
}

M2T_VECTORIZED void attendBackward(const AttentionHead& head, const float* query, const float* keys,
                                   const float* weights, const float* context,
                                   const float* gradient, float* queryGradient,
                                   float* keyGradient) {
  head.backward(query, keys, weights, context, gradient, queryGradient, keyGradient);
}

// Leaves the slope of the output in place of `combined`.
M2T_VECTORIZED void squash(float* combined, const float* context, const float* keep, float* output,
                           int64_t width) {
#pragma omp simd
  for (int64_t i = 0; i < width; ++i) {
    const float squashed = fastTanh(combined[i] + context[i]);
    output[i] = keep[i] * squashed;
    combined[i] = keep[i] * (1 - squashed * squashed);
  }
}

// Leaves the gradient of what was squashed in place of `slope`.
M2T_VECTORIZED void squashBackward(float* slope, const float* gradient, const float* fedGradient,
                                   int64_t width) {
#pragma omp simd
  for (int64_t i = 0; i < width; ++i) slope[i] *= gradient[i] + fedGradient[i];
}

// All of one pass, in visiting order. The weights' gradients are one product each, after the loop.
struct FeedingPass {
  FeedingLstm layer;
  LstmSchedule schedule;
  Attended attended;
  at::Tensor x, keep;
  LstmState start;

  int64_t width = x.size(1);
  at::Tensor gates = layer.lstm.input.forward(x);
  // What the recurrent weight read: [rows, 2 * width].
  at::Tensor carried = at::zeros({x.size(0), 2 * width}, at::kFloat);
  at::Tensor weights = at::empty({x.size(0), attended.nodes.longest()}, at::kFloat);
  at::Tensor hidden = blank(), cell = blank(), context = blank(), output = blank();
  at::Tensor slope = blank().zero_();

  at::Tensor blank() const { return at::empty({x.size(0), width}, at::kFloat); }

  at::Tensor during(const at::Tensor& all, int64_t step) const {
    return all.narrow(0, schedule.steps.begin(step), schedule.steps.length(step));
  }

  float* row(const at::Tensor& all, int64_t step, int64_t seat = 0) const {
    return floats(all) + (schedule.steps.begin(step) + seat) * all.size(1);
  }

  const float* cellBefore(int64_t step) const {
    return step == 0 ? floats(start.cell) : row(cell, step - 1);
  }

  AttentionHead headOf(int64_t seat) const {
    return {width, attended.nodes.length(schedule.order[seat]), 2 * width, 1};
  }

  float* keysOf(const at::Tensor& all, int64_t seat) const {
    return floats(all) + attended.nodes.begin(schedule.order[seat]) * 2 * width;
  }

  void forEachSeat(int64_t step, c10::function_ref<void(int64_t)> work) const {
    const int64_t seats = schedule.steps.length(step);
    parallelFor(seats, seats * width * attended.nodes.longest(), [&](int64_t begin, int64_t end) {
      for (int64_t seat = begin; seat < end; ++seat) work(seat);
    });
  }

  void forward() const {
    const Segments& steps = schedule.steps;
    const Multiplier recurrent = layer.lstm.recurrent.forward(Weight::Use::often),
                     combine = layer.combine.forward(Weight::Use::often);
    during(carried, 0).narrow(1, width, width).copy_(start.hidden);
    for (int64_t step = 0; step < steps.count(); ++step) {
      recurrent.addProductTo(during(gates, step), during(carried, step));
      advanceCells(row(gates, step), cellBefore(step), row(cell, step), row(hidden, step),
                   steps.length(step), width);
      combine.addProductTo(during(slope, step), during(hidden, step));
      forEachSeat(step, [&](int64_t seat) {
        const auto own = [&](const at::Tensor& all) { return row(all, step, seat); };
        attend(headOf(seat), own(hidden), keysOf(attended.keysAndValues, seat), own(weights),
               own(context));
        squash(own(slope), own(context), own(keep), own(output), width);
        if (step + 1 == steps.count() || seat >= steps.length(step + 1)) return;
        std::copy_n(own(hidden), width,
                    std::copy_n(own(output), width, row(carried, step + 1, seat)));
      });
    }
  }

  // Gradients of x, the input weight, its bias, the recurrent weight, `combine`, the first h and
  // cell, and the keys and values. Uses up `gates` and `slope`.
  std::vector<at::Tensor> backward(const at::Tensor& outputGradient) const {
    const Multiplier recurrent = layer.lstm.recurrent.backward(Weight::Use::often),
                     combine = layer.combine.backward(Weight::Use::often);
    const auto ofCarried = at::zeros({start.cell.size(0), 2 * width}, at::kFloat);
    const auto ofCell = zerosLike(start.cell), ofHidden = zerosLike(start.hidden),
               ofMemory = zerosLike(attended.keysAndValues);
    for (int64_t step = schedule.steps.count() - 1; step >= 0; --step) {
      const int64_t seats = schedule.steps.length(step);
      forEachSeat(step, [&](int64_t seat) {
        const auto own = [&](const at::Tensor& all) { return row(all, step, seat); };
        float *fromNext = row(ofCarried, 0, seat), *toHidden = row(ofHidden, 0, seat);
        squashBackward(own(slope), own(outputGradient), fromNext, width);
        std::copy_n(fromNext + width, width, toHidden);
        std::fill_n(fromNext, 2 * width, 0.0F);
        attendBackward(headOf(seat), own(hidden), keysOf(attended.keysAndValues, seat),
                       own(weights), own(context), own(slope), toHidden, keysOf(ofMemory, seat));
      });
      combine.addProductTo(ofHidden.narrow(0, 0, seats), during(slope, step));
      reverseCells(row(gates, step), cellBefore(step), row(cell, step), floats(ofHidden),
                   floats(ofCell), seats, width);
      recurrent.addProductTo(ofCarried.narrow(0, 0, seats), during(gates, step));
    }
    auto gradients = layer.lstm.input.backward(gates, x);
    gradients.insert(
        gradients.end(),
        {layer.lstm.recurrent.gradient(gates, carried), layer.combine.gradient(slope, hidden),
         ofCarried.narrow(1, width, width).contiguous(), ofCell, ofMemory});
    return gradients;
  }
};

FeedingLstm::Result portable(const FeedingLstm& layer, const at::Tensor& x, const at::Tensor& keep,
                             const LstmState& start, const Attended& attended,
                             const Segments& rows) {
  const auto recur = layer.lstm.recurrent.portableProduct(),
             combine = layer.combine.portableProduct();
  const auto inputs = rows.pad(layer.lstm.input(x)).transpose(0, 1).contiguous().unbind(),
             keeps = rows.pad(keep).unbind(1);
  const Segments oneEach(rows.count(), 1);
  LstmState state = start;
  std::vector<at::Tensor> outputs, hiddens;
  at::Tensor output = at::zeros_like(start.hidden);
  for (size_t step = 0; step < inputs.size(); ++step) {
    state = portableCell(inputs[step], recur(at::cat({output, state.hidden}, 1)), state.cell);
    const auto context =
        attention(state.hidden, oneEach, attended.keysAndValues, attended.nodes, 1, 1);
    outputs.push_back(output = (context + combine(state.hidden)).tanh() * keeps[step]);
    hiddens.push_back(state.hidden.detach());
  }
  return {rows.unpad(at::stack(outputs, 1)), rows.unpad(at::stack(hiddens, 1))};
}

}  // namespace

FeedingLstm::Result FeedingLstm::operator()(const at::Tensor& x, const at::Tensor& keep,
                                            const LstmState& start, const Attended& attended,
                                            const Segments& rows,
                                            const LstmSchedule& schedule) const {
  const int64_t width = lstm.size();
  TORCH_CHECK(x.size(0) == rows.rows() && x.size(1) == width && keep.sizes() == x.sizes() &&
                  start.cell.size(0) == rows.count() && start.cell.size(1) == width &&
                  start.hidden.sizes() == start.cell.sizes() &&
                  attended.nodes.count() == rows.count() &&
                  attended.keysAndValues.size(0) == attended.nodes.rows() &&
                  attended.keysAndValues.size(1) == 2 * width,
              "a feeding LSTM's shapes do not match");
  if (!takesFusedPath(x)) return portable(*this, x, keep, start, attended, rows);

  const auto order = indexTensor(schedule.order, at::kCPU);
  const FeedingPass pass{*this,
                         schedule,
                         attended,
                         gatherRows(x, schedule.rows),
                         gatherRows(keep, schedule.rows),
                         {gatherRows(start.hidden, order), gatherRows(start.cell, order)}};
  pass.forward();
  const auto output = gatherRows(pass.output, schedule.positions),
             hidden = gatherRows(pass.hidden, schedule.positions);
  if (!combine.trained().defined()) return {output, hidden};
  const auto differentiate = [pass, order](const at::Tensor& gradient) {
    auto gradients = pass.backward(gatherRows(gradient, pass.schedule.rows));
    gradients[0] = gatherRows(gradients[0], pass.schedule.positions);
    for (const int ofStart : {5, 6})
      gradients[ofStart] = gatherRows(gradients[ofStart], order.argsort());
    return gradients;
  };
  return {withBackward(output,
                       {x, lstm.input.weight.trained(), lstm.input.bias, lstm.recurrent.trained(),
                        combine.trained(), start.hidden, start.cell, attended.keysAndValues},
                       differentiate),
          hidden};
}

at::Tensor FeedingLstm::outputFor(const at::Tensor& hidden, const Segments& rows,
                                  const at::Tensor& keysAndValues, const Segments& nodes) const {
  const auto sum = attention(hidden, rows, keysAndValues, nodes, 1, 1);
  combine.forward(Weight::Use::once).addProductTo(sum, hidden);
  return sum.tanh_();
}

}  // namespace m2t
