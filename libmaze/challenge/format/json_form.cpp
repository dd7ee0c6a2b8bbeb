#include "libmaze/challenge/format/json_form.h"

#include "libmaze/challenge/format/folder.h"
#include "libmaze/core/json.h"
#include "libmaze/core/names.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

Json contentsToJson(const Bytes& bytes) {
    if (!isUtf8(bytes) || bytes.find('\0') != Bytes::npos) {
        return {{"hex", toHex(bytes)}};
    }
    // With their endings, so that any mix of those survives.
    Json lines = Json::array();
    for (std::size_t start = 0; start < bytes.size();) {
        const std::size_t next = std::min(bytes.size() - 1, bytes.find('\n', start)) + 1;
        lines.push_back(bytes.substr(start, next - start));
        start = next;
    }
    return {{"lines", std::move(lines)}};
}

Result<Bytes> contentsFromJson(const Json& json) {
    if (memberOf(json, "hex") != nullptr) {
        auto bytes = fromHex(stringMember(json, "hex").value_or("?"));
        return bytes ? Result<Bytes>(std::move(*bytes))
                     : fail(Text::tr("\"hex\" must be pairs of hexadecimal digits"));
    }
    return stringsMember(json, "lines").map([](const std::vector<std::string>& lines) {
        Bytes bytes;
        for (const std::string& line : lines) {
            bytes += line;
        }
        return bytes;
    });
}

Result<RoomFile> withValues(const RoomFile& room, const Json& entry) {
    const Json* const values = memberOf(entry, "values");
    if (values == nullptr) {
        return room;
    }
    if (!values->is_object()) {
        return fail(Text::tr("\"values\" must be an object"));
    }
    std::array<std::string, entryCount> wanted;
    for (const auto& [key, value] : values->items()) {
        const auto info =
            std::ranges::find_if(entries(), [typed = std::string_view(key)](const EntryInfo& each) {
                return sameName(typed, each.key);
            });
        const auto text = fieldValueFromJson(value);
        if (info == entries().end() || !text) {
            return fail(info == entries().end() ? Text::tr("a room has no entry \"%1\"").arg(excerpt(key))
                                                : Text::tr("\"%1\" must be text").arg(key));
        }
        wanted[static_cast<std::size_t>(info->entry)] = *text;
    }
    RoomFile::Values differing;
    for (const EntryInfo& info : entries()) {
        if (const std::string& value = wanted[static_cast<std::size_t>(info.entry)];
            value != room[info.entry]) {
            differing.emplace_back(info.entry, value);
        }
    }
    return room.with(differing);
}

Result<void> readFiles(const Json& list, bool areRooms, FileSet& files) {
    for (const Json& entry : list) {
        const auto name = stringMember(entry, "file");
        if (!name) {
            return fail(name.error());
        }
        // The name of an empty folder ends in a slash.
        const std::string bareName = name->ends_with('/') ? name->substr(0, name->size() - 1) : *name;
        if (!isInnerName(bareName) || numberOfRoomFile(*name).has_value() != areRooms ||
            files.contains(*name)) {
            return fail(Text::tr("\"%1\" cannot be the name of a file here").arg(excerpt(*name)));
        }
        const Json* const source = areRooms ? memberOf(entry, "source") : &entry;
        auto bytes = source != nullptr ? contentsFromJson(*source)
                                       : withValues(defaultRoom(), entry).map([](const RoomFile& room) {
                                             return room.file().bytes();
                                         });
        if (!bytes) {
            return fail(Text::tr("%1: %2").arg(*name).arg(bytes.error().cause));
        }
        files[*name] = std::move(*bytes);
    }
    return {};
}

} // namespace

Json toJsonForm(const Maze& maze) {
    Json rooms = Json::array();
    FileSet rest = maze.files();
    std::vector<const Room*> sorted;
    std::ranges::transform(maze.rooms(), std::back_inserter(sorted), [](const Room& room) { return &room; });
    std::ranges::sort(sorted, {}, [](const Room* room) { return std::tie(room->number, room->fileName); });
    for (const Room* const room : sorted) {
        Json values = Json::object();
        for (const auto& [entry, value] : (*room)->values()) {
            if (!value.empty()) {
                values[infoOf(entry).key] = value;
            }
        }
        Json& json = rooms.emplace_back(Json{{"file", room->fileName}, {"values", std::move(values)}});
        const Bytes& bytes = (*room)->file().bytes();
        if (const auto plain = defaultRoom().with((*room)->values());
            !plain || plain->file().bytes() != bytes) {
            json["source"] = contentsToJson(bytes);
        }
        rest.erase(room->fileName);
    }
    Json files = Json::array();
    for (const auto& [name, bytes] : rest) {
        files.emplace_back(Json{{"file", name}}).update(contentsToJson(bytes));
    }
    return {{"rooms", std::move(rooms)}, {"files", std::move(files)}};
}

Result<Maze> fromJsonForm(const Json& json) {
    const Json* const rooms = memberOf(json, "rooms");
    const Json* const others = memberOf(json, "files");
    if (rooms == nullptr || !rooms->is_array() || rooms->size() > mostRooms ||
        (others != nullptr && !others->is_array())) {
        return fail(Text::tr("\"rooms\" and \"files\" must be lists, of at most %1 rooms").arg(mostRooms));
    }
    FileSet files;
    auto read = readFiles(*rooms, true, files);
    if (read && others != nullptr) {
        read = readFiles(*others, false, files);
    }
    if (!read) {
        return fail(read.error());
    }
    Allowance allowance;
    for (const auto& [name, bytes] : files) {
        if (!isOwnFile(name)) {
            continue;
        }
        if (const auto allowed = allowance.take(name, bytes); !allowed) {
            return fail(allowed.error());
        }
    }
    Maze maze(files);
    // Values that were edited in the JSON take precedence over the source.
    std::map<std::string, std::size_t> indexes;
    for (const Room& room : maze.rooms()) {
        indexes[room.fileName] = maze.indexOf(room);
    }
    for (const Json& entry : *rooms) {
        const std::size_t index = indexes.at(stringMember(entry, "file").value());
        auto room = withValues(*maze.rooms()[index].file, entry);
        if (!room) {
            return fail(Text::tr("%1: %2").arg(maze.rooms()[index].fileName).arg(room.error().cause));
        }
        maze.setFile(index, std::move(*room));
    }
    return maze;
}

} // namespace maze::challenge
