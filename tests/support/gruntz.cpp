#include "tests/support/gruntz.h"

#include "libmaze/gruntz/format/records.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/new_map.h"
#include "libmaze/gruntz/objects/addresses.h"

namespace testing {

using maze::gruntz::Word;

Map::Map() : Wwd(maze::gruntz::newMap({}).value()) {
    using namespace maze::gruntz;
    constexpr maze::Size size{28, 16};
    WwdPlane& plane = planes.back();
    plane.tiles = maze::TileGrid(size, tile::ground);
    putWord(plane.header, plane_header::width.offset, size.width);
    putWord(plane.header, plane_header::height.offset, size.height);
    plane_header::measure(plane.header);
    plane.objects = {makeObject(Logic::GruntStartingPoint, "GAME_WAPWORLDONLY_TRIGGER", {2, 8}),
                     makeObject(Logic::InGameIcon, "GAME_INGAMEICONZ_TOOLZ_WARPSTONEZ1", {14, 8}),
                     makeObject(Logic::ExitTrigger, "LEVEL_FORT", {25, 8})};
    putWord(header, header::startX.offset, plane.objects.front()[Word::X]);
    putWord(header, header::startY.offset, plane.objects.front()[Word::Y]);
}

Map& Map::tile(maze::Cell cell, int number) {
    planes.back().tiles[cell] = static_cast<maze::TileId>(number);
    return *this;
}

Map& Map::add(std::string_view logic, maze::Cell cell, Values values, std::string_view imageSet) {
    maze::gruntz::Object& object = objects().emplace_back();
    object.logic = logic;
    object.imageSet = imageSet;
    centreOn(object, cell);
    calcCowId(object);
    for (const auto& [word, value] : values) {
        object[word] = value;
    }
    return *this;
}

Map& Map::icon(std::string_view name, maze::Cell cell, Values values) {
    return add("InGameIcon", cell, values, "GAME_INGAMEICONZ_" + std::string(name));
}

Map& Map::megaphone(maze::Cell cell, int order, int item) {
    return icon("POWERUPZ_MEGAPHONEZ", cell, {{Word::Score, order}, {Word::Points, item}});
}

} // namespace testing
