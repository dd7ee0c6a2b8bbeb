#pragma once

#include "libmaze/core/geometry.h"

#include <span>
#include <string>

/// The 56 entries of a room. Their labels and order are documented; their lines in the real program's files
/// are not. This is the one table to correct once such a file has been seen.
namespace maze::challenge {

inline constexpr std::size_t entryCount = 56;

/// In the documented order. An entry that each wall has is named by its north one.
enum class Entry : std::uint8_t {
    RoomType = 0,
    Passage = 1,
    LeadsTo = 2,
    ChallengeType = 9,
    Challenger,
    ChallengeText,
    WordAnswer,
    Ranges,
    AffectedByFactor,
    Formula,
    SceneIntro,
    SceneWrong,
    SceneSolved,
    SolvedStatus,
    ChallengePoints,
    RoomPoints,
    FoundStatus,
    FoundSound,
    FoundSoundTime,
    Scene,
    SceneFrequency,
    Lighting,
    Decoration1 = 28,
    Decoration2 = 32,
    SolvedDecoration = 36,
    SolvedDecorationWalls,
    ChestContents = 38,
    ChestType = 42,
    PassageType = 46,
    SecretStatus = 50,
    SecretName,
    PassagesToAdd,
    SceneSecret,
    UnlockSecret,
    WebPage
};

/// The entry of one wall. Up is north.
constexpr Entry onWall(Entry north, Direction wall) {
    const int stride = north == Entry::Passage || north == Entry::LeadsTo ? 2 : 1;
    return static_cast<Entry>(static_cast<int>(north) + (stride * static_cast<int>(wall)));
}

struct EntryInfo {
    Entry entry = Entry::RoomType;
    /// The same, or the north one for an entry of a wall.
    Entry family = Entry::RoomType;
    std::optional<Direction> wall;
    int part = 1;
    std::string label;
    std::string key;
};

std::span<const EntryInfo, entryCount> entries();
inline const EntryInfo& infoOf(Entry entry) {
    return entries()[static_cast<std::size_t>(entry)];
}
const EntryInfo* entryWithKey(std::string_view key);

/// "North" and so on, as in the files.
std::string_view wordOf(Direction wall);
std::string_view titleOfPart(int part);

} // namespace maze::challenge
