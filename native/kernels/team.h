#pragma once

#include <c10/util/FunctionRef.h>

#include <atomic>
#include <cstdint>
#include <vector>

namespace m2t {

// Does the items [begin, end) of a loop. It must not throw.
using Part = c10::function_ref<void(int64_t begin, int64_t end)>;

// Threads that share each operation of one job, for a job that cannot be split by sentence.
//
// An operation takes microseconds, so helpers spin between them. Each always gets the same part of
// a loop, whose weights then stay in its own cache. The leader does any part that has not been
// taken, so a helper that the system has put aside holds nothing up.
class Team {
 public:
  explicit Team(int64_t size) : seats_(size) {}

  // Member 0 runs `job`. The others help with its loops until it ends.
  void lead(c10::function_ref<void()> job);
  void help(int64_t member);

  int64_t size() const { return std::ssize(seats_); }
  void share(int64_t count, Part part);

 private:
  struct alignas(64) Seat {
    std::atomic<uint64_t> taken{0};  // the last loop whose part somebody has started
  };

  void tryPart(int64_t member, uint64_t loop);

  std::vector<Seat> seats_;
  alignas(64) std::atomic<uint64_t> loop_{0};
  std::atomic<bool> over_{false};
  const Part* part_ = nullptr;
  int64_t count_ = 0;
  alignas(64) std::atomic<int64_t> unfinished_{0};
};

// Runs a loop, with this thread's team if it leads one and the loop touches enough values.
void parallelFor(int64_t count, int64_t values, Part part);

}  // namespace m2t
