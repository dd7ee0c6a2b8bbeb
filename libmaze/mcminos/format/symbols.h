#pragma once

#include <map>
#include <optional>
#include <string>

namespace maze::mcminos {

/// The game's pictures that SYMBOL can name, and how many frames each has.
const std::map<std::string, int, std::less<>>& symbolPictures();

/// A value of SYMBOL.
struct Symbol {
    std::string name;
    /// As typed; none if there is no comma.
    std::optional<std::string> frame;

    static Symbol parse(std::string_view value);
    bool isKnown() const;
    /// False if the game would crash on the frame.
    bool hasValidFrame() const;
};

} // namespace maze::mcminos
