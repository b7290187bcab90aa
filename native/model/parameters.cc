#include "model/parameters.h"

#include <cmath>

#include "model/error.h"

namespace m2t {

ParameterScope ParameterScope::operator/(const std::string& name) const {
  ParameterScope inner = *this;
  inner.prefix_ += name + '.';
  return inner;
}

Matrix ParameterScope::take(const char* name, std::vector<int64_t> shape, double mean,
                            double deviation) const {
  return supplier_({prefix_ + name, std::move(shape), mean,
                    isPlain_ ? 0.1 / std::sqrt(3) : deviation, isPlain_});
}

Matrix ParameterScope::embeddings(int64_t entries, int64_t width) const {
  return take("weight", {entries, width}, 0, 1 / std::sqrt(width));
}

Linear ParameterScope::linear(int64_t in, int64_t out, double gain) const {
  return tiedLinear(take("weight", {out, in}, 0, gain / std::sqrt(in)));
}

Linear ParameterScope::tiedLinear(const Matrix& matrix) const {
  return {Weight(matrix, precision_), take("bias", {matrix.values.size(0)}, 0, 0).values};
}

Weight ParameterScope::weight(const char* name, int64_t in, int64_t out) const {
  return {take(name, {out, in}, 0, 1 / std::sqrt(in)), precision_};
}

Lstm ParameterScope::lstm(int64_t in, int64_t size, int64_t fed) const {
  Linear input = linear(in, 4 * size);
  // PyTorch's LSTM adds two biases, so SGD moves their sum twice as fast.
  if (isPlain_) input.bias = input.bias + take("recurrentBias", {4 * size}, 0, 0).values;
  return {input, weight("recurrent", fed + size, 4 * size)};
}

LayerNorm ParameterScope::layerNorm(int64_t width) const {
  if (isPlain_) return {};
  return {take("gain", {width}, 1, 0).values, take("bias", {width}, 0, 0).values};
}

const at::Tensor& findTensor(const NamedTensors& tensors, const std::string& name,
                             at::IntArrayRef shape) {
  const auto found = tensors.find(name);
  if (found == tensors.end()) throw Error("MODEL_DAMAGED", "the tensor " + name + " is missing");
  if (found->second.sizes() != shape) {
    throw Error("MODEL_DAMAGED", c10::str("the tensor ", name, " has the shape ",
                                          found->second.sizes(), " instead of ", shape));
  }
  return found->second;
}

}  // namespace m2t
