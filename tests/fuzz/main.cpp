#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace {

const fuzz::Target& chosenTarget() {
    const char* const name = std::getenv("MAZEWRIGHT_FUZZ_TARGET");
    const auto targets = fuzz::targets();
    const auto found = std::ranges::find(targets, name != nullptr ? name : "", &fuzz::Target::name);
    if (found == targets.end()) {
        std::cerr << "Set MAZEWRIGHT_FUZZ_TARGET to one of:";
        for (const fuzz::Target& target : targets) {
            std::cerr << ' ' << target.name;
        }
        std::cerr << '\n';
        std::_Exit(2);
    }
    return *found;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const fuzz::Target& target = chosenTarget();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
