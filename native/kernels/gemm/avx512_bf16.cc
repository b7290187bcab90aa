#include "kernels/gemm/kernel.h"

#ifdef M2T_X86_KERNELS
#define M2T_TARGET "avx512f,avx512bf16"
#include "kernels/gemm/avx512.h"

namespace m2t::gemm {
namespace {

struct Bf16 : Avx512 {
  M2T_INSTRUCTION Register add(Register sum, Register left, Register right) {
    return _mm512_dpbf16_ps(sum, __m512bh(left), __m512bh(right));
  }
};

}  // namespace

const Kernel avx512Bf16 = kernelOf<Bf16>(Precision::bf16);

}  // namespace m2t::gemm

#endif
