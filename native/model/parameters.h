#pragma once

#include <ATen/ATen.h>

#include <functional>
#include <map>
#include <string>

#include "kernels/layer_norm.h"
#include "kernels/linear.h"
#include "kernels/lstm.h"

namespace m2t {

using NamedTensors = std::map<std::string, at::Tensor>;

// What a layer asks for, and the distribution that a new parameter is drawn from.
struct ParameterSpec {
  std::string name;
  std::vector<int64_t> shape;
  double mean, deviation;
  bool isUniform;  // or else normal
};

// Hands layers their parameters by name. Layers own no storage, so one definition of the network
// serves to create weights, to check loaded ones, and to give each thread a trainable view.
class ParameterScope {
 public:
  using Supplier = std::function<Matrix(const ParameterSpec&)>;

  // Plain layers are the paper's: none is normalised, and all values start between -0.1 and 0.1.
  ParameterScope(Supplier supplier, Precision precision, bool isPlain = false)
      : supplier_(std::move(supplier)), precision_(precision), isPlain_(isPlain) {}

  // The scope whose names begin with `name` and a dot.
  ParameterScope operator/(const std::string& name) const;
  ParameterScope operator/(int64_t index) const { return *this / std::to_string(index); }

  // [entries, width], with rows of about unit length.
  Matrix embeddings(int64_t entries, int64_t width) const;
  // `gain` scales the initial weights, which otherwise keep the variance of the input.
  Linear linear(int64_t in, int64_t out, double gain = 1) const;
  // A layer that multiplies by an existing matrix, with a bias of its own.
  Linear tiedLinear(const Matrix& matrix) const;
  // A matrix without a bias.
  Weight weight(const char* name, int64_t in, int64_t out) const;
  // Beside its last hidden state, it reads `fed` more values of the step before.
  Lstm lstm(int64_t in, int64_t size, int64_t fed = 0) const;
  LayerNorm layerNorm(int64_t width) const;

 private:
  Matrix take(const char* name, std::vector<int64_t> shape, double mean, double deviation) const;

  Supplier supplier_;
  Precision precision_;
  bool isPlain_;
  std::string prefix_;
};

// The tensor of that name and shape, or an error that says which is missing or wrong.
const at::Tensor& findTensor(const NamedTensors& tensors, const std::string& name,
                             at::IntArrayRef shape);

}  // namespace m2t
