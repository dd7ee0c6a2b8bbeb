#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/core/names.h"
#include "libmaze/core/strings.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/terrain/brushes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mazetool {
namespace {

using maze::Area;
using maze::Cell;
using maze::Text;
using maze::gruntz::PlannedStroke;

/// Works out what painting a rectangle would do to the level as it is then.
using Brush = std::function<PlannedStroke(Area)>;

std::vector<Cell> cellsIn(Area area) {
    std::vector<Cell> cells;
    for (const Cell cell : area) {
        cells.push_back(cell);
    }
    return cells;
}

const maze::TileGrid& tilesOf(const maze::TileMap& map) {
    return map.planes()[map.mainPlane()].tiles;
}

std::optional<Brush> terrainBrush(const maze::Level& level, std::string_view name) {
    const auto* const map = dynamic_cast<const maze::gruntz::Level*>(&level);
    for (const maze::gruntz::BrushKind& kind : maze::gruntz::terrainBrushes()) {
        if (map != nullptr && maze::sameName(kind.name, name)) {
            return [map, brush = kind.brush](Area area) {
                return planStroke(tilesOf(*map), map->area(), brush, cellsIn(area));
            };
        }
    }
    return std::nullopt;
}

PlannedStroke planTile(const maze::TileMap& map, const maze::TileKind& kind, Area area) {
    // There is only one of a unique tile to place, and a large one is placed whole.
    if (kind.unique) {
        area = {area.last(), {1, 1}};
    }
    if (area.size == maze::Size{1, 1}) {
        area = {area.origin - Cell{(kind.footprint.width - 1) / 2, (kind.footprint.height - 1) / 2},
                kind.footprint};
    }
    const std::vector<Cell> cells = cellsIn(area.intersected(tilesOf(map).cells()));
    PlannedStroke planned{maze::patternOn(cells, maze::stampOf(kind), area.origin, true), {}};
    if (map.plan(map.mainPlane(), planned.edits).empty()) {
        planned.refusals.push_back({cells.front(), Text::tr("%1 does not fit there.").arg(kind.label)});
    }
    return planned;
}

std::optional<Brush> tileBrush(const maze::TileMap& map, std::string_view name) {
    const std::span<const maze::TileKind> kinds = map.tileSet().kinds();
    // Codes come first, since theirs is the only letter case that matters.
    auto found = std::ranges::find(kinds, name, &maze::TileKind::code);
    if (found == kinds.end()) {
        found = std::ranges::find_if(kinds, [&](const maze::TileKind& kind) {
            return !name.empty() &&
                   (maze::sameName(kind.name, name) || maze::sameName(kind.label.english(), name));
        });
    }
    if (found == kinds.end()) {
        return std::nullopt;
    }
    return [&map, kind = *found](Area area) { return planTile(map, kind, area); };
}

Text whyNoBrush(const maze::Level& level, std::string_view name) {
    std::vector<std::string> names;
    if (dynamic_cast<const maze::gruntz::Level*>(&level) != nullptr) {
        for (const maze::gruntz::BrushKind& kind : maze::gruntz::terrainBrushes()) {
            names.emplace_back(kind.name);
        }
    }
    for (const maze::TileKind& kind : level.capability<maze::TileMap>()->tileSet().kinds()) {
        names.emplace_back(kind.name);
    }
    constexpr std::size_t mostOffered = 8;
    const std::string word = maze::asciiLower(name.substr(0, name.find(' ')));
    const auto nearest = maze::nearestWord(name, names);
    std::erase_if(names, [&](const std::string& each) {
        return each != nearest && each.find(word) == std::string::npos;
    });
    names.resize(std::min(names.size(), mostOffered));
    const Text refusal = Text::tr("there is no brush or tile \"%1\"").arg(maze::excerpt(name));
    return names.empty()
               ? refusal
               : Text::tr("%1; there is: %2").arg(refusal).arg(fmt::format("{}", fmt::join(names, ", ")));
}

maze::Result<Area> parseRectangle(std::string_view text, maze::Size size) {
    std::vector<Cell> corners;
    for (const std::string_view part : maze::split(text, ':')) {
        const auto cells = maze::parseCells(part);
        if (!cells || cells->size() != 1 || corners.size() == 2) {
            return maze::fail(Text::tr("\"%1\" is not X,Y or X,Y:X,Y").arg(maze::excerpt(text)));
        }
        corners.push_back(cells->front());
    }
    if (!std::ranges::all_of(corners, [size](Cell corner) { return size.contains(corner); })) {
        return maze::fail(Text::tr("\"%1\" is not within the level, whose cells go from 0,0 to %2,%3")
                              .arg(maze::excerpt(text))
                              .arg(size.width - 1)
                              .arg(size.height - 1));
    }
    return Area::spanning(corners.front(), corners.back());
}

/// Whether anything has changed.
maze::Result<bool> paintAll(maze::Level& level, const PaintArguments& arguments) {
    auto* const map = level.capability<maze::TileMap>();
    if (map == nullptr) {
        return maze::fail(Text::tr("a level of %1 has no tiles to paint").arg(level.game().name()));
    }
    std::optional<Brush> brush = terrainBrush(level, arguments.brush);
    if (!brush) {
        brush = tileBrush(*map, arguments.brush);
    }
    if (!brush) {
        return maze::fail(whyNoBrush(level, arguments.brush));
    }
    bool changed = false;
    for (const std::string& place : arguments.places) {
        const auto area = parseRectangle(place, tilesOf(*map).size());
        if (!area) {
            return maze::fail(area.error());
        }
        const PlannedStroke planned = (*brush)(*area);
        const auto change = map->paint(map->mainPlane(), planned.edits);
        if (!change) {
            return maze::fail(change.error());
        }
        changed = changed || !change->empty();
        for (const auto& [cell, reason] : planned.refusals) {
            fmt::print(stderr, "mazetool: {}: {},{} is not painted: {}\n", arguments.path, cell.x, cell.y,
                       reason.english());
        }
    }
    return changed;
}

} // namespace

Exit paint(const PaintArguments& arguments) {
    const std::filesystem::path path = maze::pathFromUtf8(arguments.path);
    const auto level = openInput(path);
    if (!level) {
        return complain(level.error());
    }
    const auto changed = paintAll(**level, arguments);
    if (!changed) {
        return complain({changed.error().cause, changed.error().line, arguments.path});
    }
    if (!arguments.output.empty()) {
        return saveCopy(**level, path, maze::pathFromUtf8(arguments.output), arguments.force);
    }
    const auto saved = *changed ? maze::saveInPlace(**level, path) : maze::Result<void>();
    return saved ? Exit::Fine : complain(saved.error());
}

} // namespace mazetool
