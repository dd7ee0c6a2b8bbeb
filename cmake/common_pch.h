#pragma once

// Precompiled only to build faster. Every file still includes what it uses.
#include <nlohmann/json.hpp>
#include <tl/expected.hpp>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <span>
