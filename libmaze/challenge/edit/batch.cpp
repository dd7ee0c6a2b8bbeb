#include "libmaze/challenge/edit/batch.h"

#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/format/arrangement.h"
#include "libmaze/challenge/format/folder.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {

const RoomFile& Batch::newRoomFile() {
    if (!newRoomFile_) {
        newRoomFile_ = maze_.newRoomFile();
    }
    return *newRoomFile_;
}

std::size_t Batch::valueWidth() {
    if (!valueWidth_) {
        valueWidth_ = maze_.valueWidth();
    }
    return *valueWidth_;
}

Result<std::size_t> Batch::addRoom(Cell position, std::optional<RoomNumber> number) {
    if (maze_.rooms().size() >= mostRooms || !mapRoom.contains(position)) {
        return fail(Text::tr("The maze has no room for another room."));
    }
    if (!taken_) {
        taken_ = takenCells(maze_);
    }
    const Cell cell = freeCellNear(position, *taken_);
    taken_->insert(cell);
    return maze_.add(number ? *number : maze_.nextNumber(), newRoomFile(), cell);
}

Result<void> Batch::join(std::size_t from, Direction wall, std::size_t to, std::optional<Direction> back) {
    const auto open = [&](std::size_t room, Direction side, std::size_t target) {
        const Door door = maze_.rooms()[room]->door(side);
        return setValues(
            maze_, room,
            {{onWall(Entry::Passage, side), std::string(wordOf(door == Door::None ? Door::Open : door))},
             {onWall(Entry::LeadsTo, side), padded(maze_.rooms()[target].number, valueWidth())}});
    };
    return open(from, wall, to).and_then([&] {
        const Direction side = back.value_or(opposite(wall));
        const Room& target = maze_.rooms()[to];
        return target->lines() && target->door(side) == Door::None &&
                       (back || !wayBack(maze_.rooms()[from], wall, target))
                   ? open(to, side, from)
                   : Result<void>();
    });
}

Result<void> Batch::setSetting(SideFile file, std::string_view key, std::string_view value) {
    const Settings& settings = maze_.settings(file);
    // Which lines a new secret has is known only once it is written.
    const bool isNew = file == SideFile::Secrets && !added_.empty() && settings.find(key) == nullptr;
    return (isNew ? settings.lineFor(value) : settings.lineFor(key, value)).map([&](std::string line) {
        values_[file][std::string(key)] = std::move(line);
    });
}

Result<void> Batch::checkSecretName(std::string_view name) {
    if (!secretLines_) {
        secretLines_.emplace();
        const LineFile& file = maze_.settings(SideFile::Secrets).file();
        for (std::size_t line = 0; line < file.size(); ++line) {
            secretLines_->insert(folded(stripped(file[line])));
        }
    }
    if (secretLines_->contains(folded(stripped(name)))) {
        return fail(Text::tr("Secrets.txt already has a line \"%1\", and the program finds a secret by "
                             "searching for its name.")
                        .arg(excerpt(name)));
    }
    return {};
}

Result<std::size_t> Batch::addSecret(std::string_view name) {
    const Settings& secrets = maze_.settings(SideFile::Secrets);
    return checkSecretName(name).and_then([&] { return secrets.lineFor(name); }).map([&](std::string line) {
        const std::size_t index = secrets.count() + added_.size();
        added_.insert(folded(line));
        secretLines_->insert(folded(line));
        values_[SideFile::Secrets][secretKey(index)] = std::move(line);
        return index;
    });
}

Result<void> Batch::renameSecret(std::size_t index, std::string_view name) {
    const std::string_view old = maze_.settings(SideFile::Secrets)[secretKey(index)];
    return (sameWord(name, old) ? Result<void>() : checkSecretName(name))
        .and_then([&] { return setSetting(SideFile::Secrets, secretKey(index), name); })
        .map([&] {
            if (secretLines_) {
                secretLines_->insert(folded(stripped(name)));
            }
            // Of two secrets with one name, the rooms mean the first.
            if (const Secret* const first = maze_.findSecret(old);
                first != nullptr && first->index == index) {
                renamed_[folded(old)] = name;
            }
        });
}

bool Batch::hasSecret(std::string_view name) const {
    return maze_.findSecret(name) != nullptr || added_.contains(folded(name));
}

Result<void> Batch::write(SideFile file) {
    const Settings& old = maze_.settings(file);
    const Settings::Values& values = values_.at(file);
    const auto fill = [&](const Settings& grown) { return grown.with(values); };
    const bool grows = file == SideFile::Secrets && !added_.empty();
    return (grows ? old.grown(added_.size()).and_then(fill) : fill(old)).map([&](Settings settings) {
        maze_.setSettings(file, std::move(settings));
    });
}

Result<void> Batch::renameInRooms() {
    for (std::size_t room = 0; room < maze_.rooms().size(); ++room) {
        RoomFile::Values values;
        for (const Entry entry : {Entry::SecretName, Entry::UnlockSecret}) {
            if (const auto found = renamed_.find(folded(maze_.rooms()[room][entry]));
                found != renamed_.end()) {
                values.emplace_back(entry, found->second);
            }
        }
        if (values.empty()) {
            continue;
        }
        if (auto set = setValues(maze_, room, values); !set) {
            return set;
        }
    }
    return {};
}

Result<void> Batch::finish() {
    for (const auto& [file, values] : values_) {
        if (auto written = write(file); !written) {
            return written;
        }
    }
    return renamed_.empty() ? Result<void>() : renameInRooms();
}

} // namespace maze::challenge
