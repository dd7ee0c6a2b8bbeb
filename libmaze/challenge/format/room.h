#pragma once

#include "libmaze/challenge/format/layout.h"
#include "libmaze/challenge/format/numbers.h"
#include "libmaze/challenge/format/values.h"

namespace maze::challenge {

/// A room's file, with its entries located. It never changes: an edit makes another.
class RoomFile {
public:
    /// Without `lines`, no layout fits the file, and it is never rewritten.
    RoomFile(LineFile file, std::optional<LineMap> lines) : file_(std::move(file)), lines_(lines) {}

    const LineFile& file() const { return file_; }
    const std::optional<LineMap>& lines() const { return lines_; }
    bool has(Entry entry) const { return lineOf(entry) > 0; }
    /// From 1; 0 if the entry was not located.
    int lineOf(Entry entry) const { return lines_ ? (*lines_)[static_cast<std::size_t>(entry)] + 1 : 0; }
    /// The whole line. Empty if the entry was not located.
    std::string_view raw(Entry entry) const;
    std::string_view operator[](Entry entry) const { return stripped(raw(entry)); }

    Door door(Direction wall) const { return doorOf((*this)[onWall(Entry::Passage, wall)]); }
    /// None also where there is no passage.
    std::optional<RoomNumber> target(Direction wall) const;
    ChallengeKind challenge() const { return challengeKindOf((*this)[Entry::ChallengeType]); }
    NumberChallenge numberChallenge() const;
    /// The name of the secret that lies here; empty if none does.
    std::string_view keptSecret() const;

    using Values = std::vector<std::pair<Entry, std::string>>;
    /// Of several values for one entry, the last counts.
    Result<RoomFile> with(const Values& values) const;
    /// With every value blank but the room type and the program's own two records.
    RoomFile blanked() const;
    Values values() const;

    /// How many blank lines follow the last value's line.
    int blankLinesAtEnd() const;
    RoomFile withBlankLinesAtEnd() const;

private:
    LineFile file_;
    std::optional<LineMap> lines_;
};

/// An empty room in Mazewright's own layout.
const RoomFile& defaultRoom();

} // namespace maze::challenge
