#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace m2t {

// A failure that the caller can mend. `code` is one of the API's stable error codes.
class Error : public std::runtime_error {
 public:
  Error(std::string code, const std::string& message)
      : std::runtime_error(message), code(std::move(code)) {}

  std::string code;
};

inline void requireArgument(bool holds, const char* expectation) {
  if (!holds) throw Error("NATIVE_ARGUMENT", expectation);
}

}  // namespace m2t
