#pragma once

#include <napi.h>

#include <vector>

#include "model/guided_beam.h"
#include "model/trace.h"

// The arguments of a guided search, and the result of a trace.
namespace m2t {

GuidedOptions toGuidedOptions(const Napi::Value& value);
std::vector<Guidance> toGuidance(const Napi::Value& value);

Napi::Value toJs(Napi::Env env, const std::vector<Trace>& traces);

}  // namespace m2t
