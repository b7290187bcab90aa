#pragma once

#include <napi.h>

#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "model/error.h"

namespace m2t {

// Reads the properties of an argument, and names the one that has the wrong type.
class Fields {
 public:
  explicit Fields(const Napi::Value& value) {
    requireArgument(value.IsObject(), "an argument is not an object");
    object_ = value.As<Napi::Object>();
  }

  bool has(const char* key) const { return !object_.Get(key).IsUndefined(); }

  Napi::Value any(const char* key) const { return object_.Get(key); }

  std::string string(const char* key) const {
    const Napi::Value value = object_.Get(key);
    expect(value.IsString(), key, "a string");
    return value.As<Napi::String>();
  }

  double number(const char* key) const {
    const Napi::Value value = object_.Get(key);
    expect(value.IsNumber(), key, "a number");
    return value.As<Napi::Number>();
  }

  int64_t integer(const char* key) const {
    const double value = number(key);
    expect(std::abs(value) <= 0x1p53 && value == std::trunc(value), key, "an integer");
    return static_cast<int64_t>(value);
  }

  // A view of a typed array, to be copied before any other JavaScript value is read.
  template <typename Element>
  std::span<const Element> array(const char* key, napi_typedarray_type type) const {
    const Napi::Value value = object_.Get(key);
    expect(value.IsTypedArray() && value.As<Napi::TypedArray>().TypedArrayType() == type, key,
           "a typed array of the right kind");
    const auto typed = value.As<Napi::TypedArrayOf<Element>>();
    return {typed.Data(), typed.ElementLength()};
  }

 private:
  static void expect(bool holds, const char* key, const char* kind) {
    if (!holds) throw Error("NATIVE_ARGUMENT", std::string(key) + " must be " + kind);
  }

  Napi::Object object_;
};

template <typename Convert>
auto listOf(const Napi::Value& value, Convert convert) {
  requireArgument(value.IsArray(), "an argument is not an array");
  const auto array = value.As<Napi::Array>();
  std::vector<decltype(convert(value))> list;
  for (uint32_t at = 0; at < array.Length(); ++at) list.push_back(convert(array.Get(at)));
  return list;
}

}  // namespace m2t
