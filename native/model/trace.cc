#include "model/trace.h"

#include <c10/core/InferenceMode.h>

#include <cmath>

#include "model/beam.h"

namespace m2t {
namespace {

at::Tensor onHost(const at::Tensor& tensor) { return tensor.to(at::kCPU, at::kFloat).contiguous(); }

// queries [layers, rows, width], keys [nodes, width] -> [rows, nodes].
at::Tensor meanAttention(const at::Tensor& queries, const at::Tensor& keys, int64_t heads) {
  const auto byHead = queries.unflatten(2, {heads, -1}).transpose(1, 2);
  const auto scores = byHead.matmul(keys.unflatten(1, {heads, -1}).permute({1, 2, 0}));
  return (scores / std::sqrt(byHead.size(3))).softmax(3).flatten(0, 1).mean(0);
}

}  // namespace

std::vector<Trace> traceTargets(const Network& network, Examples examples) {
  const c10::InferenceMode inference;
  Dropout none;
  const SourceBatch source = network.batch(std::move(examples));
  const Memory memory = network.encode(source, none);
  const auto [rows, targets, hidden, layerQueries] = network.decoder().follow(memory, none);
  const auto [logits, copy] = network.decoder().score(hidden, memory, rows);
  const auto joint = onHost(at::cat({logits, copy.scores}, 1).softmax(1));
  const auto queries = at::stack(layerQueries), slotNodes = source.copyNodes.cpu();
  const auto probabilities = joint.accessor<float, 2>();
  const auto nodes = slotNodes.accessor<int64_t, 2>();
  const int64_t words = logits.size(1);

  std::vector<Trace> traces(rows.count());
  for (int64_t sentence = 0; sentence < rows.count(); ++sentence) {
    Trace& trace = traces[sentence];
    const int64_t firstNode = source.nodes.begin(sentence);
    for (int64_t row = rows.begin(sentence); row < rows.end(sentence); ++row) {
      double copied = 0, most = -1;
      int64_t copiedNode = -1;
      for (int64_t slot = 0; slot < nodes.size(1) && nodes[sentence][slot] >= 0; ++slot) {
        const int64_t node = nodes[sentence][slot] - firstNode;
        if (source.examples[sentence]->copyTokens[node] != targets[row]) continue;
        const double share = probabilities[row][words + slot];
        copied += share;
        if (share > most) std::tie(most, copiedNode) = std::pair(share, node);
      }
      const double generated = targets[row] < words ? probabilities[row][targets[row]] : 0;
      requireNumbers(!std::isnan(copied + generated));
      const double total = std::max(copied + generated, leastProbability);
      trace.logProbabilities.push_back(std::log(total));
      trace.copyShares.push_back(targets[row] < words ? copied / total : 1);
      trace.copiedNodes.push_back(copiedNode);
    }
    const auto keys = memory.keysAndValues.narrow(0, firstNode, source.nodes.length(sentence));
    const auto attention =
        onHost(meanAttention(queries.narrow(1, rows.begin(sentence), rows.length(sentence)),
                             keys.chunk(2, 1)[0], network.config().attentionHeads));
    trace.attention.assign(attention.data_ptr<float>(),
                           attention.data_ptr<float>() + attention.numel());
  }
  return traces;
}

}  // namespace m2t
