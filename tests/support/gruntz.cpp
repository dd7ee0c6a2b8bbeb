#include "tests/support/gruntz.h"

#include "libmaze/gruntz/new_map.h"
#include "libmaze/gruntz/objects/addresses.h"

namespace testing {

using maze::gruntz::Word;

Map::Map() : Wwd(maze::gruntz::newMap({}).value()) {}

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
