#include "kernels/team.h"

#include <c10/util/ScopeExit.h>

#include <algorithm>
#include <thread>

namespace m2t {
namespace {

constexpr int64_t fewestValuesToShare = 4096;
// A loop this long is dealt out piece by piece, so that no thread waits for a slower one.
constexpr int64_t fewestValuesToDeal = 1 << 20, piecesForEach = 8;
constexpr int spinsBeforeYielding = 2000;

thread_local Team* ledTeam = nullptr;

template <typename Condition>
void spinUntil(Condition isMet) {
  for (int spins = 0; !isMet(); spins += spins < spinsBeforeYielding) {
    if (spins == spinsBeforeYielding) std::this_thread::yield();
#if defined(__x86_64__) && defined(__GNUC__)
    __builtin_ia32_pause();
#endif
  }
}

}  // namespace

void Team::lead(c10::function_ref<void()> job) {
  ledTeam = size() > 1 ? this : nullptr;
  const auto dismiss = c10::make_scope_exit([&] {
    ledTeam = nullptr;
    over_ = true;
  });
  job();
}

void Team::help(int64_t member) {
  for (uint64_t seen = 0; !over_; tryPart(member, seen = loop_)) {
    spinUntil([&] { return over_ || loop_ != seen; });
  }
}

void Team::tryPart(int64_t member, uint64_t loop) {
  // Every loop's parts are all taken before the next starts, so a late helper fails here.
  uint64_t previous = loop - 1;
  if (!seats_[member].taken.compare_exchange_strong(previous, loop)) return;
  (*part_)(count_ * member / size(), count_ * (member + 1) / size());
  --unfinished_;
}

void Team::share(int64_t count, Part part) {
  part_ = &part;
  count_ = count;
  unfinished_ = size();
  const uint64_t loop = ++loop_;
  for (int64_t member = 0; member < size(); ++member) tryPart(member, loop);
  spinUntil([&] { return unfinished_ == 0; });
}

void parallelFor(int64_t count, int64_t values, Part part) {
  if (ledTeam == nullptr || count < 2 || values < fewestValuesToShare) return part(0, count);
  if (values < fewestValuesToDeal) return ledTeam->share(count, part);
  const int64_t piece = std::max<int64_t>(1, count / (piecesForEach * ledTeam->size()));
  std::atomic<int64_t> next = 0;
  ledTeam->share(ledTeam->size(), [&](int64_t, int64_t) {
    for (int64_t begin = 0; (begin = next.fetch_add(piece)) < count;)
      part(begin, std::min(count, begin + piece));
  });
}

}  // namespace m2t
