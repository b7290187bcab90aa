#pragma once

#include <cstdint>

#include "kernels/precision.h"

// Matrix products on packed operands. ATen's go through MKL, which is slow on AMD processors, or
// through oneDNN, and both pack the weights again at every step of a recurrence.
//
// All precisions work on 32-bit groups: one fp32 value, two bf16 or int16, or four int8, neighbours
// along the inner dimension. A row's result never depends on other rows, or on the number of
// threads.
namespace m2t::gemm {

using Group = uint32_t;

constexpr int64_t mostTileRows = 6, mostTileColumns = 64;

// A panel of so many groups stays in the nearest caches while all the rows pass it. Integer sums
// cost more to finish, so their blocks are longer.
constexpr int64_t floatBlockGroups = 192, integerBlockGroups = 384;
// The largest int16 value for which a block's sum cannot overflow 32 bits.
constexpr int64_t int16Limit = 1672;
static_assert(2 * integerBlockGroups * int16Limit * int16Limit <= INT32_MAX);

// A tile asks for one more line of the next panel after each so many groups.
constexpr int64_t groupsForALine = 2;

// out [rows, tileColumns] = start + left [rows, groups] x panel [groups, tileColumns].
struct Tile {
  const Group* left;
  int64_t leftRowStride, leftGroupStride;
  const Group* panel;
  int64_t groups;
  const float* start;  // null for zeros
  int64_t startStride;
  float* out;
  int64_t outStride;
  const float* upcoming;
  int64_t upcomingStride;
  // For integers only.
  const float *rowScales, *columnScales;
  const int32_t* columnSums;
};

struct Kernel {
  Precision precision;
  int64_t tileRows, tileColumns;
  bool leftIsUnsigned;  // its int8 values are raised by 128
  void (*multiply)(const Tile& tile, int64_t rows);

  bool isInteger() const { return precision == Precision::int16 || precision == Precision::int8; }
  int64_t groupSize() const {
    return precision == Precision::fp32 ? 1 : precision == Precision::int8 ? 4 : 2;
  }
  int64_t groupsIn(int64_t values) const { return (values + groupSize() - 1) / groupSize(); }
};

// The fastest that this processor has and M2T_INSTRUCTIONS allows, or null if ATen is to multiply.
const Kernel* kernelFor(Precision precision);

#if defined(__x86_64__) && defined(__GNUC__)
#define M2T_X86_KERNELS
extern const Kernel avx2Fp32, avx2Int16, avx2Int8, avx512Fp32, avx512Bf16, avx512Int16, avx512Int8;
#endif

}  // namespace m2t::gemm
