#pragma once

#include <ATen/ATen.h>

#include <vector>

namespace m2t {

struct Edge {
  int32_t from, to, direction;
};

// The edges of a whole batch as one disjoint graph, in compressed sparse rows by receiving node.
struct SparseGraph {
  SparseGraph() = default;
  SparseGraph(const std::vector<Edge>& edges, int64_t nodes, int64_t directions, at::Device device);

  int64_t directions = 0;
  at::Tensor offsets;    // [nodes + 1], on the host
  at::Tensor receivers;  // [edges]
  // [edges]: from * (directions + 1) + direction, the sender's block in `projected` below.
  at::Tensor messages;
};

// A relational graph convolution with a highway gate (Wang and Bos, equation 3).
//   projected [nodes, (directions + 1) * width]: each node's message for every direction, W h + b,
//     and then its gate's logit, all from one matrix product
//   carried [nodes, width]: the layer's input
// Returns gate * relu(sum of incoming messages) + (1 - gate) * carried, as [nodes, width].
at::Tensor graphConvolution(const at::Tensor& projected, const at::Tensor& carried,
                            const SparseGraph& graph);

}  // namespace m2t
