#include "kernels/graph_convolution.h"

#include "test/harness.h"
#include "test/paths.h"

namespace m2t::test {

TEST("graph convolution: values and gradients equal those of dense adjacency matrices") {
  constexpr int64_t nodes = 7, directions = 3, width = 21;
  // A cycle, a doubled edge, loops, a node that only sends, and one with no edge at all.
  const std::vector<Edge> edges{{0, 1, 0}, {1, 0, 1}, {1, 2, 0}, {2, 1, 1}, {2, 0, 0}, {0, 2, 1},
                                {4, 3, 0}, {4, 3, 0}, {3, 3, 2}, {0, 0, 2}, {5, 4, 1}};
  const auto adjacency = at::zeros({directions, nodes, nodes}, at::kDouble);
  for (const Edge& edge : edges) adjacency[edge.direction][edge.to][edge.from] += 1;

  expectSameFunction(
      {randomTensor({nodes, (directions + 1) * width}), randomTensor({nodes, width})},
      [&](const Tensors& x, const Path& path) {
        return graphConvolution(x[0], x[1], SparseGraph(edges, nodes, directions, path.device));
      },
      [&](const Tensors& x) {
        const auto blocks = x[0].view({nodes, directions + 1, width}).transpose(0, 1);
        const auto update = adjacency.bmm(blocks.slice(0, 0, directions)).sum(0).relu();
        const auto gate = blocks[directions].sigmoid();
        return gate * update + (1 - gate) * x[1];
      });
}

}  // namespace m2t::test
