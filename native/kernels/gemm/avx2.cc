#include "kernels/gemm/kernel.h"

#ifdef M2T_X86_KERNELS
#define M2T_TARGET "avx2,fma"
#include "kernels/gemm/tile.h"

namespace m2t::gemm {
namespace {

struct Avx2 {
  using Register = __m256i;
  static constexpr int vectors = 2, lanes = 8;

  M2T_INSTRUCTION Register zero() { return _mm256_setzero_si256(); }
  M2T_INSTRUCTION Register broadcast(int32_t bits) { return _mm256_set1_epi32(bits); }
  M2T_INSTRUCTION Register load(const Group* from) {
    return _mm256_loadu_si256(reinterpret_cast<const Register*>(from));
  }
};

struct Fp32 : Avx2 {
  static constexpr int rows = 6;

  M2T_INSTRUCTION Register add(Register sum, Register left, Register right) {
    return Register(_mm256_fmadd_ps(__m256(left), __m256(right), __m256(sum)));
  }
  M2T_INSTRUCTION __m256 finish(Register sum, const Tile&, int, int) { return __m256(sum); }
};

struct Integers : Avx2 {
  M2T_INSTRUCTION __m256 finish(Register sum, const Tile& tile, int row, int column) {
    return _mm256_cvtepi32_ps(sum) *
           (_mm256_loadu_ps(tile.columnScales + column) * tile.rowScales[row]);
  }
};

struct Int16 : Integers {
  static constexpr int rows = 6;

  // In assembly, because GCC 12 regroups the intrinsics' sums and runs out of registers.
  M2T_INSTRUCTION Register add(Register sum, Register left, Register right) {
    Register products;
    asm("vpmaddwd %3, %2, %1\n\tvpaddd %1, %0, %0"
        : "+x"(sum), "=&x"(products)
        : "x"(left), "x"(right));
    return sum;
  }
};

struct Int8 : Integers {
  static constexpr int rows = 4;

  // One factor must be unsigned. With its sign moved to the other, a pair's sum fits in 16 bits.
  M2T_INSTRUCTION Register add(Register sum, Register left, Register right) {
    const Register pairs =
        _mm256_maddubs_epi16(_mm256_abs_epi8(left), _mm256_sign_epi8(right, left));
    return _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
  }
};

}  // namespace

const Kernel avx2Fp32 = kernelOf<Fp32>(Precision::fp32);
const Kernel avx2Int16 = kernelOf<Int16>(Precision::int16);
const Kernel avx2Int8 = kernelOf<Int8>(Precision::int8);

}  // namespace m2t::gemm

#endif
