#pragma once

#include <napi.h>

#include <string>
#include <vector>

#include "model/parameters.h"

namespace m2t {

// A tensor on its way between JavaScript and the engine thread: fp32 `values`, or int8 `quantized`
// with one of `scales` for each row.
struct HostTensor {
  std::string name;
  std::vector<int64_t> shape;
  std::vector<float> values;
  std::vector<int8_t> quantized;
  std::vector<float> scales;
};

using HostTensors = std::vector<HostTensor>;

// On the JavaScript thread.
HostTensors toHostTensors(const Napi::Value& value);
Napi::Value toJs(Napi::Env env, const HostTensors& tensors);

// On the engine thread.
NamedTensors toNamedTensors(HostTensors tensors);
HostTensors toHostTensors(const NamedTensors& tensors);

}  // namespace m2t
