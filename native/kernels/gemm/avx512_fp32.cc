#include "kernels/gemm/kernel.h"

#ifdef M2T_X86_KERNELS
#define M2T_TARGET "avx512f"
#include "kernels/gemm/avx512.h"

namespace m2t::gemm {
namespace {

struct Fp32 : Avx512 {
  M2T_INSTRUCTION Register add(Register sum, Register left, Register right) {
    return _mm512_fmadd_ps(left, right, sum);
  }
};

}  // namespace

const Kernel avx512Fp32 = kernelOf<Fp32>(Precision::fp32);

}  // namespace m2t::gemm

#endif
