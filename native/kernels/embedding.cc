#include "kernels/embedding.h"

#include "kernels/autograd.h"
#include "kernels/simd.h"

namespace m2t {
namespace {

enum class Flow { tableToRows, rowsToTable };

M2T_VECTORIZED void addAlongIds(const at::Tensor& table, const at::Tensor& rows,
                                const at::Tensor& ids, float scale, Flow flow) {
  const int64_t width = table.size(1), entries = table.size(0), features = ids.size(1);
  const int64_t* id = ids.data_ptr<int64_t>();
  float* tableData = floats(table);
  float* rowData = floats(rows);
  for (int64_t i = 0, count = ids.numel(); i < count; ++i) {
    if (id[i] < 0) continue;
    TORCH_CHECK(id[i] < entries, "an embedding id is out of range");
    float* entry = tableData + id[i] * width;
    float* row = rowData + i / features * width;
    if (flow == Flow::tableToRows) {
      addScaled(row, entry, scale, width);
    } else {
      addScaled(entry, row, scale, width);
    }
  }
}

M2T_VECTORIZED void addQuantized(const Matrix& table, const at::Tensor& rows, const at::Tensor& ids,
                                 float scale) {
  const int64_t width = rows.size(1), entries = table.values.size(0), features = ids.size(1);
  const int64_t* id = ids.data_ptr<int64_t>();
  const int8_t* values = table.values.data_ptr<int8_t>();
  const float* scales = floats(table.scales);
  float* rowData = floats(rows);
  for (int64_t i = 0, count = ids.numel(); i < count; ++i) {
    if (id[i] < 0) continue;
    TORCH_CHECK(id[i] < entries, "an embedding id is out of range");
    addScaled(rowData + i / features * width, values + id[i] * width, scale * scales[id[i]], width);
  }
}

// Sparse, since a batch names few entries, and a whole table can be a third of a network.
at::Tensor tableGradient(const at::Tensor& table, const at::Tensor& ofRows, const at::Tensor& ids,
                         float scale) {
  const auto [distinct, places] = at::_unique(ids, /*sorted=*/true, /*return_inverse=*/true);
  const auto blanks = (distinct < 0).sum().item<int64_t>();
  const auto named = distinct.slice(0, blanks);
  const auto ofNamed = at::zeros({named.size(0), table.size(1)}, at::kFloat);
  addAlongIds(ofNamed, ofRows, places - blanks, scale, Flow::rowsToTable);
  return at::_sparse_coo_tensor_unsafe(named.unsqueeze(0), ofNamed, table.sizes(),
                                       ofNamed.options().layout(at::kSparse),
                                       /*is_coalesced=*/true);
}

}  // namespace

at::Tensor sumEmbeddings(const Matrix& matrix, const at::Tensor& ids, float scale) {
  const at::Tensor& table = matrix.values;
  TORCH_CHECK(table.dim() == 2 && ids.dim() == 2 && ids.is_contiguous(),
              "sumEmbeddings takes two matrices");
  if (!matrix.isQuantized() && !takesFusedPath(table)) {
    return (at::embedding(table, ids.clamp_min(0)) * (ids >= 0).unsqueeze(2)).sum(1) * scale;
  }
  const auto out = at::zeros({ids.size(0), table.size(1)}, at::kFloat);
  if (matrix.isQuantized()) {
    addQuantized(matrix, out, ids, scale);
    return out;
  }
  addAlongIds(table, out, ids, scale, Flow::tableToRows);
  return withBackward(out, {table}, [table, ids, scale](const at::Tensor& gradient) {
    return std::vector{tableGradient(table, gradient, ids, scale)};
  });
}

}  // namespace m2t
