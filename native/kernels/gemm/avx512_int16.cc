#include "kernels/gemm/kernel.h"

#ifdef M2T_X86_KERNELS
#define M2T_TARGET "avx512f,avx512vnni"
#include "kernels/gemm/avx512.h"

namespace m2t::gemm {
namespace {

struct Int16 : Avx512 {
  // In assembly, because GCC 12 copies the sums between registers around the intrinsic.
  M2T_INSTRUCTION Register add(Register sum, Register left, Register right) {
    asm("vpdpwssd %2, %1, %0" : "+v"(sum) : "v"(left), "v"(right));
    return sum;
  }
  M2T_INSTRUCTION Register finish(Register sum, const Tile& tile, int row, int column) {
    return __builtin_convertvector(__v16si(sum), Register) *
           (_mm512_loadu_ps(tile.columnScales + column) * tile.rowScales[row]);
  }
};

}  // namespace

const Kernel avx512Int16 = kernelOf<Int16>(Precision::int16);

}  // namespace m2t::gemm

#endif
