#include "libmaze/gruntz/objects/megaphones.h"
#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/core/json.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/views.h"

#include <fmt/format.h>

namespace mazetool {
namespace {

using maze::gruntz::Megaphone;

void printTable(std::span<const maze::gruntz::Object> objects, bool asJson) {
    maze::Json table = maze::Json::array();
    std::string text;
    for (const std::size_t index : megaphoneQueue(objects)) {
        const maze::gruntz::Object& object = objects[index];
        const auto [x, y] = object.tile();
        table.push_back({{"object", index},
                         {"x", x},
                         {"y", y},
                         {"order", Megaphone::order(object)},
                         {"item", Megaphone::itemCalled(object)},
                         {"hidden", isHider(object)}});
        text += fmt::format("{:>5}  {:<22} {:>6}  {}, {}{}\n", Megaphone::order(object),
                            maze::gruntz::nameOfItem(Megaphone::itemCalled(object)).english(), index, x, y,
                            isHider(object) ? " (hidden)" : "");
    }
    if (asJson) {
        fmt::print("{}", maze::formatJson(table));
    } else if (text.empty()) {
        fmt::print("The map has no megaphones.\n");
    } else {
        fmt::print("Order  {:<22} Object  Tile\n{}", "Item called", text);
    }
}

} // namespace

Exit megaphones(const MegaphonesArguments& arguments) {
    const std::filesystem::path path = maze::pathFromUtf8(arguments.path);
    const auto level = openInput(path);
    if (!level) {
        return complain(level.error());
    }
    auto* const map = dynamic_cast<maze::gruntz::Level*>(level->get());
    if (map == nullptr || !map->isGruntz()) {
        return complain({maze::Text::tr("not a Gruntz map, so it has no megaphones"), 0, arguments.path});
    }
    const auto renumber = [](maze::gruntz::Draft& draft) { renumberMegaphones(draft.editable()); };
    if (arguments.renumber && !map->edit(renumber).value_or(maze::Change()).empty()) {
        if (const auto saved = maze::saveInPlace(*map, path); !saved) {
            return complain(saved.error());
        }
    }
    printTable(map->objects(), arguments.json);
    return Exit::Fine;
}

} // namespace mazetool
