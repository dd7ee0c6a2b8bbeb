#pragma once

#include "libmaze/gruntz/level.h"

/// What a designer means who points from one tile to another.
namespace maze::gruntz {

/// The object on a tile from which a link would start. A switch comes before any other.
std::optional<std::size_t> linkSourceAt(const Level& level, Cell tile);

struct LinkClick {
    enum class Meaning : std::uint8_t {
        Nothing,
        /// The object is where the next links start.
        ChooseSource,
        /// The object gains or loses a link to the tile.
        Link
    };

    Meaning meaning = Meaning::Nothing;
    std::size_t object = 0;

    friend bool operator==(LinkClick, LinkClick) = default;
};

/// The tile of the selected switch, if a drag between these two means the box that they span.
std::optional<Cell> switchLinkedByBox(const Level& level, std::span<const std::size_t> selected, Cell from,
                                      Cell to);

/// For a drag between two tiles, or a click if they are the same.
LinkClick interpretLinkClick(const Level& level, std::span<const std::size_t> selected, Cell from, Cell to);

} // namespace maze::gruntz
