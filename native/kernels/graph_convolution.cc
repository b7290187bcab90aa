#include "kernels/graph_convolution.h"

#include <numeric>

#include "kernels/autograd.h"
#include "kernels/segments.h"
#include "kernels/simd.h"

namespace m2t {
namespace {

struct Activations {
  at::Tensor update, gate;  // [nodes, width], after relu and sigmoid
};

M2T_VECTORIZED void forward(const SparseGraph& graph, const float* projected, const float* carried,
                            const Activations& saved, float* out) {
  const int64_t nodes = saved.update.size(0), width = saved.update.size(1);
  const int64_t* offsets = graph.offsets.data_ptr<int64_t>();
  const int64_t* messages = graph.messages.data_ptr<int64_t>();
  float* update = floats(saved.update);
  float* gate = floats(saved.gate);
  for (int64_t node = 0; node < nodes; ++node) {
    std::fill_n(update, width, 0.0F);
    for (int64_t edge = offsets[node]; edge < offsets[node + 1]; ++edge) {
      addScaled(update, projected + messages[edge] * width, 1, width);
    }
    const float* gateLogit = projected + ((node + 1) * (graph.directions + 1) - 1) * width;
#pragma omp simd
    for (int64_t i = 0; i < width; ++i) {
      update[i] = update[i] < 0 ? 0 : update[i];
      gate[i] = fastSigmoid(gateLogit[i]);
      out[i] = carried[i] + gate[i] * (update[i] - carried[i]);
    }
    update += width, gate += width, carried += width, out += width;
  }
}

M2T_VECTORIZED void backward(const SparseGraph& graph, const float* gradient, const float* carried,
                             const Activations& saved, float* projectedGradient,
                             float* carriedGradient) {
  const int64_t nodes = saved.update.size(0), width = saved.update.size(1);
  const int64_t* offsets = graph.offsets.data_ptr<int64_t>();
  const int64_t* messages = graph.messages.data_ptr<int64_t>();
  const float* update = floats(saved.update);
  const float* gate = floats(saved.gate);
  std::vector<float> buffer(width);
  float* sumGradient = buffer.data();
  for (int64_t node = 0; node < nodes; ++node) {
    float* gateGradient = projectedGradient + ((node + 1) * (graph.directions + 1) - 1) * width;
#pragma omp simd
    for (int64_t i = 0; i < width; ++i) {
      const float gated = gradient[i] * gate[i];
      sumGradient[i] = update[i] > 0 ? gated : 0;
      gateGradient[i] = gated * (1 - gate[i]) * (update[i] - carried[i]);
      carriedGradient[i] = gradient[i] - gated;
    }
    for (int64_t edge = offsets[node]; edge < offsets[node + 1]; ++edge) {
      addScaled(projectedGradient + messages[edge] * width, sumGradient, 1, width);
    }
    gradient += width, update += width, gate += width, carried += width, carriedGradient += width;
  }
}

at::Tensor portable(const at::Tensor& projected, const at::Tensor& carried,
                    const SparseGraph& graph) {
  const int64_t width = carried.size(1);
  const auto sent = projected.view({-1, width}).index_select(0, graph.messages);
  const auto update = at::zeros_like(carried).index_add(0, graph.receivers, sent).relu();
  return at::lerp(carried, update, projected.slice(1, graph.directions * width).sigmoid());
}

}  // namespace

SparseGraph::SparseGraph(const std::vector<Edge>& edges, int64_t nodes, int64_t directions,
                         at::Device device)
    : directions(directions) {
  std::vector<int64_t> starts(nodes + 1, 0), to(edges.size()), blocks(edges.size());
  for (const Edge& edge : edges) ++starts[edge.to + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  offsets = indexTensor(starts, at::kCPU);
  for (const Edge& edge : edges) {
    const int64_t slot = starts[edge.to]++;
    to[slot] = edge.to;
    blocks[slot] = edge.from * (directions + 1) + edge.direction;
  }
  receivers = indexTensor(to, device);
  messages = indexTensor(blocks, device);
}

at::Tensor graphConvolution(const at::Tensor& projected, const at::Tensor& carried,
                            const SparseGraph& graph) {
  TORCH_CHECK(projected.size(0) == carried.size(0) &&
                  graph.offsets.size(0) == carried.size(0) + 1 &&
                  projected.size(1) == (graph.directions + 1) * carried.size(1),
              "graphConvolution's shapes do not match its graph");
  if (!takesFusedPath(carried)) return portable(projected, carried, graph);

  const auto blank = [&] { return at::empty(carried.sizes(), at::kFloat); };
  const Activations saved{blank(), blank()};
  const auto out = blank();
  forward(graph, floats(projected), floats(carried), saved, floats(out));
  return withBackward(
      out, {projected, carried},
      [graph, saved, carried, shape = projected.sizes().vec()](const at::Tensor& gradient) {
        const auto projectedGradient = at::zeros(shape, at::kFloat);
        const auto carriedGradient = at::empty_like(gradient);
        backward(graph, floats(gradient), floats(carried), saved, floats(projectedGradient),
                 floats(carriedGradient));
        return std::vector{projectedGradient, carriedGradient};
      });
}

}  // namespace m2t
