#pragma once

#include "kernels/gemm/tile.h"

// Each extension has a file of its own, since a processor may lack it.
namespace m2t::gemm {
namespace {

struct Avx512 {
  using Register = __m512;
  static constexpr int rows = 6, vectors = 4, lanes = 16;

  M2T_INSTRUCTION Register zero() { return _mm512_setzero_ps(); }
  M2T_INSTRUCTION Register load(const Group* from) { return _mm512_loadu_ps(from); }
  M2T_INSTRUCTION Register broadcast(int32_t bits) { return Register(_mm512_set1_epi32(bits)); }
  M2T_INSTRUCTION Register finish(Register sum, const Tile&, int, int) { return sum; }
};

}  // namespace
}  // namespace m2t::gemm
