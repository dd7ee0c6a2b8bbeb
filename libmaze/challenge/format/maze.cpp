#include "libmaze/challenge/format/maze.h"

#include "libmaze/challenge/format/arrangement.h"
#include "libmaze/core/field.h"
#include "libmaze/core/strings.h"

#include <fmt/format.h>

#include <set>

namespace maze::challenge {
namespace {

constexpr std::string_view mapName = ",Maze Maker Files/Mazewright Map.txt";
constexpr std::size_t usualWidth = 4;

/// The name that a file has or would get, in the letter case of its folder if that exists.
std::string spelling(const FileSet& files, std::string_view usual) {
    const std::size_t folder = usual.find('/') + 1;
    std::string name(usual);
    for (const auto& [other, bytes] : files) {
        if (sameWord(other, usual)) {
            return other;
        }
        if (folder > 0 && sameWord(std::string_view(other).substr(0, folder), usual.substr(0, folder))) {
            name.replace(0, folder, other, 0, folder);
        }
    }
    return name;
}

std::optional<Bytes> take(FileSet& files, const std::string& name) {
    auto node = files.extract(name);
    return node ? std::optional(std::move(node.mapped())) : std::nullopt;
}

} // namespace

std::optional<RoomNumber> numberOfRoomFile(std::string_view name) {
    return name.size() > 4 && asciiLower(name.substr(name.size() - 4)) == ".txt"
               ? roomNumberOf(name.substr(0, name.size() - 4))
               : std::nullopt;
}

bool isOwnFile(std::string_view name) {
    return numberOfRoomFile(name) || sameWord(name, mapName) ||
           std::ranges::any_of(allSideFiles, [&](SideFile file) { return sameWord(name, nameOf(file)); });
}

Maze::Maze(FileSet files) : mapName_(spelling(files, mapName)) {
    for (const SideFile file : allSideFiles) {
        settingNames_[static_cast<std::size_t>(file)] = spelling(files, nameOf(file));
    }
    for (const SideFile file : allSideFiles) {
        settings_[static_cast<std::size_t>(file)] =
            std::make_shared<const Settings>(file, take(files, fileNameOf(file)));
    }
    listSecrets();
    readRooms(files);
    readPositions(files);
    others_ = std::make_shared<const FileSet>(std::move(files));
}

void Maze::readRooms(FileSet& files) {
    std::vector<std::pair<RoomNumber, std::string>> names;
    for (const auto& [name, bytes] : files) {
        if (const auto number = numberOfRoomFile(name)) {
            names.emplace_back(*number, name);
        }
    }
    std::ranges::sort(names);
    std::vector<std::pair<LineFile, std::array<std::optional<Fit>, layoutCount>>> read;
    std::array<std::pair<std::int64_t, std::size_t>, layoutCount> ranking{{{0, 0}, {0, 1}, {0, 2}, {0, 3}}};
    for (const auto& [number, name] : names) {
        LineFile file(take(files, name).value());
        const auto fits = fitsOf(file);
        for (auto& [negatedScore, layout] : ranking) {
            negatedScore -= fits[layout] ? fits[layout]->score : 0;
        }
        read.emplace_back(std::move(file), fits);
    }
    std::ranges::sort(ranking);
    for (auto& [file, fits] : read) {
        const auto best = std::ranges::find_if(
            ranking, [&all = fits](const auto& rank) { return all[rank.second].has_value(); });
        const auto lines = best == ranking.end() ? std::nullopt : std::optional(fits[best->second]->lines);
        const auto& [number, name] = names[rooms_.size()];
        rooms_.push_back(
            {RoomId{nextId_++}, number, name, std::make_shared<const RoomFile>(std::move(file), lines), {}});
    }
    reindex();
}

void Maze::readPositions(FileSet& files) {
    std::map<RoomNumber, Cell> known;
    if (auto bytes = take(files, mapName_)) {
        mapAsRead_ = std::make_shared<const Bytes>(std::move(*bytes));
        const LineFile file(*mapAsRead_);
        for (std::size_t line = 0; line < file.size(); ++line) {
            const std::string_view text = stripped(file[line]);
            const std::size_t gap = std::min(text.size(), text.find_first_of(" \t"));
            const auto cells = parseCells(stripped(text.substr(gap)));
            if (const auto number = roomNumberOf(text.substr(0, gap));
                number && cells && cells->size() == 1 && mapRoom.contains(cells->front())) {
                known.emplace(*number, cells->front());
            }
        }
    }
    for (std::size_t index = 0; const Cell position : arrange(*this, known)) {
        rooms_[index++].position = position;
    }
}

void Maze::reindex() {
    byNumber_.clear();
    for (std::size_t index = 0; index < rooms_.size(); ++index) {
        byNumber_.emplace_back(rooms_[index].number, index);
    }
    std::ranges::sort(byNumber_, {}, [&](const auto& entry) { return rankOf(entry.second); });
}

void Maze::enlist(std::size_t room) {
    const auto place = std::ranges::lower_bound(byNumber_, rankOf(room), {},
                                                [&](const auto& entry) { return rankOf(entry.second); });
    byNumber_.emplace(place, rooms_[room].number, room);
}

std::tuple<RoomNumber, bool, std::size_t> Maze::rankOf(std::size_t room) const {
    return {rooms_[room].number, rooms_[room].fileName.size() != usualWidth + 4, room};
}

void Maze::listSecrets() {
    Secrets secrets;
    const std::span<const Setting> all = settings(SideFile::Secrets).all();
    for (std::size_t index = 0; 3 * index < all.size(); ++index) {
        Secret secret{index, all[3 * index].value, {}, all[(3 * index) + 2].value};
        const std::string& list = all[(3 * index) + 1].value;
        const bool isRevealed = sameWord(list, "Revealed");
        for (const std::string& item : itemsOf(list)) {
            if (!isRevealed && !item.empty()) {
                secret.challenges.push_back(roomNumberOf(item));
            }
        }
        if (secret.name.empty()) {
            continue;
        }
        secrets.byName.emplace(folded(secret.name), secrets.all.size());
        for (const std::optional<RoomNumber> number : secret.challenges) {
            if (number) {
                secrets.byChallenge[*number].insert(secrets.all.size());
            }
        }
        secrets.all.push_back(std::move(secret));
    }
    secrets_ = std::make_shared<const Secrets>(std::move(secrets));
}

const Room* Maze::find(std::optional<RoomNumber> number) const {
    const auto found =
        number ? std::ranges::lower_bound(byNumber_, std::pair(*number, std::size_t{0})) : byNumber_.end();
    return found == byNumber_.end() || found->first != number ? nullptr : &rooms_[found->second];
}

const Room* Maze::roomAt(Cell position) const {
    const auto found = std::ranges::find(rooms_, position, &Room::position);
    return found == rooms_.end() ? nullptr : &*found;
}

Area Maze::bounds() const {
    Area all;
    for (const Room& room : rooms_) {
        all = all.including(room.position);
    }
    return all;
}

std::optional<std::string> Maze::exitKeyOf(RoomNumber number) const {
    const auto exits = settings(SideFile::Finish).all();
    const auto found =
        std::ranges::find(exits, number, [](const Setting& exit) { return roomNumberOf(exit.value); });
    return found == exits.end() ? std::nullopt : std::optional(found->key);
}

const Secret* Maze::findSecret(std::string_view name) const {
    const auto found = name.empty() ? secrets_->byName.end() : secrets_->byName.find(folded(name));
    return found == secrets_->byName.end() ? nullptr : &secrets()[found->second];
}

std::vector<const Secret*> Maze::secretsAwaiting(RoomNumber number) const {
    std::vector<const Secret*> awaiting;
    if (const auto found = secrets_->byChallenge.find(number); found != secrets_->byChallenge.end()) {
        for (const std::size_t index : found->second) {
            awaiting.push_back(&secrets()[index]);
        }
    }
    return awaiting;
}

std::int64_t Maze::worthOf(std::string_view chestContents) const {
    // The hint comes first, and then each name with its points.
    const std::span<const Setting> all = settings(SideFile::Scoring).all();
    for (std::size_t index = 1; index + 1 < all.size(); index += 2) {
        if (sameWord(all[index].value, chestContents)) {
            return pointsOf(all[index + 1].value);
        }
    }
    return 0;
}

std::size_t Maze::nameWidth() const {
    const Room* const first = find(entrance);
    if (first != nullptr) {
        return first->name().size();
    }
    return byNumber_.empty() ? usualWidth : rooms_[byNumber_.front().second].name().size();
}

std::size_t Maze::valueWidth() const {
    const std::size_t width = nameWidth();
    int balance = 0;
    for (const Room& room : rooms_) {
        for (const Direction wall : allDirections) {
            if (const std::string_view value = room[onWall(Entry::LeadsTo, wall)]; roomNumberOf(value)) {
                if (value.starts_with('0')) {
                    ++balance;
                } else if (value.size() < width) {
                    --balance;
                }
            }
        }
    }
    return balance < 0 ? 1 : width;
}

std::optional<LineMap> Maze::commonLines() const {
    std::map<LineMap, int> counts;
    for (const Room& room : rooms_) {
        if (room->lines()) {
            ++counts[*room->lines()];
        }
    }
    std::optional<LineMap> best;
    for (const auto& [number, index] : byNumber_) {
        if (const auto& lines = rooms_[index]->lines(); lines && (!best || counts[*lines] > counts[*best])) {
            best = lines;
        }
    }
    return best;
}

RoomFile Maze::newRoomFile() const {
    const auto lines = commonLines();
    for (const bool onlyOrdinary : {true, false}) {
        for (const auto& [number, index] : byNumber_) {
            if (lines && rooms_[index]->lines() == lines &&
                (!onlyOrdinary || (number != entrance && !isExit(number)))) {
                return rooms_[index]->blanked();
            }
        }
    }
    return defaultRoom().with({{Entry::RoomType, "Stone Wall"}}).value();
}

RoomNumber Maze::nextNumber() const {
    // Gaps are used up only when the names would grow too wide.
    int number = byNumber_.empty() ? 0 : static_cast<int>(byNumber_.back().first);
    if (number == std::numeric_limits<int>::max() || std::to_string(number + 1).size() > nameWidth()) {
        number = 1;
        for (const auto& [taken, index] : byNumber_) {
            number += taken == RoomNumber{number + 1} ? 1 : 0;
        }
    }
    return RoomNumber{number + 1};
}

FileSet Maze::ownFiles() const {
    FileSet files;
    for (const Room& room : rooms_) {
        files[room.fileName] = room->file().bytes();
    }
    for (const SideFile file : allSideFiles) {
        if (settings(file).exists()) {
            files[fileNameOf(file)] = settings(file).file().bytes();
        }
    }
    if (keepsPositions_) {
        Bytes& map = files[mapName_] = "//Where Mazewright draws each room: its number, column and row\r\n";
        for (const auto& [number, index] : byNumber_) {
            map += fmt::format("{} {} {}\r\n", rooms_[index].name(), rooms_[index].position.x,
                               rooms_[index].position.y);
        }
    } else if (mapAsRead_) {
        files[mapName_] = *mapAsRead_;
    }
    return files;
}

FileSet Maze::files() const {
    FileSet all = ownFiles();
    all.insert(others_->begin(), others_->end());
    return all;
}

void Maze::setFile(std::size_t room, RoomFile file) {
    if (file.file().bytes() != rooms_[room]->file().bytes()) {
        rooms_[room].file = std::make_shared<const RoomFile>(std::move(file));
    }
}

void Maze::setNumber(std::size_t room, RoomNumber number, std::size_t width) {
    keepsPositions_ = keepsPositions_ || mapAsRead_ != nullptr;
    byNumber_.erase(std::ranges::lower_bound(byNumber_, rankOf(room), {},
                                             [&](const auto& entry) { return rankOf(entry.second); }));
    rooms_[room].number = number;
    rooms_[room].fileName = padded(number, width) + ".txt";
    enlist(room);
}

void Maze::setPosition(std::size_t room, Cell position) {
    rooms_[room].position = position;
}

std::size_t Maze::add(RoomNumber number, RoomFile file, Cell position) {
    rooms_.push_back({RoomId{nextId_++}, number, padded(number, nameWidth()) + ".txt",
                      std::make_shared<const RoomFile>(std::move(file)), position});
    enlist(rooms_.size() - 1);
    return rooms_.size() - 1;
}

void Maze::remove(std::span<const std::size_t> sorted) {
    for (const std::size_t index : sorted) {
        rooms_[index].file.reset();
    }
    std::erase_if(rooms_, [](const Room& room) { return !room.file; });
    reindex();
}

void Maze::setSettings(SideFile file, Settings changed) {
    if (changed.file().bytes() != settings(file).file().bytes()) {
        settings_[static_cast<std::size_t>(file)] = std::make_shared<const Settings>(std::move(changed));
        listSecrets();
    }
}

} // namespace maze::challenge
