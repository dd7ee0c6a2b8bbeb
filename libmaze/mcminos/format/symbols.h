#pragma once

#include "libmaze/core/field.h"
#include <map>
#include <optional>
#include <string>

namespace maze::mcminos {

/// The game's pictures that SYMBOL can name, and how many frames each has.
const std::map<std::string, int, std::less<>>& symbolPictures();

/// Those that are worth choosing from, by plain name and with the likest of our pictures.
std::vector<Choice> symbolChoices();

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
