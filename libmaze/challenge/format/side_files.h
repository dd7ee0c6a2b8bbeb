#pragma once

#include "libmaze/challenge/format/line_file.h"
#include "libmaze/challenge/format/values.h"

#include <map>

/// The files of a maze besides its rooms. Only a few of their entries are known; the rest is kept.
namespace maze::challenge {

/// A value in one of these files.
struct Setting {
    std::string key;
    std::string value;
    /// From 0; below 0 if the file has no line for it.
    int line = -1;
};

enum class SideFile : std::uint8_t { Finish, Scoring, Secrets };
inline constexpr std::array allSideFiles{SideFile::Finish, SideFile::Scoring, SideFile::Secrets};

/// The usual name within the maze's folder.
std::string_view nameOf(SideFile file);

inline constexpr std::array<std::string_view, 3> exitKeys{"exitHighest", "exitMiddle", "exitLowest"};

/// A side file with its settings located. The keys are `exitHighest`, `exitMiddle`, `exitLowest` and `exit4`
/// on; `showHint`, `chestContents1` and `chestContents1Points` on; `secret1Name`, `secret1Challenges` and
/// `secret1CutSceneMustBeMet` on.
class Settings {
public:
    /// Without bytes, the file does not exist, and the first edit creates it.
    Settings(SideFile kind, std::optional<Bytes> bytes);

    bool exists() const { return exists_; }
    const LineFile& file() const { return file_; }
    std::span<const Setting> all() const { return settings_; }
    const Setting* find(std::string_view key) const;
    std::string_view operator[](std::string_view key) const;
    /// How many chest contents or secrets it lists.
    std::size_t count() const { return count_; }

    /// `value` as a line of this file would hold it, or as that of `key` would; or why it cannot.
    Result<std::string> lineFor(std::string_view value) const;
    Result<std::string> lineFor(std::string_view key, std::string_view value) const;

    /// By their keys.
    using Values = std::map<std::string, std::string>;
    Result<Settings> with(const Values& values) const;
    Result<Settings> with(std::string_view key, std::string_view value) const;

    /// Whether a further chest content or secret can be listed. A real scoring file has a set number of
    /// lines.
    bool canGrow() const;
    /// With some more, whose values are blank.
    Result<Settings> grown(std::size_t more = 1) const;
    /// Counted from 0.
    Result<Settings> withoutSecret(std::size_t index) const;

private:
    void locate(const std::vector<std::pair<std::string, std::string>>& keysAndLabels, std::size_t first,
                std::size_t end);
    void readExits();
    void readScoring();
    void readSecrets();
    /// The line after the last value.
    std::size_t endOfValues() const;

    SideFile kind_;
    bool exists_;
    LineFile file_;
    std::vector<Setting> settings_;
    std::map<std::string, std::size_t, std::less<>> byKey_;
    std::size_t count_ = 0;
    /// The first line of each secret's block.
    std::vector<std::size_t> blocks_;
};

/// These count from 0.
std::string chestKey(std::size_t index, bool points = false);
std::string secretKey(std::size_t index, std::string_view part = "Name");

} // namespace maze::challenge
