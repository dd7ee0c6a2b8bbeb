#pragma once

#include "libmaze/challenge/format/room.h"
#include "libmaze/challenge/format/side_files.h"
#include "libmaze/core/files.h"

#include <set>

namespace maze::challenge {

/// Tells rooms apart through renumbering and undo. It is not saved.
enum class RoomId : std::uint32_t {};

struct Room {
    RoomId id{};
    RoomNumber number{};
    std::string fileName;
    std::shared_ptr<const RoomFile> file;
    /// On the editor's map. The program knows nothing of it.
    Cell position;

    const RoomFile* operator->() const { return file.get(); }
    std::string_view operator[](Entry entry) const { return (*file)[entry]; }
    /// Its number as its file has it.
    std::string name() const { return fileName.substr(0, fileName.size() - 4); }
    friend bool operator==(const Room&, const Room&) = default;
};

struct Secret {
    std::size_t index = 0;
    std::string name;
    /// The rooms whose challenges reveal it. One that is no number is none.
    std::vector<std::optional<RoomNumber>> challenges;
    std::string sceneMustBeMet;
};

/// A whole maze. Copies share the files, so they are cheap.
class Maze {
public:
    /// Reads whatever is there; a maze with mistakes opens and has problems.
    explicit Maze(FileSet files = {});

    /// In the order in which they were read or made.
    std::span<const Room> rooms() const { return rooms_; }
    const Room* find(std::optional<RoomNumber> number) const;
    const Room* roomAt(Cell position) const;
    std::size_t indexOf(const Room& room) const { return static_cast<std::size_t>(&room - rooms_.data()); }
    Area bounds() const;

    const Settings& settings(SideFile file) const { return *settings_[static_cast<std::size_t>(file)]; }
    const std::string& fileNameOf(SideFile file) const {
        return settingNames_[static_cast<std::size_t>(file)];
    }
    /// The key of the exit that names this room, if one does.
    std::optional<std::string> exitKeyOf(RoomNumber number) const;
    bool isExit(RoomNumber number) const { return exitKeyOf(number).has_value(); }
    /// Those that have a name.
    std::span<const Secret> secrets() const { return secrets_->all; }
    const Secret* findSecret(std::string_view name) const;
    std::size_t indexOf(const Secret& secret) const {
        return static_cast<std::size_t>(&secret - secrets().data());
    }
    /// The secrets that wait for a room's challenge, in order.
    std::vector<const Secret*> secretsAwaiting(RoomNumber number) const;
    std::int64_t worthOf(std::string_view chestContents) const;

    /// How many digits the names of room files have.
    std::size_t nameWidth() const;
    /// How many digits a room's number has within values: 1 if the maze does not pad them.
    std::size_t valueWidth() const;
    std::optional<LineMap> commonLines() const;
    /// What a new room starts as: a blanked clone of an ordinary room.
    RoomFile newRoomFile() const;
    RoomNumber nextNumber() const;

    /// The files that an edit can change, and then all.
    FileSet ownFiles() const;
    FileSet files() const;

    // These change one thing and mend no reference.
    void setFile(std::size_t room, RoomFile file);
    void setNumber(std::size_t room, RoomNumber number, std::size_t width);
    void setPosition(std::size_t room, Cell position);
    std::size_t add(RoomNumber number, RoomFile file, Cell position);
    void remove(std::span<const std::size_t> sorted);
    void setSettings(SideFile file, Settings changed);
    /// From now on the positions are saved, so that the map opens as it was left.
    void keepPositions() { keepsPositions_ = true; }

    friend bool operator==(const Maze&, const Maze&) = default;

private:
    struct Secrets {
        std::vector<Secret> all;
        /// The first of each folded name.
        std::map<std::string, std::size_t> byName;
        std::map<RoomNumber, std::set<std::size_t>> byChallenge;
    };

    void readRooms(FileSet& files);
    void readPositions(FileSet& files);
    void reindex();
    /// Puts a room in its place in `byNumber_`.
    void enlist(std::size_t room);
    std::tuple<RoomNumber, bool, std::size_t> rankOf(std::size_t room) const;
    void listSecrets();

    std::vector<Room> rooms_;
    /// Sorted, with the room that the program would find first among equals.
    std::vector<std::pair<RoomNumber, std::size_t>> byNumber_;
    std::array<std::shared_ptr<const Settings>, allSideFiles.size()> settings_;
    std::array<std::string, allSideFiles.size()> settingNames_;
    std::shared_ptr<const Secrets> secrets_;
    std::shared_ptr<const FileSet> others_;
    std::string mapName_;
    std::shared_ptr<const Bytes> mapAsRead_;
    bool keepsPositions_ = false;
    std::uint32_t nextId_ = 0;
};

/// The number in a name of digits and ".txt".
std::optional<RoomNumber> numberOfRoomFile(std::string_view name);
/// Whether a file of this name is a room, a side file or our map.
bool isOwnFile(std::string_view name);

} // namespace maze::challenge
