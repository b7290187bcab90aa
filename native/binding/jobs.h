#pragma once

#include <napi.h>

#include <functional>

#include "model/thread_pool.h"

namespace m2t {

// Builds a job's result. It runs on the JavaScript thread, and holds no tensor.
using Reply = std::function<Napi::Value(Napi::Env)>;
// Runs on the engine thread, and touches no JavaScript value.
using Job = std::function<Reply()>;

// Calls `prepare` now to copy the arguments, and runs the job that it returns on the engine thread.
// Whatever either throws rejects the promise with an error that has a `code`.
Napi::Promise runJob(Napi::Env env, const std::function<Job()>& prepare);

// The threads that a job may spread its work over.
ThreadPool& computePool();

}  // namespace m2t
