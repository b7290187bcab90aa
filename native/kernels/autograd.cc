#include "kernels/autograd.h"

#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>

#include <set>

#include "kernels/rows.h"

namespace m2t {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct Recording : torch::CustomClassHolder {
  at::Tensor output;
  Backward backward;
};

struct RecordedKernel : torch::autograd::Function<RecordedKernel> {
  static at::Tensor forward(AutogradContext* context, at::TensorList /*inputs*/,
                            const c10::intrusive_ptr<Recording>& recording) {
    context->saved_data["recording"] = c10::IValue::make_capsule(recording);
    // A second handle on the data: the closure may hold the first, which would form a cycle.
    return recording->output.tensor_data();
  }

  static variable_list backward(AutogradContext* context, const variable_list& outputGradients) {
    const auto recording = c10::static_intrusive_pointer_cast<Recording>(
        context->saved_data.at("recording").toCapsule());
    // Saved activations are freed as the pass moves on, not when the whole graph goes.
    context->saved_data.clear();
    variable_list gradients = recording->backward(outputGradients[0].contiguous());
    gradients.emplace_back();  // for the `recording` argument
    return gradients;
  }
};

}  // namespace

at::Tensor withBackward(const at::Tensor& output, const std::vector<at::Tensor>& inputs,
                        Backward backward) {
  if (!at::GradMode::is_enabled()) return output;
  const auto recording = c10::make_intrusive<Recording>();
  recording->output = output;
  recording->backward = std::move(backward);
  return RecordedKernel::apply(at::TensorList(inputs), recording);
}

std::vector<at::Tensor> gradientsOf(const at::Tensor& scalar,
                                    const std::vector<at::Tensor>& inputs) {
  auto gradients = torch::autograd::grad({scalar}, inputs, {}, /*retain_graph=*/false,
                                         /*create_graph=*/false, /*allow_unused=*/true);
  std::set<void*> seen;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (!gradients[i].defined()) gradients[i] = zerosLike(inputs[i]);
    if (gradients[i].is_sparse()) continue;
    gradients[i] = gradients[i].contiguous();
    // The terms of a sum are handed one tensor.
    if (!seen.insert(gradients[i].data_ptr()).second) gradients[i] = gradients[i].clone();
  }
  return gradients;
}

}  // namespace m2t
