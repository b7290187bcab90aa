#include "kernels/packed_gemm.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "kernels/simd.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define M2T_AVX2 __attribute__((target("avx2,fma")))

namespace m2t::packedGemm {
namespace {

constexpr int64_t tileRows = 6;      // 6 x 2 accumulators leave 4 of the 16 registers for operands
constexpr int64_t tileColumns = 16;  // two registers
constexpr int64_t blockInner = 320;  // a tile's rows of `left` stay in L1
constexpr int64_t blockColumns = 192;  // a block of panels stays in L2

struct Tile {
  const float* left;
  int64_t leftRowStride, leftInnerStride;
  const float* panel;
  int64_t inner;
  float* out;
  int64_t outStride;
  bool accumulate;
};

template <int Rows>
M2T_AVX2 void multiplyTile(const Tile& tile) {
  __m256 low[Rows], high[Rows];
#pragma GCC unroll 6
  for (int row = 0; row < Rows; ++row) {
    low[row] = high[row] = _mm256_setzero_ps();
    __builtin_prefetch(tile.out + row * tile.outStride);
  }
  const float* left = tile.left;
  const float* panel = tile.panel;
  const int64_t rowStride = tile.leftRowStride, innerStride = tile.leftInnerStride;
#pragma GCC unroll 4
  for (int64_t k = tile.inner; k > 0; --k, left += innerStride, panel += tileColumns) {
    const __m256 panelLow = _mm256_load_ps(panel), panelHigh = _mm256_load_ps(panel + 8);
#pragma GCC unroll 6
    for (int row = 0; row < Rows; ++row) {
      const __m256 value = _mm256_set1_ps(left[row * rowStride]);
      low[row] = _mm256_fmadd_ps(value, panelLow, low[row]);
      high[row] = _mm256_fmadd_ps(value, panelHigh, high[row]);
    }
  }
#pragma GCC unroll 6
  for (int row = 0; row < Rows; ++row) {
    float* out = tile.out + row * tile.outStride;
    _mm256_storeu_ps(out, tile.accumulate ? low[row] + _mm256_loadu_ps(out) : low[row]);
    _mm256_storeu_ps(out + 8, tile.accumulate ? high[row] + _mm256_loadu_ps(out + 8) : high[row]);
  }
}

void multiplyTile(Tile tile, int64_t rows, int64_t columns) {
  static constexpr void (*byRows[])(const Tile&) = {multiplyTile<1>, multiplyTile<2>,
                                                    multiplyTile<3>, multiplyTile<4>,
                                                    multiplyTile<5>, multiplyTile<6>};
  if (columns == tileColumns) return byRows[rows - 1](tile);

  float whole[tileRows][tileColumns];
  float* out = std::exchange(tile.out, whole[0]);
  const int64_t outStride = std::exchange(tile.outStride, tileColumns);
  const bool accumulate = std::exchange(tile.accumulate, false);
  byRows[rows - 1](tile);
  for (int64_t row = 0; row < rows; ++row, out += outStride) {
    for (int64_t column = 0; column < columns; ++column) {
      out[column] = whole[row][column] + (accumulate ? out[column] : 0);
    }
  }
}

M2T_AVX2 void transposeEightByEight(const float* from, int64_t fromStride, float* to) {
  __m256 rows[8], pairs[8];
  for (int i = 0; i < 8; ++i) rows[i] = _mm256_loadu_ps(from + i * fromStride);
  for (int i = 0; i < 8; i += 2) {
    pairs[i] = _mm256_unpacklo_ps(rows[i], rows[i + 1]);
    pairs[i + 1] = _mm256_unpackhi_ps(rows[i], rows[i + 1]);
  }
  for (int i = 0; i < 8; i += 4) {
    for (int j = 0; j < 2; ++j) {
      rows[i + 2 * j] = _mm256_shuffle_ps(pairs[i + j], pairs[i + j + 2], 0x44);
      rows[i + 2 * j + 1] = _mm256_shuffle_ps(pairs[i + j], pairs[i + j + 2], 0xEE);
    }
  }
  for (int i = 0; i < 4; ++i) {
    _mm256_store_ps(to + i * tileColumns, _mm256_permute2f128_ps(rows[i], rows[i + 4], 0x20));
    _mm256_store_ps(to + (i + 4) * tileColumns, _mm256_permute2f128_ps(rows[i], rows[i + 4], 0x31));
  }
}

// Rows [first, last) of one panel. Columns past `width` are zero.
M2T_AVX2 void packPanel(const float* from, int64_t innerStride, int64_t columnStride, int64_t first,
                        int64_t last, int64_t width, float* panel) {
  int64_t k = first;
  if (width == tileColumns && columnStride == 1) {
    for (; k < last; ++k) {
      std::memcpy(panel + k * tileColumns, from + k * innerStride, tileColumns * sizeof(float));
    }
  } else if (width == tileColumns && innerStride == 1) {
    for (; k + 8 <= last; k += 8) {
      transposeEightByEight(from + k, columnStride, panel + k * tileColumns);
      transposeEightByEight(from + k + 8 * columnStride, columnStride, panel + k * tileColumns + 8);
    }
  }
  for (; k < last; ++k) {
    for (int64_t column = 0; column < tileColumns; ++column) {
      panel[k * tileColumns + column] =
          column < width ? from[k * innerStride + column * columnStride] : 0;
    }
  }
}

// A transposed `left` has a cache line for each k; copied into tiles it reads as one stream.
void packTransposedTiles(const float* from, int64_t innerStride, int64_t rows, int64_t inner,
                         float* tiles) {
  const int64_t wholeRows = rows - rows % tileRows;
  for (int64_t k = 0; k < inner; ++k, from += innerStride, tiles += tileRows) {
    for (int64_t row = 0; row < wholeRows; row += tileRows) {
      std::memcpy(tiles + row * inner, from + row, tileRows * sizeof(float));
    }
    std::copy(from + wholeRows, from + rows, tiles + wholeRows * inner);
  }
}

}  // namespace

bool isAvailable() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"); }

at::Tensor pack(const at::Tensor& right) {
  const int64_t inner = right.size(0), columns = right.size(1);
  const int64_t innerStride = right.stride(0), columnStride = right.stride(1);
  const auto panels =
      at::empty({(columns + tileColumns - 1) / tileColumns, inner, tileColumns}, at::kFloat);
  const float* from = right.data_ptr<float>();
  float* to = floats(panels);
  // A row-major matrix is read a few rows at a time, so that each is fetched once.
  const int64_t band = columnStride == 1 ? 16 : inner;
  for (int64_t k = 0; k < inner; k += band) {
    for (int64_t column = 0; column < columns; column += tileColumns) {
      packPanel(from + column * columnStride, innerStride, columnStride, k,
                std::min(inner, k + band), std::min(tileColumns, columns - column),
                to + column * inner);
    }
  }
  return panels;
}

void multiply(const at::Tensor& left, const at::Tensor& panels, const at::Tensor& out,
              bool accumulate) {
  const int64_t rows = left.size(0), inner = left.size(1), columns = out.size(1);
  const bool transposed = left.stride(0) == 1 && left.stride(1) != 1;
  constexpr int64_t blockRows = 20 * tileRows;
  const auto tiles = at::empty({transposed ? blockRows * blockInner : 0}, at::kFloat);
  const int64_t innerBlocks = (inner + blockInner - 1) / blockInner;
  const int64_t innerStep = (inner + innerBlocks - 1) / innerBlocks;
  const float* packed = floats(panels);
  float* result = floats(out);

  for (int64_t k = 0; k < inner; k += innerStep) {
    const int64_t depth = std::min(innerStep, inner - k);
    for (int64_t firstRow = 0; firstRow < rows; firstRow += blockRows) {
      const int64_t height = std::min(blockRows, rows - firstRow);
      const float* block = left.data_ptr<float>() + firstRow * left.stride(0) + k * left.stride(1);
      int64_t rowStride = left.stride(0), innerStride = left.stride(1), tileStride = rowStride;
      if (transposed) {
        packTransposedTiles(block, innerStride, height, depth, floats(tiles));
        block = floats(tiles);
        rowStride = 1, innerStride = tileRows, tileStride = depth;
      }
      for (int64_t firstColumn = 0; firstColumn < columns; firstColumn += blockColumns) {
        const int64_t lastColumn = std::min(columns, firstColumn + blockColumns);
        for (int64_t row = 0; row < height; row += tileRows) {
          for (int64_t column = firstColumn; column < lastColumn; column += tileColumns) {
            multiplyTile(
                {block + row * tileStride, rowStride, innerStride,
                 packed + column * inner + k * tileColumns, depth,
                 result + (firstRow + row) * columns + column, columns, accumulate || k > 0},
                std::min(tileRows, height - row), std::min(tileColumns, columns - column));
          }
        }
      }
    }
  }
}

}  // namespace m2t::packedGemm

#else

namespace m2t::packedGemm {

bool isAvailable() { return false; }

at::Tensor pack(const at::Tensor&) { TORCH_CHECK(false, "the packed product needs AVX2"); }

void multiply(const at::Tensor&, const at::Tensor&, const at::Tensor&, bool) {
  TORCH_CHECK(false, "the packed product needs AVX2");
}

}  // namespace m2t::packedGemm

#endif
