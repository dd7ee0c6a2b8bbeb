#pragma once

#include "libmaze/mcminos/level.h"
#include "libmaze/mcminos/sets/set_list.h"

namespace maze::mcminos {

/// A change to a set's files, which can be made and taken back.
struct SetEdit {
    /// The file to write, within the set's folder.
    std::string file;
    /// None for a file that does not exist.
    std::optional<Bytes> before;
    std::optional<Bytes> after;
    /// A level whose file is renamed too, from and to.
    std::optional<std::pair<std::string, std::string>> renamed = {};

    SetEdit inverse() const;
};

/// The keys of a category's `info`.
std::span<const Field> infoFields();

/// A folder of levels as the game ships them: a `list`, and a folder with an `info` for each category.
class LevelSet {
public:
    static constexpr const char* listName = "list";

    static bool isAt(const std::filesystem::path& folder);
    /// Makes a set without levels, in a folder that is new or empty.
    static Result<LevelSet> create(const std::filesystem::path& folder);
    static Result<LevelSet> open(const std::filesystem::path& folder);

    const std::filesystem::path& folder() const { return folder_; }
    const SetList& list() const { return list_; }
    /// Empty if the path leads out of the set: it comes from a file, and is not followed there.
    std::filesystem::path fileOf(std::string_view level) const;
    static std::string infoNameOf(std::string_view category);
    /// None if the category has no `info`.
    std::optional<Bytes> infoOf(std::string_view category) const;

    /// A name for a new level's file that is safe everywhere, is not taken, and is made from `title`.
    std::string freeName(const std::string& category, std::string_view title) const;

    // These only plan an edit.
    Result<SetEdit> editOfList(Result<Bytes> list) const;
    Result<SetEdit> renaming(const std::string& level, const std::string& name) const;
    /// To the place `place` among a category's levels, counted from 0 with the item still where it is. Its
    /// file goes along into another category.
    Result<SetEdit> moving(const SetList::Item& item, const std::string& category, std::size_t place) const;
    /// The empty value removes a key.
    Result<SetEdit> editOfInfo(const std::string& category, const FieldValues& values) const;

    /// Stores the level, unless a file with the same bytes is there, and plans its listing. Taking that back
    /// leaves the file.
    Result<SetEdit> adding(const std::string& category, const std::string& name,
                           std::string_view bytes) const;

    /// Fails if the file is no longer as the edit found it.
    Result<void> apply(const SetEdit& edit);

private:
    LevelSet(std::filesystem::path folder, Bytes list) : folder_(std::move(folder)), list_(std::move(list)) {}

    std::filesystem::path folder_;
    SetList list_;
};

} // namespace maze::mcminos
