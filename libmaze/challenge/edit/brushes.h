#pragma once

#include "libmaze/challenge/format/data_folder.h"
#include "libmaze/challenge/format/maze.h"

namespace maze::challenge {

/// Something that the palette paints onto a room or one of its walls.
struct Brush {
    enum class Kind : std::uint8_t {
        // On walls.
        Passage,
        OneWay,
        PassageType,
        Decoration,
        Chest,
        // On rooms.
        RoomType,
        Challenge,
        Challenger,
        Secret,
        Entrance,
        /// Moves the best exit there.
        Exit,
        FurtherExit
    };
    /// The value of a brush that makes up a new secret each time.
    static constexpr const char* newSecret = "*";

    Kind kind = Kind::Passage;
    /// As it stands in the file. Empty takes the thing away.
    std::string value;

    bool paintsWalls() const { return kind < Kind::RoomType; }
    friend bool operator==(const Brush&, const Brush&) = default;
};

/// What a new challenge is worth.
inline constexpr std::string_view usualPoints = "10";
/// What a new word challenge asks until it is rewritten.
inline constexpr std::string_view exampleWordQuestion = "A, B, C, ?";
inline constexpr std::string_view exampleWordAnswer = "D";

/// Leaves nothing half filled in: a chest gets a type, and a challenge an example to rewrite.
Result<void> paint(Maze& maze, const Brush& brush, std::size_t room, Direction wall, const DataFolder* data);

/// The names to offer: those of the Data folder if it has such things, else those in use and a few of our
/// own.
std::vector<std::string> namesFor(Media media, const Maze& maze, const DataFolder* data);

} // namespace maze::challenge
