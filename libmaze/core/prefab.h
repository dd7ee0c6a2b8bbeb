#pragma once

#include "libmaze/core/fragment.h"

namespace maze {

inline constexpr std::string_view prefabSuffix = ".prefab.json";
inline constexpr std::size_t largestPrefab = std::size_t{8} << 20U;

/// A piece of a level that is kept under a name. Its file is described in docs/prefabs.md.
struct Prefab {
    std::string name;
    /// What it does; it may be empty.
    std::string about;
    Fragment piece;
};

Bytes jsonFormOf(const Prefab& prefab);
Result<Prefab> readPrefab(std::string_view jsonForm);

} // namespace maze
