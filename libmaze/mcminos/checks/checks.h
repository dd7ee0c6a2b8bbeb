#pragma once

#include "libmaze/core/level.h"
#include "libmaze/mcminos/format/source.h"

namespace maze::mcminos {

std::vector<Problem> checkLevel(const Source& source, const CheckOptions& options);

} // namespace maze::mcminos
