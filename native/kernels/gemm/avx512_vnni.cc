#include "kernels/gemm/kernel.h"

#ifdef M2T_X86_KERNELS
#define M2T_TARGET "avx512f,avx512vnni"
#include "kernels/gemm/avx512.h"

namespace m2t::gemm {
namespace {

template <Precision Kind>
struct Integers : Avx512 {
  // In assembly, because GCC 12 copies the sums between registers around the intrinsics.
  M2T_INSTRUCTION Register add(Register sum, Register left, Register right) {
    if constexpr (Kind == Precision::int8) {
      asm("vpdpbusd %2, %1, %0" : "+v"(sum) : "v"(left), "v"(right));
    } else {
      asm("vpdpwssd %2, %1, %0" : "+v"(sum) : "v"(left), "v"(right));
    }
    return sum;
  }
  M2T_INSTRUCTION Register finish(Register sum, const Tile& tile, int row, int column) {
    auto integers = __v16si(sum);
    if constexpr (Kind == Precision::int8) {
      integers -= __v16si(_mm512_loadu_si512(tile.columnSums + column)) * 128;
    }
    return __builtin_convertvector(integers, Register) *
           (_mm512_loadu_ps(tile.columnScales + column) * tile.rowScales[row]);
  }
};

}  // namespace

const Kernel avx512Int16 = kernelOf<Integers<Precision::int16>>(Precision::int16);
const Kernel avx512Int8 =
    kernelOf<Integers<Precision::int8>>(Precision::int8, /*leftIsUnsigned=*/true);

}  // namespace m2t::gemm

#endif
