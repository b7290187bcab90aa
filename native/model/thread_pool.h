#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace m2t {

// Threads that each run LibTorch on one core.
//
// Where it can be, work is split once, by sentence, so that threads meet once a step and sleep
// meanwhile. Otherwise they form a Team.
class ThreadPool {
 public:
  using Task = std::function<void(int64_t index)>;

  ~ThreadPool();

  // Runs task(0) to task(count - 1) on at most `threads` threads, waits for all, and rethrows the
  // first failure. Callers take turns.
  void run(int64_t count, int64_t threads, const Task& task);

  // The same, while the caller does `own`, which is spared the time that waking a thread takes.
  void runBeside(int64_t count, int64_t threads, const Task& task,
                 const std::function<void()>& own);

 private:
  void work(int64_t worker);

  std::mutex turn_, mutex_;
  std::condition_variable wake_, done_;
  std::vector<std::thread> workers_;
  const Task* task_ = nullptr;
  int64_t count_ = 0, next_ = 0, unfinished_ = 0, allowedWorkers_ = 0;
  std::exception_ptr failure_;
  bool stopping_ = false;
};

}  // namespace m2t
