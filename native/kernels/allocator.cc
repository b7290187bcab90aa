#include "kernels/allocator.h"

// AddressSanitizer sees the bounds and the lifetime only of what it has allocated itself.
#if defined(__linux__) && !defined(M2T_SANITIZE)
#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/alloc_cpu.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <mutex>

namespace m2t {
namespace {

constexpr size_t smallestBlock = size_t{64} << 10, pageSize = size_t{64} << 10, granule = 4096;

// One range of addresses, as large as the machine's memory, of which the smallest gap that fits is
// used. Only pages that have been touched count as memory.
class Arena final : public c10::Allocator {
 public:
  static Arena& instance() {
    static auto& arena = *new Arena;  // tensors may outlive static objects
    return arena;
  }

  c10::DataPtr allocate(size_t size) override {
    void* data = size < smallestBlock ? nullptr : take((size + granule - 1) / granule * granule);
    if (data == nullptr) data = c10::alloc_cpu(size);
    return {data, data, &put, c10::Device(c10::kCPU)};
  }

  // oneDNN frees its buffers through this.
  c10::DeleterFnPtr raw_deleter() const override { return &put; }

  void copy_data(void* to, const void* from, size_t size) const override {
    default_copy_data(to, from, size);
  }

  void release() {
    const std::lock_guard lock(mutex_);
    for (const auto& [start, size] : free_) {
      const size_t skipped = -reinterpret_cast<uintptr_t>(start) % pageSize;
      if (size > skipped)
        madvise(start + skipped, (size - skipped) / pageSize * pageSize, MADV_DONTNEED);
    }
  }

 private:
  Arena() {
    const auto size = static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) return;
    madvise(start, size, MADV_HUGEPAGE);
    start_ = static_cast<char*>(start), end_ = start_ + size;
    free_[start_] = size;
  }

  void* take(size_t size) {
    const std::lock_guard lock(mutex_);
    auto best = free_.end();
    for (auto each = free_.begin(); each != free_.end(); ++each) {
      if (each->second >= size && (best == free_.end() || each->second < best->second)) best = each;
    }
    if (best == free_.end()) return nullptr;
    const auto [start, room] = *best;
    free_.erase(best);
    if (room > size) free_[start + size] = room - size;
    used_[start] = size;
    return start;
  }

  static void put(void* data) {
    Arena& self = instance();
    if (data < self.start_ || data >= self.end_) return c10::free_cpu(data);
    const std::lock_guard lock(self.mutex_);
    auto block = self.free_.insert(self.used_.extract(static_cast<char*>(data))).position;
    self.joinToNext(block);
    if (block != self.free_.begin()) self.joinToNext(std::prev(block));
  }

  void joinToNext(std::map<char*, size_t>::iterator block) {
    const auto next = std::next(block);
    if (next == free_.end() || block->first + block->second != next->first) return;
    block->second += next->second;
    free_.erase(next);
  }

  char *start_ = nullptr, *end_ = nullptr;
  std::mutex mutex_;
  std::map<char*, size_t> free_, used_;
};

}  // namespace

void cacheLargeBlocks() { c10::SetCPUAllocator(&Arena::instance(), /*priority=*/1); }

void releaseCachedBlocks() { Arena::instance().release(); }

}  // namespace m2t

#else

void m2t::cacheLargeBlocks() {}
void m2t::releaseCachedBlocks() {}

#endif
