#include "model/thread_pool.h"

#include <ATen/ATen.h>
#include <ATen/Parallel.h>

#include <algorithm>
#include <utility>

namespace m2t {

namespace {

std::exception_ptr failureOf(const std::function<void()>& work) {
  try {
    work();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

}  // namespace

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void ThreadPool::run(int64_t count, int64_t threads, const Task& task) {
  runBeside(count, threads, task, [] {});
}

void ThreadPool::runBeside(int64_t count, int64_t threads, const Task& task,
                           const std::function<void()>& own) {
  const std::lock_guard turn(turn_);
  std::unique_lock lock(mutex_);
  allowedWorkers_ = std::min(count, threads);
  while (std::ssize(workers_) < allowedWorkers_) {
    workers_.emplace_back(&ThreadPool::work, this, std::ssize(workers_));
  }
  task_ = &task;
  count_ = unfinished_ = count;
  next_ = 0;
  lock.unlock();
  wake_.notify_all();
  const std::exception_ptr failure = failureOf(own);
  lock.lock();
  if (failure) failure_ = failure;
  done_.wait(lock, [&] { return unfinished_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::work(int64_t worker) {
  std::unique_lock lock(mutex_);
  at::set_num_threads(1);
  // Probabilities and moments decay into denormals, which some processors take very slowly.
  at::Context::setFlushDenormal(true);
  while (true) {
    wake_.wait(lock, [&] { return stopping_ || (worker < allowedWorkers_ && next_ < count_); });
    if (stopping_) return;
    const int64_t index = next_++;
    lock.unlock();
    std::exception_ptr failure = failureOf([&] { (*task_)(index); });
    lock.lock();
    if (!failure_) failure_ = std::move(failure);
    if (--unfinished_ == 0) done_.notify_one();
  }
}

}  // namespace m2t
