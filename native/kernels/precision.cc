#include "kernels/precision.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include <cpuid.h>
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

namespace m2t {

bool processorHasBf16() {
#if defined(__x86_64__) && defined(__GNUC__)
  constexpr unsigned avx512Bf16 = 1U << 5;
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  return __builtin_cpu_supports("avx512f") && __get_cpuid_count(7, 1, &eax, &ebx, &ecx, &edx) &&
         (eax & avx512Bf16) != 0;
#elif defined(__aarch64__) && defined(__linux__)
  constexpr unsigned long hwcap2Bf16 = 1UL << 14;
  return (getauxval(AT_HWCAP2) & hwcap2Bf16) != 0;
#else
  return false;
#endif
}

}  // namespace m2t
