#include "kernels/gemm/kernel.h"

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace m2t::gemm {
namespace {

enum class InstructionSet { portable, avx2, avx512 };

InstructionSet limitInEnvironment() {
  const char* value = std::getenv("M2T_INSTRUCTIONS");
  const std::string name = value == nullptr ? "" : value;
  if (name == "portable") return InstructionSet::portable;
  if (name == "avx2") return InstructionSet::avx2;
  if (name == "avx512" || name.empty()) return InstructionSet::avx512;
  throw std::invalid_argument("M2T_INSTRUCTIONS must be portable, avx2 or avx512");
}

}  // namespace

const Kernel* kernelFor([[maybe_unused]] Precision precision) {
  [[maybe_unused]] static const InstructionSet limit = limitInEnvironment();
#ifdef M2T_X86_KERNELS
  if (limit >= InstructionSet::avx512 && __builtin_cpu_supports("avx512f")) {
    if (precision == Precision::fp32) return &avx512Fp32;
    if (precision == Precision::bf16 && __builtin_cpu_supports("avx512bf16")) return &avx512Bf16;
    if (precision == Precision::int8 && __builtin_cpu_supports("avx512vnni")) return &avx512Int8;
    if (precision == Precision::int16 && __builtin_cpu_supports("avx512vnni")) return &avx512Int16;
  }
  if (limit >= InstructionSet::avx2 && __builtin_cpu_supports("avx2") &&
      __builtin_cpu_supports("fma")) {
    if (precision == Precision::fp32) return &avx2Fp32;
    if (precision == Precision::int16) return &avx2Int16;
    if (precision == Precision::int8) return &avx2Int8;
  }
#endif
  return nullptr;
}

}  // namespace m2t::gemm
