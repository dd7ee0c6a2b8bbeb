#include "libmaze/mcminos/json_form.h"

#include "libmaze/core/json.h"
#include "libmaze/core/names.h"
#include "libmaze/core/strings.h"
#include "libmaze/mcminos/edit/entries.h"
#include "libmaze/mcminos/edit/rows.h"
#include "libmaze/mcminos/format/keys.h"
#include "libmaze/mcminos/format/limits.h"

namespace maze::mcminos {
namespace {

std::optional<Bytes> encodeFile(std::u32string_view text, Encoding encoding, bool byteOrderMark) {
    auto bytes = encode(text, encoding);
    if (bytes && byteOrderMark) {
        bytes->insert(0, byteOrderMarkOf(encoding));
    }
    return bytes;
}

Json sourceToJson(const TextFile& file) {
    if (encodeFile(file.text(), file.encoding(), file.hasByteOrderMark()) != file.bytes()) {
        // Some old files have two ways to write one character, so their text does not give their bytes.
        return {{"hex", toHex(file.bytes())}};
    }
    Json lines = Json::array();
    for (const TextLine& line : file.lines()) {
        lines.push_back(toUtf8(file.text({line.content.begin, line.next})));
    }
    return {{"encoding", nameOf(file.encoding())},
            {"byteOrderMark", file.hasByteOrderMark()},
            {"lines", std::move(lines)}};
}

Result<Bytes> bytesFromHex(const std::string& hex) {
    auto bytes = fromHex(hex);
    if (!bytes) {
        return fail(Text::tr("\"hex\" must be pairs of hexadecimal digits"));
    }
    return std::move(*bytes);
}

Result<Bytes> sourceFromJson(const Json* source) {
    if (source == nullptr) {
        return Bytes();
    }
    if (memberOf(*source, "hex") != nullptr) {
        return stringMember(*source, "hex").and_then(bytesFromHex);
    }
    const auto lines = stringsMember(*source, "lines");
    if (!lines) {
        return fail(lines.error());
    }
    std::u32string text;
    for (const std::string& line : *lines) {
        text += fromUtf8(line);
    }
    const auto encoding = encodingNamed(trimmed(stringMember(*source, "encoding", "UTF-8").value_or("")));
    const Json* const mark = memberOf(*source, "byteOrderMark");
    auto bytes = encoding ? encodeFile(text, *encoding, mark != nullptr && *mark == true) : std::nullopt;
    if (!bytes) {
        return fail(Text::tr("\"encoding\" is unknown, or lacks a character of \"lines\""));
    }
    return std::move(*bytes);
}

Json fieldsToJson(const Source& source) {
    Json fields = Json::object();
    for (const Entry& entry : source.entries()) {
        if (const auto field = fieldFor(entry.key); field && source.find(entry.key) == &entry) {
            fields[field->key] = fieldValueToJson(*field, entry.value);
        }
    }
    return fields;
}

/// The game minds letter case, but the JSON form need not.
std::string keyMeantBy(std::string_view typed) {
    const auto nearest = isKnownKey(trimmed(typed)) ? std::nullopt : nearestKey(trimmed(typed));
    return std::string(canonicalKey(nearest && sameName(typed, *nearest) ? *nearest : trimmed(typed)));
}

Result<void> applyFields(Level& level, const Json& fields) {
    if (!fields.is_object()) {
        return fail(Text::tr("\"fields\" must be an object"));
    }
    const Json before = fieldsToJson(level.source());
    Json wanted = Json::object();
    for (const auto& [key, value] : fields.items()) {
        wanted[keyMeantBy(key)] = value;
    }
    for (const auto& [key, value] : before.items()) {
        wanted.emplace(key, nullptr);
    }
    for (const auto& [key, json] : wanted.items()) {
        if (before.value(key, Json()) == json) {
            continue;
        }
        const auto value = fieldValueFromJson(json);
        if (!value) {
            return fail(Text::tr("the field %1 must be text, a number, true or false").arg(excerpt(key)));
        }
        if (const auto set = level.setValue(key, *value); !set) {
            return fail(set.error().cause);
        }
    }
    return {};
}

Json gridToJson(const Source& source) {
    Json rows = Json::array();
    std::u32string row;
    for (const Cell cell : source.plane().tiles.cells()) {
        row += characterOf(source.tileAt(cell));
        if (cell.x == source.plane().tiles.width() - 1) {
            rows.push_back(toUtf8(std::exchange(row, {})));
        }
    }
    return rows;
}

Result<void> replaceTiles(Level& level, const TileGrid& wanted) {
    std::vector<CellEdit> edits;
    for (const Cell cell : wanted.cells()) {
        if (wanted[cell] != level.source().plane().tiles[cell]) {
            edits.push_back({cell, wanted[cell]});
        }
    }
    return writeCells(level, std::move(edits)).map([](const Change&) {});
}

Result<void> applyGrid(Level& level, const std::vector<std::string>& rows) {
    const TileGrid& tiles = level.source().plane().tiles;
    TileGrid wanted(tiles.size(), idOf(Tile::Floor));
    Cell at;
    for (const std::string& row : rows) {
        for (const char32_t character : fromUtf8(row)) {
            if (wanted.contains(at)) {
                wanted[at] = static_cast<TileId>(character);
            } else if (character != U' ') {
                return fail(Text::tr("row %1 of \"grid\" does not fit LWID and LHI").arg(at.y + 1));
            }
            ++at.x;
        }
        at = {0, at.y + 1};
    }
    return replaceTiles(level, wanted);
}

/// A grid that was edited along with the size replaces the old one, cells beyond the new size included.
Result<void> applyEdits(Level& level, const Json& json) {
    const Size oldSize = level.source().plane().tiles.size();
    const Json* const grid = memberOf(json, "grid");
    const bool gridEdited = grid != nullptr && *grid != gridToJson(level.source());
    const Json* const fields = memberOf(json, "fields");
    const Json oldFields = fieldsToJson(level.source());
    const auto differs = [&](const char* key) {
        const Json* const wanted = memberOf(*fields, key);
        return fields->is_object() && (wanted != nullptr ? *wanted : Json()) != oldFields.value(key, Json());
    };
    const bool resized =
        gridEdited && fields != nullptr && level.source().hasGrid() && (differs("LWID") || differs("LHI"));

    Result<void> done = resized ? replaceTiles(level, TileGrid(oldSize, idOf(Tile::Floor))) : Result<void>();
    if (done && fields != nullptr) {
        done = applyFields(level, *fields);
    }
    if (done && resized) {
        done = fitRows(level).map([](const Change&) {});
    }
    if (done && gridEdited) {
        done = stringsMember(json, "grid").and_then([&](const auto& rows) { return applyGrid(level, rows); });
    }
    return done;
}

} // namespace

Json toJsonForm(const Source& source) {
    return {{"fields", fieldsToJson(source)},
            {"grid", source.hasGrid() ? gridToJson(source) : Json()},
            {"source", sourceToJson(source.file())}};
}

Result<std::unique_ptr<Level>> fromJsonForm(const Json& json) {
    auto bytes = sourceFromJson(memberOf(json, "source"));
    if (!bytes) {
        return fail(bytes.error());
    }
    if (const auto allowed = withinFileLimits(*bytes); !allowed) {
        return fail(allowed.error());
    }
    auto level = std::make_unique<Level>(std::move(*bytes));
    if (const auto done = level->source().withinLimits().and_then([&] { return applyEdits(*level, json); });
        !done) {
        // A line number would count in the source, not in the JSON file.
        return fail(done.error().cause);
    }
    if (level->source().entries().empty()) {
        return fail(Text::tr("the level has no \"fields\", \"grid\" or \"source\""));
    }
    return level;
}

} // namespace maze::mcminos
