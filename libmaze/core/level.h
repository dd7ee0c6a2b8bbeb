#pragma once

#include "libmaze/core/field.h"
#include "libmaze/core/files.h"
#include "libmaze/core/problem.h"
#include "libmaze/core/simulation.h"

namespace maze {

class Game;
class TileMap;

struct CheckOptions {
    /// The name of the level's file without its extension; empty if it has none yet.
    std::string name;
    /// Also note what may surprise the designer, such as a promise that only the manual makes, though
    /// nothing in the level is wrong.
    bool hints = false;
};

/// A level, or something in it, whose values a designer can edit.
class FieldOwner {
public:
    virtual ~FieldOwner() = default;

    /// The fields that apply at present, in the order in which to show them.
    virtual std::vector<Field> fields() const = 0;
    virtual std::optional<std::string> value(std::string_view key) const = 0;
    /// The empty value unsets the field.
    virtual Result<Change> setValue(std::string_view key, std::string_view value) = 0;
    /// As `setValue`, and then whatever else a designer would expect to follow from the new value.
    virtual Result<Change> editValue(std::string_view key, std::string_view value) {
        return setValue(key, value);
    }
};

/// One of the things in a level that have fields of their own.
class LevelObject : public FieldOwner {
public:
    /// What it is, in a few words.
    virtual Text name() const = 0;
    /// Objects of one shape have the same fields. This is much quicker to ask than those.
    virtual std::string shape() const = 0;
};

/// A level of any game. It remembers the bytes that it was read from: what was not edited is written back
/// as it was.
class Level : public FieldOwner {
public:
    virtual const Game& game() const = 0;
    /// A copy that shares nothing that changes, so another thread may read it.
    virtual std::unique_ptr<Level> clone() const = 0;
    /// Takes on the contents of another level of the same game.
    virtual Result<Change> replaceWith(const Level& other) = 0;

    virtual FileSet files() const = 0;
    /// For a level that is a folder. Files that it merely carries along are written only for a copy.
    virtual Result<void> writeFolder(const std::filesystem::path& /*folder*/, bool /*isCopy*/) const {
        return fail(Text::tr("This level is no folder."));
    }
    /// The game's part of the JSON form.
    virtual Json toJson() const = 0;
    /// What the level holds, for scripts.
    virtual Json info() const = 0;
    /// What the level holds, as a few short counts for people.
    virtual std::vector<Text> summary() const = 0;
    /// Empty if it has none.
    virtual std::string title() const = 0;

    virtual std::size_t objectCount() const { return 0; }
    /// One of the level's objects, if it has such things. It is valid until objects are added or removed.
    virtual Result<std::unique_ptr<LevelObject>> object(std::size_t /*index*/) {
        return fail(Text::tr("This level has no objects."));
    }

    /// The same by its number, for a level whose objects are rooms.
    virtual Result<std::unique_ptr<LevelObject>> room(int /*number*/) {
        return fail(Text::tr("This level has no rooms."));
    }

    virtual std::vector<Problem> check(const CheckOptions& options) const = 0;

    /// Fails if there is nobody to play. The run does not depend on the level afterwards.
    virtual Result<std::unique_ptr<Simulation>> play(const PlayOptions& options) const = 0;

    /// The level as a grid of tiles, if it is one.
    virtual TileMap* tileMap() { return nullptr; }

    /// Something that not every level offers, such as `TileMap`. Null if this one lacks it.
    template <typename Capability>
    Capability* capability() {
        if constexpr (std::is_same_v<Capability, TileMap>) {
            return tileMap();
        } else {
            return dynamic_cast<Capability*>(this);
        }
    }
    template <typename Capability>
    const Capability* capability() const {
        return const_cast<Level*>(this)->capability<Capability>();
    }

    /// As `object` and `room`, only to look at.
    Result<std::unique_ptr<const LevelObject>> readObject(std::size_t index) const;
    Result<std::unique_ptr<const LevelObject>> readRoom(int number) const;
};

/// Gives a field of each object the value, as one change.
Result<Change> editObjectValues(Level& level, std::span<const std::size_t> objects, std::string_view key,
                                std::string_view value);

/// What every game offers.
class Game {
public:
    virtual ~Game() = default;

    /// The name in JSON and replays.
    virtual std::string_view id() const = 0;
    virtual std::string_view name() const = 0;
    /// In lower case, with its dot. Empty for a game whose levels are folders.
    virtual std::string_view extension() const = 0;
    /// Every kind of problem that its levels can have.
    virtual std::span<const ProblemKind> problemKinds() const = 0;
    /// Whether a key of `PlayOptions::setup` is one that a player sets in the real game too.
    virtual bool letsPlayerChoose(std::string_view /*setting*/) const { return false; }
    /// Whether its runs count moves, and no time passes.
    virtual bool goesByTurns() const { return false; }

    /// Judges by content alone.
    virtual bool recognises(const FileSet& files) const = 0;
    /// A level with mistakes opens, and has problems; this fails only if there is nothing to show.
    virtual Result<std::unique_ptr<Level>> read(FileSet files) const = 0;
    virtual Result<std::unique_ptr<Level>> fromJson(const Json& json) const = 0;

    /// For a game whose levels are folders: the level's folder, if `path` is that or one of its files.
    virtual std::optional<std::filesystem::path> folderOf(const std::filesystem::path& /*path*/) const {
        return std::nullopt;
    }
    virtual Result<std::unique_ptr<Level>> readFolder(const std::filesystem::path& /*folder*/) const {
        return fail(Text::tr("This level is no folder."));
    }

    /// Those files of the folder that saving may replace.
    virtual Result<FileSet> ownFilesIn(const std::filesystem::path& /*folder*/) const {
        return fail(Text::tr("This level is no folder."));
    }

    /// What to ask before making a level.
    virtual std::vector<Field> newLevelFields() const = 0;
    virtual Result<std::unique_ptr<Level>> create(const FieldValues& values) const = 0;

    /// Something that not every game offers, such as level sets. Null if this one lacks it.
    template <typename Capability>
    const Capability* capability() const {
        return dynamic_cast<const Capability*>(this);
    }
};

} // namespace maze
