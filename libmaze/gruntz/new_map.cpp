#include "libmaze/gruntz/new_map.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/terrain/brushes.h"

#include <fmt/format.h>

namespace maze::gruntz {
namespace {

/// What fills the game's largest screen.
constexpr Size smallestNewMap{32, 24};

using Values = std::initializer_list<std::pair<std::string_view, std::string>>;

/// The values are our own, and fit.
void fill(Bytes& record, std::span<const Member> members, Values values) {
    for (const auto& [key, value] : values) {
        static_cast<void>(std::ranges::find(members, key, &Member::key)->write(record, value));
    }
}

WwdPlane makePlane(const char* name, const char* flags, const char* imageSet, Size size) {
    WwdPlane plane;
    fill(plane.header, plane_header::members,
         {{"name", name},
          {"flags", flags},
          {"tileWidth", "32"},
          {"tileHeight", "32"},
          {"width", std::to_string(size.width)},
          {"height", std::to_string(size.height)},
          {"movementX", "100"},
          {"movementY", "100"},
          {"fillColor", "128"}});
    plane_header::measure(plane.header);
    plane.tiles = TileGrid(size, TileId{1});
    plane.imageSets = {imageSet};
    return plane;
}

/// A picture of 8 by 8 tiles, repeated.
WwdPlane makeBackdrop(Size size) {
    const int firstTile = numberOf(tile::firstBackdrop);
    WwdPlane plane = makePlane("Back", "12", "BACK", size);
    for (const Cell cell : plane.tiles.cells()) {
        plane.tiles[cell] = static_cast<TileId>(firstTile + (cell.x % 8) + (8 * (cell.y % 8)));
    }
    return plane;
}

std::vector<Object> questzObjects(Size size) {
    const int row = size.height / 2;
    return {makeObject(Logic::GruntStartingPoint, "GAME_WAPWORLDONLY_TRIGGER", {3, row}),
            makeObject(Logic::InGameIcon, "GAME_INGAMEICONZ_TOOLZ_WARPSTONEZ1", {size.width / 2, row}),
            makeObject(Logic::ExitTrigger, "LEVEL_FORT", {size.width - 4, row})};
}

/// Where a cell of the north-west base lies in a team's own corner.
Cell inCornerOf(int team, Cell cell, Size size) {
    const bool isEast = team % 2 == 1;
    const bool isSouth = team >= 2;
    return {isEast ? size.width - 1 - cell.x : cell.x, isSouth ? size.height - 1 - cell.y : cell.y};
}

/// The game deals all four bases out at random, however many play, so they are mirror images.
std::vector<Object> battlezObjects(Size size) {
    constexpr int bases = 4;
    constexpr Cell fort{3, 3};
    // A pad next to a fort yields no grunt. A raider is used up by the fort that he takes, hence three.
    constexpr std::array<Cell, 3> pads{{{6, 3}, {6, 6}, {3, 6}}};
    std::vector<Object> objects;
    for (int team = 0; team < bases; ++team) {
        const auto add = [&](Logic logic, std::string_view imageSet, Cell cell) {
            objects.push_back(makeObject(logic, imageSet, inCornerOf(team, cell, size)));
            TeamObject::team.set(objects.back(), team);
        };
        add(Logic::ExitTrigger, "LEVEL_FORT", fort);
        for (const Cell pad : pads) {
            add(Logic::GruntCreationPoint, "GAME_GRUNTCREATIONPOINT", pad);
        }
    }
    return objects;
}

} // namespace

std::vector<Field> newMapFields() {
    const auto side = [](const char* key, const Text& label, int least) {
        return Field{key,   FieldKind::Integer, label, Text::tr("In tiles."), std::to_string(least),
                     least, longestSide};
    };
    return {areaField(), modeField(), side("width", Text::tr("Width"), smallestNewMap.width),
            side("height", Text::tr("Height"), smallestNewMap.height)};
}

Result<Wwd> newMap(const FieldValues& values) {
    const std::vector<Field> fields = newMapFields();
    FieldValues chosen = values;
    for (const Field& field : fields) {
        chosen.try_emplace(field.key);
    }
    for (auto& [key, value] : chosen) {
        auto accepted = acceptFor(fields, key, value);
        if (!accepted) {
            return fail(accepted.error());
        }
        value = std::move(*accepted);
    }
    const auto number = [&](const char* key) { return parseInteger(chosen[key]).value_or(0); };
    const int area = number("area");
    const Size size{number("width"), number("height")};
    const bool battlez = chosen["mode"] == "battlez";

    Wwd wwd;
    if (area == 4 || area == 5 || area == 8) {
        wwd.planes.push_back(makeBackdrop(size));
    }
    WwdPlane& main = wwd.planes.emplace_back(makePlane("Action", "1", "ACTION", size));
    addBorder(main.tiles, area);
    main.objects = battlez ? battlezObjects(size) : questzObjects(size);
    // The game takes the area from the number in the name. The paths are for the original editor.
    fill(wwd.header, header::members,
         {{"flags", "3"},
          {"name", fmt::format("Gruntz - {} {}", battlez ? "Battlez" : "Level", (4 * area) - 3)},
          {"rezFile", "C:\\GAMES\\GRUNTZ\\GRUNTZ.REZ"},
          {"launchApp", "C:\\GAMES\\GRUNTZ\\GRUNTZ.EXE"},
          {"imageDir", fmt::format("\\AREA{}\\TILEZ", area)},
          {"imageSet1", fmt::format("AREA{}\\IMAGEZ", area)},
          {"imageSet2", "GAME\\IMAGEZ"},
          {"prefix1", "LEVEL"},
          {"prefix2", "GAME"},
          {"startX", std::to_string(main.objects.front()[Word::X])},
          {"startY", std::to_string(main.objects.front()[Word::Y])}});
    wwd.table = standardTable(area);
    return wwd;
}

} // namespace maze::gruntz
