#include "model/source_batch.h"

#include <algorithm>

namespace m2t {

SourceBatch::SourceBatch(Examples batch, const NetworkConfig& config, at::Device device)
    : examples(std::move(batch)), tokenCount(config.wordCount) {
  int64_t slots = 1;
  for (const Example* example : examples) {
    const auto& tokens = example->copyTokens;
    slots =
        std::max<int64_t>(slots, example->nodes() - std::count(tokens.begin(), tokens.end(), -1));
  }

  std::vector<int64_t> symbolIds, wordIds, slotNodes, slotTokens;
  std::vector<Edge> edges;
  for (const Example* example : examples) {
    const auto first = static_cast<int32_t>(nodes.rows());
    nodes.append(example->nodes());
    symbolIds.insert(symbolIds.end(), example->symbols.begin(), example->symbols.end());
    for (const Edge& edge : example->edges) {
      edges.push_back({first + edge.from, first + edge.to, edge.direction});
    }
    for (int64_t node = 0; node < example->nodes(); ++node) {
      const int64_t id = example->copyTokens[node];
      wordIds.push_back(id < config.wordCount ? id : -1);
      if (id < 0) continue;
      slotNodes.push_back(first + node);
      slotTokens.push_back(id);
      tokenCount = std::max(tokenCount, id + 1);
    }
    slotNodes.resize(nodes.count() * slots, -1);
    slotTokens.resize(nodes.count() * slots, -1);
  }

  graph = SparseGraph(edges, nodes.rows(), config.edgeDirections, device);
  symbols = indexTensor(symbolIds, device).view({-1, config.nodeFeatures});
  words = indexTensor(wordIds, device).view({-1, 1});
  copyNodes = indexTensor(slotNodes, device).view({-1, slots});
  copyTokens = indexTensor(slotTokens, device).view({-1, slots});
}

}  // namespace m2t
