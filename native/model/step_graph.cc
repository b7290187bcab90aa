#include "model/step_graph.h"

#include <cstdlib>

#ifdef M2T_CUDA_GRAPHS
#include <ATen/cuda/CUDAGraph.h>
#include <c10/core/StreamGuard.h>
#include <c10/cuda/CUDAStream.h>
#endif

namespace m2t {

#ifdef M2T_CUDA_GRAPHS
namespace {

void replayAsGraph(at::Device device, const std::function<void()>& step,
                   const std::function<bool(int64_t)>& isOver) {
  // The default stream cannot be recorded. cuBLAS keeps a workspace for each stream, so one serves.
  static const c10::Stream stream = c10::cuda::getStreamFromPool(false, device.index());
  c10::cuda::getCurrentCUDAStream(device.index()).unwrap().synchronize();
  const c10::StreamGuard guard(stream);
  step();  // also sets up what libraries set up at their first call
  stream.synchronize();

  // A new pool for each graph would never be reused, so each search's graph keeps the last one's
  // alive and shares it. Searches take turns, and at exit CUDA may be gone before static objects.
  static auto& last = *new std::unique_ptr<at::cuda::CUDAGraph>;
  auto graph = std::make_unique<at::cuda::CUDAGraph>();
  graph->capture_begin(last ? last->pool() : at::cuda::MempoolId_t{0, 0});
  try {
    step();
  } catch (...) {
    try {
      graph->capture_end();
    } catch (const c10::Error&) {
      // A spoilt recording fails to end too, but only the first error names the operation.
    }
    throw;
  }
  graph->capture_end();
  last = std::move(graph);
  for (int64_t steps = 1; !isOver(steps); ++steps) last->replay();
  stream.synchronize();
}

}  // namespace

bool hasCudaGraphs() { return std::getenv("M2T_NO_CUDA_GRAPHS") == nullptr; }
#else
bool hasCudaGraphs() { return false; }
#endif

void repeatStep([[maybe_unused]] at::Device device, const std::function<void()>& step,
                const std::function<bool(int64_t)>& isOver) {
#ifdef M2T_CUDA_GRAPHS
  if (device.is_cuda() && hasCudaGraphs()) return replayAsGraph(device, step, isOver);
#endif
  for (int64_t steps = 0; !isOver(steps); ++steps) step();
}

}  // namespace m2t
