#include "kernels/segments.h"

#include <algorithm>

namespace m2t {

at::Tensor indexTensor(const std::vector<int64_t>& values, at::Device device) {
  return at::tensor(at::IntArrayRef(values), at::kLong).to(device);
}

void Segments::append(int64_t length) {
  offsets_.push_back(rows() + length);
  longest_ = std::max(longest_, length);
}

at::Tensor Segments::pad(const at::Tensor& flat) const {
  std::vector<int64_t> sources(count() * longest_, 0);
  for (int64_t segment = 0; segment < count(); ++segment) {
    for (int64_t i = 0; i < length(segment); ++i) {
      sources[segment * longest_ + i] = begin(segment) + i;
    }
  }
  return flat.index_select(0, indexTensor(sources, flat.device())).view({count(), longest_, -1});
}

at::Tensor Segments::unpad(const at::Tensor& padded) const {
  std::vector<int64_t> sources;
  for (int64_t segment = 0; segment < count(); ++segment) {
    for (int64_t i = 0; i < length(segment); ++i) sources.push_back(segment * longest_ + i);
  }
  return padded.flatten(0, 1).index_select(0, indexTensor(sources, padded.device()));
}

at::Tensor Segments::paddingMask(at::Device device) const {
  const auto lengths = indexTensor(offsets_, device).diff();
  return at::arange(longest_, lengths.options()).unsqueeze(0) >= lengths.unsqueeze(1);
}

at::Tensor Segments::owners(at::Device device) const {
  std::vector<int64_t> segments;
  for (int64_t segment = 0; segment < count(); ++segment) segments.resize(end(segment), segment);
  return indexTensor(segments, device);
}

}  // namespace m2t
