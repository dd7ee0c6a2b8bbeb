#pragma once

#include <span>
#include <string_view>

/// What the fuzzer does with an input. The tests do the same with the inputs that once showed a fault.
namespace fuzz {

struct Target {
    std::string_view name;
    /// Returns whether the input could be read. Throws if it breaks one of the library's promises.
    bool (*run)(std::string_view input);
};

std::span<const Target> targets();

} // namespace fuzz
