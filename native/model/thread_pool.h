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
// This network's operations are too small to split across cores one by one. Work is split once
// instead, by sentence, so that threads meet once a step and sleep rather than spin meanwhile.
class ThreadPool {
 public:
  using Task = std::function<void(int64_t index)>;

  ~ThreadPool();

  // Runs task(0) to task(count - 1) on at most `threads` threads, waits for all, and rethrows the
  // first failure. Callers take turns.
  void run(int64_t count, int64_t threads, const Task& task);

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
