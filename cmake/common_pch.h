#pragma once

// Precompiled only to build faster. Every file still includes what it uses. The JSON library is left out,
// since g++ would instantiate its templates again for every file, which takes longer than most files do
// themselves.
#include "libmaze/core/level.h"
#include "libmaze/core/tile_map.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <span>
