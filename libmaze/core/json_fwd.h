#pragma once

#include <nlohmann/json_fwd.hpp>

namespace maze {

/// Keeps its keys in the order in which they were added, so that output reads well and diffs well.
using Json = nlohmann::ordered_json;

} // namespace maze
