#include "libmaze/core/json.h"
#include "libmaze/core/names.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/format/json_form.h"
#include "libmaze/gruntz/format/limits.h"

#include <charconv>

namespace maze::gruntz {
namespace {

/// Within this file a failure is thrown, and gains its place on the way up.
template <typename T>
T need(Result<T> result) {
    if (!result) {
        throw Error(std::move(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

void require(bool condition, const Text& otherwise) {
    if (!condition) {
        throw Error{otherwise, 0, {}};
    }
}

/// Reads each entry of a list that may be missing.
template <typename Read>
auto readList(const Json& owner, const char* key, Read read) {
    std::vector<decltype(read(owner))> items;
    const Json* const list = memberOf(owner, key);
    require(list == nullptr || list->is_array(), Text::tr("\"%1\" must be a list").arg(key));
    for (std::size_t index = 0; list != nullptr && index < list->size(); ++index) {
        try {
            items.push_back(read((*list)[index]));
        } catch (Error& error) {
            error.cause = Text::tr("entry %1 of \"%2\": %3").arg(index + 1).arg(key).arg(error.cause);
            throw;
        }
    }
    return items;
}

const std::string& textIn(const Json& json) {
    require(json.is_string(), Text::tr("it must be text"));
    return json.get_ref<const std::string&>();
}

std::vector<std::string_view> wordsIn(std::string_view text) {
    constexpr std::size_t mostWords = 1'000'000;
    std::vector<std::string_view> words;
    text = trimmed(text);
    while (!text.empty()) {
        require(words.size() < mostWords, Text::tr("a row has more than %1 numbers").arg(mostWords));
        words.push_back(text.substr(0, text.find(' ')));
        text = trimmed(text.substr(words.back().size()));
    }
    return words;
}

Bytes readRecord(const Json& json, std::size_t size, std::span<const Member> members,
                 void (*complete)(Bytes&) = nullptr) {
    require(json.is_object(), Text::tr("a header must be a JSON object"));
    Bytes record(size, '\0');
    for (const Member& member : members) {
        if (const Json* const value = memberOf(json, member.key)) {
            const auto text = fieldValueFromJson(*value);
            require(text.has_value(), Text::tr("\"%1\" must be text or a number").arg(member.key));
            need(member.write(record, text.value_or("")));
        }
    }
    if (complete != nullptr) {
        complete(record);
    }
    if (const Json* const others = memberOf(json, "otherBytes")) {
        require(others->is_object(), Text::tr("\"otherBytes\" must be a JSON object"));
        for (const auto& [key, value] : others->items()) {
            const auto offset = static_cast<std::size_t>(parseInteger(key).value_or(-1));
            require(offset < size, Text::tr("\"otherBytes\" has no offset \"%1\"").arg(excerpt(key)));
            record[offset] = static_cast<char>(need(integerMember(*others, key.c_str(), 0, 255)));
        }
    }
    return record;
}

TileId readTile(std::string_view word) {
    if (word == "-" || word == "#") {
        return word == "-" ? emptyTile : filledTile;
    }
    std::uint32_t tile = 0;
    const char* const end = std::to_address(word.end());
    const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, tile);
    if (stop != end || error != std::errc{}) {
        require(false, Text::tr("\"%1\" is not a tile").arg(excerpt(word)));
    }
    return static_cast<TileId>(tile);
}

TileGrid readTiles(const Json& json, Size size) {
    const auto rows = readList(json, "tiles", [&](const Json& row) {
        std::vector<TileId> tiles;
        std::ranges::transform(wordsIn(textIn(row)), std::back_inserter(tiles), readTile);
        require(std::ssize(tiles) == size.width,
                Text::tr("the row has %1 tiles, but \"width\" is %2").arg(tiles.size()).arg(size.width));
        return tiles;
    });
    require(size.width >= 0 && std::ssize(rows) == (size.width > 0 ? size.height : 0) && size.height >= 0,
            Text::tr("there are %1 rows of \"tiles\", but the size is %2 × %3")
                .arg(rows.size())
                .arg(size.width)
                .arg(size.height));
    TileGrid tiles(size);
    for (const Cell cell : tiles.cells()) {
        tiles[cell] = rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
    }
    return tiles;
}

Object readObject(const Json& json) {
    require(json.is_object(), Text::tr("it must be a JSON object"));
    Object object;
    for (const auto& [key, value] : json.items()) {
        const auto isMeant = [typed = std::string_view(key)](const auto& each) {
            return sameName(typed, each.key);
        };
        const auto text = std::ranges::find_if(stringKeys, isMeant);
        const auto number = std::ranges::find_if(wordKeys(), isMeant);
        if (text != stringKeys.end()) {
            object.*text->member = need(bytesOf(need(stringMember(json, key.c_str())), key));
        } else if (number != wordKeys().end()) {
            using Limits = std::numeric_limits<std::int32_t>;
            object[number->word] = static_cast<std::int32_t>(
                need(integerMember(json, key.c_str(), Limits::min(), Limits::max())));
        } else {
            require(false, Text::tr("an object has no field \"%1\"").arg(excerpt(key)));
        }
    }
    return object;
}

WwdPlane readPlane(const Json& json) {
    WwdPlane plane;
    plane.header = readRecord(json, plane_header::size, plane_header::members, plane_header::measure);
    plane.tiles = readTiles(json, {signedAt(plane.header, plane_header::width.offset),
                                   signedAt(plane.header, plane_header::height.offset)});
    plane.imageSets = readList(json, "imageSets", [](const Json& name) {
        require(textIn(name).find('\0') == std::string::npos, Text::tr("a name cannot hold a zero byte"));
        return need(bytesOf(textIn(name), "imageSets"));
    });
    plane.objects = readList(json, "objects", readObject);
    return plane;
}

Bytes readWords(std::string_view text) {
    Bytes bytes;
    for (const std::string_view word : wordsIn(text)) {
        const auto number = parseInteger(word);
        require(number.has_value(), Text::tr("\"%1\" is not a whole number").arg(excerpt(word)));
        appendWord(bytes, number.value_or(0));
    }
    return bytes;
}

Bytes readHex(std::string_view text) {
    auto bytes = fromHex(text);
    require(bytes.has_value(), Text::tr("\"%1\" is not pairs of hexadecimal digits").arg(excerpt(text)));
    return std::move(bytes).value_or("");
}

TileTable readTable(const Json& json) {
    TileTable table;
    table.head = readWords(need(stringMember(json, "head")));
    require(table.head.size() == TileTable::headSize, Text::tr("\"head\" must be eight numbers"));
    table.records = readList(json, "tiles", [](const Json& item) {
        const std::string_view text = textIn(item);
        const std::size_t colon = text.find(':');
        Bytes record = readWords(text.substr(0, colon)) +
                       (colon != std::string_view::npos ? readHex(trimmed(text.substr(colon + 1))) : "");
        require(record.size() >= TileTable::recordStart && TileTable::sizeOf(record) == record.size(),
                Text::tr("the description does not have the length that its type calls for"));
        return record;
    });
    return table;
}

void requireWithinLimits(const Json& json) {
    Allowance allowance;
    const auto count = [&](const Json* owner, const char* key, Allowance::Part part) {
        const Json* const list = owner != nullptr ? memberOf(*owner, key) : nullptr;
        need(allowance.take(part, list != nullptr ? list->size() : 0));
    };
    count(&json, "planes", Allowance::Part::Plane);
    count(memberOf(json, "tileTable"), "tiles", Allowance::Part::TileDescription);
    for (const Json& plane : *memberOf(json, "planes")) {
        count(&plane, "imageSets", Allowance::Part::ImageSet);
        count(&plane, "objects", Allowance::Part::Object);
    }
}

} // namespace

Result<std::vector<Object>> objectsFromJson(const Json& json) {
    try {
        return readList(json, "objects", readObject);
    } catch (const Error& error) {
        return fail(error);
    }
}

Result<Wwd> fromJsonForm(const Json& json) {
    try {
        Wwd wwd;
        require(memberOf(json, "fields") != nullptr && memberOf(json, "planes") != nullptr,
                Text::tr("a map needs \"fields\" and \"planes\""));
        requireWithinLimits(json);
        wwd.header = readRecord(*memberOf(json, "fields"), header::size, header::members);
        wwd.planes = readList(json, "planes", readPlane);
        if (const Json* const table = memberOf(json, "tileTable")) {
            wwd.table = readTable(*table);
        }
        wwd.trailer = readHex(need(stringMember(json, "trailer", "")));
        return wwd;
    } catch (const Error& error) {
        return fail(error);
    }
}

} // namespace maze::gruntz
