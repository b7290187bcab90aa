#include "binding/host_tensors.h"

#include <limits>

#include "binding/convert.h"
#include "binding/fields.h"

namespace m2t {
namespace {

template <typename Element, typename Source>
void copyArray(std::vector<Element>& to, std::span<const Source> from) {
  to.assign(from.begin(), from.end());
}

template <typename Element>
at::Tensor owning(std::vector<Element> values, at::IntArrayRef shape, at::ScalarType type) {
  const auto owner = std::make_shared<std::vector<Element>>(std::move(values));
  return at::from_blob(
      owner->data(), shape, [owner](void*) {}, type);
}

// Without a branch, so that the loop is vectorized.
bool areFiniteFrom(float least, const std::vector<float>& values) {
  int isWrong = 0;
  for (const float value : values)
    isWrong |= !(value >= least) | !(value <= std::numeric_limits<float>::max());
  return isWrong == 0;
}

HostTensor toHostTensor(const Napi::Value& value) {
  const Fields fields(value);
  HostTensor tensor;
  tensor.name = fields.string("name");
  copyArray(tensor.shape, fields.array<int32_t>("shape", napi_int32_array));
  const auto& shape = tensor.shape;
  requireArgument((shape.size() == 1 || shape.size() == 2) && shape.front() > 0 && shape.back() > 0,
                  "a tensor must be a vector or a matrix, and not empty");
  const int64_t size = shape.size() == 1 ? shape[0] : shape[0] * shape[1];
  if (fields.has("scales")) {
    copyArray(tensor.quantized, fields.array<int8_t>("values", napi_int8_array));
    copyArray(tensor.scales, fields.array<float>("scales", napi_float32_array));
    requireArgument(shape.size() == 2 && std::ssize(tensor.scales) == shape[0],
                    "an int8 tensor must be a matrix with a scale for each row");
  } else {
    copyArray(tensor.values, fields.array<float>("values", napi_float32_array));
  }
  requireArgument(std::ssize(tensor.values) + std::ssize(tensor.quantized) == size,
                  "a tensor's values do not fill its shape");
  return tensor;
}

}  // namespace

HostTensors toHostTensors(const Napi::Value& value) { return listOf(value, toHostTensor); }

Napi::Value toJs(Napi::Env env, const HostTensors& tensors) {
  auto array = Napi::Array::New(env);
  for (const HostTensor& tensor : tensors) {
    auto object = Napi::Object::New(env);
    object.Set("name", tensor.name);
    object.Set("shape",
               toTypedArray(env, std::vector<int32_t>(tensor.shape.begin(), tensor.shape.end())));
    object.Set("values", toTypedArray(env, tensor.values));
    array.Set(array.Length(), object);
  }
  return array;
}

NamedTensors toNamedTensors(HostTensors tensors) {
  NamedTensors named;
  const auto add = [&](const std::string& name, at::Tensor tensor) {
    if (!named.emplace(name, std::move(tensor)).second)
      throw Error("MODEL_DAMAGED", "there are two tensors called " + name);
  };
  for (HostTensor& tensor : tensors) {
    if (!areFiniteFrom(std::numeric_limits<float>::lowest(), tensor.values))
      throw Error("MODEL_DAMAGED",
                  "the tensor " + tensor.name + " holds a value that is not finite");
    if (!areFiniteFrom(0, tensor.scales))
      throw Error("MODEL_DAMAGED", "a scale of " + tensor.name + " is negative or not finite");
    if (tensor.scales.empty()) {
      add(tensor.name, owning(std::move(tensor.values), tensor.shape, at::kFloat));
    } else {
      add(tensor.name, owning(std::move(tensor.quantized), tensor.shape, at::kChar));
      add(tensor.name + ".scales",
          owning(std::move(tensor.scales), {tensor.shape[0], 1}, at::kFloat));
    }
  }
  return named;
}

HostTensors toHostTensors(const NamedTensors& tensors) {
  HostTensors copies;
  for (const auto& [name, tensor] : tensors) {
    const auto onHost = tensor.cpu().contiguous();
    const float* data = onHost.data_ptr<float>();
    copies.push_back({name, tensor.sizes().vec(), {data, data + onHost.numel()}, {}, {}});
  }
  return copies;
}

}  // namespace m2t
