#include "libmaze/challenge/format/room.h"

#include <map>

namespace maze::challenge {

std::string_view RoomFile::raw(Entry entry) const {
    const auto line = static_cast<std::size_t>(lineOf(entry));
    return line > 0 && line <= file_.size() ? std::string_view(file_[line - 1]) : std::string_view();
}

std::optional<RoomNumber> RoomFile::target(Direction wall) const {
    return door(wall) == Door::None ? std::nullopt : roomNumberOf((*this)[onWall(Entry::LeadsTo, wall)]);
}

NumberChallenge RoomFile::numberChallenge() const {
    return {(*this)[Entry::ChallengeText], (*this)[Entry::Ranges], (*this)[Entry::AffectedByFactor],
            (*this)[Entry::Formula]};
}

std::string_view RoomFile::keptSecret() const {
    return sameWord((*this)[Entry::SecretStatus], "Here") ? (*this)[Entry::SecretName] : std::string_view();
}

Result<RoomFile> RoomFile::with(const Values& values) const {
    std::map<std::size_t, std::string> edits;
    for (const auto& [entry, value] : values) {
        auto text = storable(value);
        if (!text) {
            return fail(text.error());
        }
        if (!has(entry) && !text->empty()) {
            return fail(lines_
                            ? Text::tr("This room's file has no line for \"%1\".").arg(infoOf(entry).label)
                            : Text::tr("This room's layout was not recognised, so it is never rewritten."));
        }
        const auto line = static_cast<std::size_t>(lineOf(entry) - 1);
        if (*text != raw(entry) || edits.contains(line)) {
            edits[line] = std::move(*text);
        }
    }
    if (edits.empty()) {
        return *this;
    }
    return file_.with({edits.begin(), edits.end()}).map([&](LineFile file) {
        return RoomFile(std::move(file), lines_);
    });
}

RoomFile RoomFile::blanked() const {
    Values blanks;
    for (const EntryInfo& info : entries()) {
        if (info.entry != Entry::RoomType && info.entry != Entry::SolvedStatus &&
            info.entry != Entry::FoundStatus) {
            blanks.emplace_back(info.entry, "");
        }
    }
    return with(blanks).value_or(defaultRoom());
}

RoomFile::Values RoomFile::values() const {
    Values all;
    for (const EntryInfo& info : entries()) {
        all.emplace_back(info.entry, (*this)[info.entry]);
    }
    return all;
}

int RoomFile::blankLinesAtEnd() const {
    const int lastValue = lines_ ? std::ranges::max(*lines_) : notLocated;
    int count = 0;
    for (auto line = static_cast<int>(file_.size()) - 1;
         line > lastValue && file_.isBlank(static_cast<std::size_t>(line)); --line) {
        ++count;
    }
    return count;
}

RoomFile RoomFile::withBlankLinesAtEnd() const {
    RoomFile room = *this;
    while (room.blankLinesAtEnd() < 2) {
        room.file_ = room.file_.spliced(room.file_.size(), 0, std::array{std::string()}).value();
    }
    return room;
}

const RoomFile& defaultRoom() {
    static const RoomFile room = [] {
        LineFile file(defaultRoomBytes());
        const LineMap lines = fitsOf(file).front().value().lines;
        return RoomFile(std::move(file), lines);
    }();
    return room;
}

} // namespace maze::challenge
