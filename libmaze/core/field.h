#pragma once

#include "libmaze/core/geometry.h"
#include "libmaze/core/result.h"

#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <vector>

namespace maze {

enum class FieldKind : std::uint8_t {
    Line,
    Paragraphs,
    Integer,
    Flag,
    /// A whole number, which people see in seconds.
    Milliseconds,
    /// A place on the level: "12,7".
    Cell,
    /// Several, with spaces between them.
    Cells
};

std::string formatCells(std::span<const Cell> cells);
/// Any spaces, commas and semicolons may stand between the numbers.
std::optional<std::vector<Cell>> parseCells(std::string_view text);

/// A value that has a name in words.
struct Choice {
    std::string value;
    Text label;
    /// Another spelling of the value, if there is one.
    std::string alias = {};
    /// The name of a picture in the game's art, if there is one.
    std::string picture = {};
};

/// Fields that belong together.
struct FieldGroup {
    std::string id;
    Text label;
    /// Whether most designers will want to see it in this level.
    bool prominent = true;
};

/// The one description of a value that a designer can edit. Values are text, as in the file; the empty
/// text means that the value is not set.
struct Field {
    /// The name in the game's own files and manuals.
    std::string key;
    FieldKind kind = FieldKind::Line;
    Text label;
    Text help;
    /// What the game uses when the value is not set.
    std::string defaultValue = {};
    std::int32_t minimum = 0;
    std::int32_t maximum = std::numeric_limits<std::int32_t>::max();
    /// Words around a number, which stands at %1: "%1 s".
    Text unit = {};
    /// The same for the number 1, if that differs.
    Text unitOfOne = {};
    /// What 0 means, where it is special: "never".
    Text zeroLabel = {};
    std::vector<Choice> choices = {};
    bool onlyChoices = false;
    FieldGroup group = {};
    /// The keys of the raw fields that hold the value, if this field is another view of them.
    std::vector<std::string> storedIn = {};
    /// Names a kind of value, such as an image set, with which a game's editor can give more help.
    std::string_view topic = {};
    /// Whether it makes no sense to give several objects the same value, as with a position.
    bool individual = false;
    bool readOnly = false;

    bool isAbout(std::string_view rawKey) const;

    const Choice* choiceFor(std::string_view value) const;

    /// `value` as it is stored, or the reason why this field cannot have it.
    Result<std::string> accept(std::string_view value) const;
};

/// `value` as the field `key` stores it, with the default for the empty value.
Result<std::string> acceptFor(std::span<const Field> fields, std::string_view key, std::string_view value);

/// Values by their fields' keys.
using FieldValues = std::map<std::string, std::string, std::less<>>;

} // namespace maze
