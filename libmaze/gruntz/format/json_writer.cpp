#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/format/json_form.h"

namespace maze::gruntz {
namespace {

/// The named members, and under `otherBytes` each byte that they and `complete` do not account for.
Json recordToJson(const Bytes& record, std::span<const Member> members, std::span<const std::size_t> derived,
                  void (*complete)(Bytes&) = nullptr) {
    Json json;
    Bytes rebuilt(record.size(), '\0');
    for (const Member& member : members) {
        std::u32string value = fromUtf8(member.read(record));
        // A string that fills its room is one longer than we write; its last byte goes with the others.
        if (member.textSize > 0) {
            value.resize(std::min(value.size(), member.textSize - 1));
            json[member.key] = toUtf8(value);
        } else {
            json[member.key] = signedAt(record, member.offset);
        }
        // It fits, since it came from there.
        static_cast<void>(member.write(rebuilt, toUtf8(value)));
    }
    if (complete != nullptr) {
        complete(rebuilt);
    }
    for (const std::size_t offset : derived) {
        putWord(rebuilt, offset, wordAt(record, offset));
    }
    for (std::size_t offset = 0; offset < record.size(); ++offset) {
        if (record[offset] != rebuilt[offset]) {
            json["otherBytes"][std::to_string(offset)] = static_cast<unsigned char>(record[offset]);
        }
    }
    return json;
}

Json tilesToJson(const TileGrid& tiles) {
    Json rows = Json::array();
    std::string row;
    for (const Cell cell : tiles.cells()) {
        const TileId tile = tiles[cell];
        if (tile == emptyTile || tile == filledTile) {
            row += tile == emptyTile ? '-' : '#';
        } else {
            row += std::to_string(static_cast<std::uint32_t>(tile));
        }
        if (cell.x == tiles.width() - 1) {
            rows.push_back(std::exchange(row, {}));
        } else {
            row += ' ';
        }
    }
    return rows;
}

/// Only what differs from a new object.
Json objectToJson(const Object& object) {
    static const Object fresh;
    Json json = Json::object();
    for (const auto& [key, member] : stringKeys) {
        if (!(object.*member).empty()) {
            json[std::string(key)] = textOf(object.*member);
        }
    }
    for (const auto& [key, word] : wordKeys()) {
        if (object[word] != fresh[word]) {
            json[key] = object[word];
        }
    }
    return json;
}

std::string wordsToText(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
        text += (at == 0 ? "" : " ") + std::to_string(signedAt(bytes, at));
    }
    return text;
}

Json tableToJson(const TileTable& table) {
    Json records = Json::array();
    for (const std::string_view record : table.records) {
        records.push_back(wordAt(record, 0) == TileTable::maskType
                              ? wordsToText(record.substr(0, TileTable::recordStart)) + ':' +
                                    toHex(record.substr(TileTable::recordStart))
                              : wordsToText(record));
    }
    return {{"head", wordsToText(table.head)}, {"tiles", std::move(records)}};
}

} // namespace

Json objectsToJson(std::span<const Object> objects) {
    Json list = Json::array();
    for (const Object& object : objects) {
        list.push_back(objectToJson(object));
    }
    return {{"objects", std::move(list)}};
}

Json toJsonForm(const Wwd& wwd) {
    Json json{{"fields", recordToJson(wwd.header, header::members, header::derived)},
              {"planes", Json::array()}};
    for (const WwdPlane& plane : wwd.planes) {
        Json item =
            recordToJson(plane.header, plane_header::members, plane_header::derived, plane_header::measure);
        item["imageSets"] = Json::array();
        for (const Bytes& name : plane.imageSets) {
            item["imageSets"].push_back(textOf(name));
        }
        item["tiles"] = tilesToJson(plane.tiles);
        item["objects"] = std::move(objectsToJson(plane.objects)["objects"]);
        json["planes"].push_back(std::move(item));
    }
    if (wwd.table) {
        json["tileTable"] = tableToJson(*wwd.table);
    }
    if (!wwd.trailer.empty()) {
        json["trailer"] = toHex(wwd.trailer);
    }
    return json;
}

} // namespace maze::gruntz
