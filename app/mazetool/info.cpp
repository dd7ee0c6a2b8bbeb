#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/tile_map.h"

#include <fmt/format.h>

namespace mazetool {
namespace {

void printTiles(const maze::TileMap& map) {
    std::map<maze::TileId, int> counts;
    for (const maze::TileId tile : map.planes()[map.mainPlane()].tiles.values()) {
        ++counts[tile];
    }
    fmt::print("\nTiles\n");
    for (const auto& [tile, count] : counts) {
        const maze::TileKind kind = map.tileSet().describe(tile);
        fmt::print("  {:>6}  {}  {}\n", count, maze::excerpt(kind.code), kind.label.english());
    }
}

void printForPeople(const maze::Level& level) {
    std::string summary(level.game().name());
    for (const maze::Text& part : level.summary()) {
        summary += ", " + part.english();
    }
    fmt::print("{}\n", summary);
    std::string group;
    for (const maze::Field& field : level.fields()) {
        const auto value = level.value(field.key);
        if (!value || value->empty()) {
            continue;
        }
        if (std::exchange(group, field.group.id) != field.group.id) {
            fmt::print("\n{}\n", field.group.label.english());
        }
        const maze::Choice* const choice = field.choiceFor(*value);
        fmt::print("  {:<16} {:<11} {}\n", field.label.english(), maze::excerpt(field.key),
                   choice != nullptr ? choice->label.english() : maze::excerpt(*value));
    }
    if (const auto* const map = level.capability<maze::TileMap>()) {
        printTiles(*map);
    }
}

} // namespace

Exit info(const InfoArguments& arguments) {
    const auto level = openInput(maze::pathFromUtf8(arguments.path));
    if (!level) {
        return complain(level.error());
    }
    if (arguments.json) {
        fmt::print("{}", maze::formatJson((*level)->info()));
    } else {
        printForPeople(**level);
    }
    return Exit::Fine;
}

} // namespace mazetool
