#pragma once

#include <napi.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.h"

namespace m2t {

// Node-API's own conversions would turn NaN into 0, cut a fraction off, and wrap a large number.
inline bool isInteger(const Napi::Value& value, double largest = 0x1p53) {
  if (!value.IsNumber()) return false;
  const double number = value.As<Napi::Number>();
  return std::abs(number) <= largest && number == std::trunc(number);
}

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

  // The first of the choices if the property is left out.
  std::string choice(const char* key, std::initializer_list<std::string_view> choices) const {
    const std::string chosen = has(key) ? string(key) : std::string(*choices.begin());
    expect(std::ranges::count(choices, chosen) > 0, key, "a known choice");
    return chosen;
  }

  double number(const char* key) const {
    const Napi::Value value = object_.Get(key);
    expect(value.IsNumber(), key, "a number");
    return value.As<Napi::Number>();
  }

  int64_t integer(const char* key) const {
    const Napi::Value value = object_.Get(key);
    expect(isInteger(value), key, "an integer");
    return value.As<Napi::Number>().Int64Value();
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
  // Read once, since a getter can lengthen the array. The longest list is a vocabulary.
  const uint32_t length = array.Length();
  requireArgument(length <= 1 << 24, "an array is too long");
  std::vector<decltype(convert(value))> list;
  for (uint32_t at = 0; at < length; ++at) list.push_back(convert(array.Get(at)));
  return list;
}

}  // namespace m2t
