#include "libmaze/gruntz/fields.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/objects/addresses.h"

#include <fmt/format.h>

namespace maze::gruntz {
namespace {

/// "moveRect.left" becomes "Move Rect Left".
std::string labelOf(std::string_view key) {
    std::string label;
    bool starts = true;
    for (const char letter : key) {
        if (letter == '.' || (letter >= 'A' && letter <= 'Z')) {
            label += ' ';
            starts = true;
        }
        if (letter != '.') {
            const bool capitalise = starts && letter >= 'a';
            label += capitalise ? static_cast<char>(letter - 'a' + 'A') : letter;
            starts = false;
        }
    }
    return key == "id" ? "ID" : label;
}

Result<void> writeMember(Bytes& record, std::string_view key, std::string_view value) {
    return std::ranges::find(header::members, key, &Member::key)->write(record, value);
}

Result<void> writeAreaAndMode(Bytes& record, int area, bool battlez) {
    // The rest of the level's number chooses the warpstone piece.
    const int number = (4 * area) - 3 + ((std::max(1, levelNumberOf(header::name.read(record))) - 1) % 4);
    return writeMember(record, "name", fmt::format("Gruntz - {} {}", battlez ? "Battlez" : "Level", number))
        .and_then([&] { return writeMember(record, "imageDir", fmt::format("\\AREA{}\\TILEZ", area)); })
        .and_then([&] { return writeMember(record, "imageSet1", fmt::format("AREA{}\\IMAGEZ", area)); });
}

} // namespace

Field rawField(std::string_view key, bool isText, FieldGroup group) {
    return {.key = std::string(key),
            .kind = isText ? FieldKind::Line : FieldKind::Integer,
            .label = Text::verbatim(labelOf(key)),
            .help = {},
            .defaultValue = isText ? "" : "0",
            .minimum = std::numeric_limits<std::int32_t>::min(),
            .group = std::move(group)};
}

int levelNumberOf(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    name.remove_prefix(std::min(name.size(), name.find_first_of(digits)));
    return parseInteger(name.substr(0, name.find_first_not_of(digits))).value_or(0);
}

bool hasBattlezName(const Wwd& wwd) {
    return header::name.read(wwd.header).find("Battlez") != std::string::npos;
}

int areaOf(const Wwd& wwd) {
    const int number = levelNumberOf(header::name.read(wwd.header));
    return number >= 1 && number <= 32 ? ((number - 1) / 4) + 1 : 1;
}

Field areaField() {
    Field area{"area", FieldKind::Integer, Text::tr("Area"), Text::tr("Decides the map's art and hazards."),
               "1"};
    for (const char* const name :
         {"Rocky Roadz", "Gruntziclez", "Trouble in the Tropicz", "High on Sweetz", "High Rollerz",
          "Honey, I Shrunk the Gruntz", "The Miniature Masterz", "Gruntz in Space"}) {
        area.choices.push_back({std::to_string(area.choices.size() + 1), Text::verbatim(name)});
    }
    area.onlyChoices = true;
    return area;
}

Field modeField() {
    Field mode{"mode", FieldKind::Line, Text::tr("Mode"),
               Text::tr("Questz is a puzzle for one; in Battlez teams fight."), "questz"};
    mode.choices = {{"questz", Text::verbatim("Questz")}, {"battlez", Text::verbatim("Battlez")}};
    mode.onlyChoices = true;
    return mode;
}

std::vector<Field> mapFields(const Level& level) {
    const FieldGroup map{"map", Text::tr("Map")};
    std::vector<Field> fields;
    if (level.isGruntz()) {
        fields = {areaField(),
                  modeField(),
                  {"firstView", FieldKind::Cell, Text::tr("First view"),
                   Text::tr("The tile on which the view is centred at the start.")}};
        for (Field& field : fields) {
            field.group = map;
            field.storedIn = field.kind == FieldKind::Cell ? std::vector<std::string>{"startX", "startY"}
                                                           : std::vector<std::string>{"name"};
        }
    }
    const std::map<std::string_view, Text> labels{{"author", Text::tr("Author")},
                                                  {"birth", Text::tr("Date")}};
    for (const Member& member : header::members) {
        const auto label = labels.find(member.key);
        Field field = rawField(member.key, member.textSize > 0, {"header", Text::tr("Raw fields"), false});
        if (label != labels.end()) {
            field.label = label->second;
            field.group = map;
        }
        fields.push_back(std::move(field));
    }
    std::ranges::stable_partition(fields, [](const Field& field) { return field.group.prominent; });
    return fields;
}

std::optional<std::string> mapValue(const Level& level, std::string_view key) {
    const Bytes& record = level.wwd().header;
    if (key == "area") {
        return std::to_string(level.area());
    }
    if (key == "mode") {
        return hasBattlezName(level.wwd()) ? "battlez" : "questz";
    }
    if (key == "firstView") {
        return formatCells(std::array{Cell{signedAt(record, header::startX.offset) >> 5,
                                           signedAt(record, header::startY.offset) >> 5}});
    }
    const auto member = std::ranges::find(header::members, key, &Member::key);
    return member == header::members.end() ? std::nullopt : std::optional(member->read(record));
}

Result<Bytes> headerWith(const Level& level, std::string_view key, std::string_view value) {
    Bytes record = level.wwd().header;
    const auto write = [&](const std::string& accepted) -> Result<void> {
        if (key == "area") {
            return writeAreaAndMode(record, parseInteger(accepted).value(), hasBattlezName(level.wwd()));
        }
        if (key == "mode") {
            return writeAreaAndMode(record, level.area(), accepted == "battlez");
        }
        if (key != "firstView") {
            return writeMember(record, key, accepted);
        }
        for (const Cell cell : parseCells(accepted).value_or(std::vector<Cell>())) {
            if (!level.survey().tiles().contains(cell)) {
                return fail(Text::tr("That is off the map."));
            }
            putWord(record, header::startX.offset, pixelsOf(cell).x + (tileSide / 2));
            putWord(record, header::startY.offset, pixelsOf(cell).y + (tileSide / 2));
        }
        return {};
    };
    return acceptFor(mapFields(level), key, value)
        .and_then([&](const std::string& accepted) {
            return accepted == mapValue(level, key) ? Result<void>() : write(accepted);
        })
        .map([&] { return std::move(record); });
}

} // namespace maze::gruntz
