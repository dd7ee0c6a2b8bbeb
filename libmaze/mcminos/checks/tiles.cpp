#include "libmaze/core/strings.h"
#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/format/keys.h"

#include <fmt/format.h>

namespace maze::mcminos {
namespace {

void checkPlayer(Report& report) {
    std::vector<Cell> starts = report.cellsWith(Tile::Player);
    if (starts.empty()) {
        std::vector<Cell> free = report.cellsWith(Tile::Floor);
        free = free.empty() ? report.cellsWith(Tile::Pea) : free;
        std::vector<Fix> fixes;
        if (!free.empty()) {
            // Near the middle, since floor at the edge may lie outside the walls.
            const Size size = report.settings.topology.size;
            const Cell best = std::ranges::min(free, {}, [&](Cell cell) {
                return std::abs(cell.x - (size.width / 2)) + std::abs(cell.y - (size.height / 2));
            });
            fixes.push_back(paintFix(Text::tr("Place him"), std::array{best}, Tile::Player));
        }
        report.add(kinds::playerMissing, Text::tr("McMinos is missing, so the game crashes"),
                   report.at(gridKey), std::move(fixes));
    } else if (starts.size() > 1) {
        const Fix fix =
            paintFix(Text::tr("Keep the last"), std::span(starts).first(starts.size() - 1), Tile::Floor);
        const Text message =
            Text::tr("McMinos is placed %1 times; only the last one counts").arg(starts.size());
        report.add(kinds::playerDuplicate, message, report.at(std::move(starts)), {fix});
    }
}

/// A character that cannot be seen is named by its number.
std::string visibleName(Tile tile) {
    const char32_t character = characterOf(tile);
    const bool visible = character > U' ' && (character < 0x7F || character > 0xA0) && character != U'\uFEFF';
    return visible ? '"' + toUtf8(character) + '"'
                   : fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
}

void checkCharacters(Report& report) {
    // Each is a problem of its own. The rest are listed once these are mended.
    constexpr std::size_t mostOddTiles = 1000;
    std::map<Tile, std::vector<Cell>> odd;
    for (const Cell cell : report.source.plane().tiles.cells()) {
        if (const Tile tile = report.source.tileAt(cell); (kindOf(tile) == nullptr || isDeprecated(tile)) &&
                                                          (odd.size() < mostOddTiles || odd.contains(tile))) {
            odd[tile].push_back(cell);
        }
    }
    for (auto& [tile, cells] : odd) {
        std::vector<Fix> fixes;
        if (characterOf(tile) == U'ẞ') {
            fixes.push_back(paintFix(Text::tr("Replace with ß"), cells, Tile::RotatingLeft));
        }
        fixes.push_back(paintFix(Text::tr("Replace with floor"), cells, Tile::Floor));
        if (constexpr char32_t lastSingleCell = 0xFFFF; characterOf(tile) > lastSingleCell) {
            report.add(kinds::unknownTile,
                       Text::tr("The game reads %1 as two cells of floor, which shifts the rest of its row")
                           .arg(visibleName(tile)),
                       report.at(std::move(cells)), std::move(fixes));
            continue;
        }
        const TileKind* const kind = kindOf(tile);
        report.add(
            kind != nullptr ? kinds::deprecatedTile : kinds::unknownTile,
            kind != nullptr
                ? Text::tr("The game no longer has the tile \"%1\" and plays it as floor").arg(kind->label)
                : Text::tr("The game does not know the tile %1 and plays it as floor").arg(visibleName(tile)),
            report.at(std::move(cells)), std::move(fixes));
    }
    if (report.count(Tile::InvisibleWall) > 0) {
        const auto cells = report.cellsWith(Tile::InvisibleWall);
        report.add(kinds::invisibleWallVisible, Text::tr("The game shows invisible walls as ordinary walls"),
                   report.at(cells), {paintFix(Text::tr("Make them ordinary"), cells, Tile::Wall)});
    }
}

void checkGoals(Report& report) {
    const Census& count = report.count;
    if (count(Tile::Pea) + count(Tile::JumpingPea) + count(Tile::RockTarget) == 0) {
        report.add(kinds::nothingToDo,
                   Text::tr("There are no peas and no rock targets, so the level is won at once"),
                   report.at(gridKey));
    }
    if (count(Tile::Rock) < count(Tile::RockTarget) && count(Tile::Exit) == 0) {
        report.add(kinds::tooFewRocks,
                   Text::tr("The level cannot be won: it has fewer rocks (%1) than rock targets (%2)")
                       .arg(count(Tile::Rock) + count(Tile::RockOnTarget))
                       .arg(count(Tile::RockTarget) + count(Tile::RockOnTarget)),
                   report.at(report.cellsWith(Tile::RockTarget)));
    }
    if (count(Tile::WarpHole) == 1) {
        report.add(kinds::warpHoleSingle, Text::tr("A single warp hole leads nowhere"),
                   report.at(report.cellsWith(Tile::WarpHole)));
    }
    if (count(Tile::ClosedDoor) > 0 && count(Tile::Key) == 0) {
        report.add(kinds::doorWithoutKey, Text::tr("There is a closed door but no key"),
                   report.at(report.cellsWith(Tile::ClosedDoor)));
    }
}

void checkMines(Report& report) {
    const Topology& topology = report.settings.topology;
    std::vector<Cell> mines = report.cellsWith(Tile::ArmedMine);
    std::erase_if(mines, [&](Cell mine) {
        return topology.resolve(mine - Cell{1, 1}) && topology.resolve(mine + Cell{1, 1});
    });
    if (!mines.empty()) {
        const Fix fix = paintFix(Text::tr("Replace with floor"), mines, Tile::Floor);
        report.add(kinds::mineOnEdge,
                   Text::tr("An armed mine on an edge that does not wrap crashes the game when it goes off"),
                   report.at(std::move(mines)), {fix});
    }
}

/// Only indestructible walls count, since anything else might be blown up or opened.
void checkSealedGoals(Report& report) {
    const Source& source = report.source;
    const auto start = source.playerStart();
    if (!start || report.count(Tile::IndestructibleWall) == 0) {
        return;
    }
    const Plane& plane = source.plane();
    Grid<bool> reached(plane.tiles.size());
    bool warped = false;
    bool findsExit = false;
    flood(plane.tiles.size(), *start, [&](Cell cell, const auto& reach) {
        reached[cell] = true;
        findsExit = findsExit || source.tileAt(cell) == Tile::Exit;
        if (source.tileAt(cell) == Tile::WarpHole && !std::exchange(warped, true)) {
            std::ranges::for_each(report.cellsWith(Tile::WarpHole), reach);
        }
        for (const Direction direction : allDirections) {
            if (const auto next = plane.topology.neighbour(cell, direction);
                next && source.tileAt(*next) != Tile::IndestructibleWall) {
                reach(*next);
            }
        }
    });
    std::vector<Cell> missed;
    for (const Cell cell : plane.tiles.cells()) {
        if (!reached[cell] && (source.tileAt(cell) == Tile::Pea || source.tileAt(cell) == Tile::RockTarget)) {
            missed.push_back(cell);
        }
    }
    if (!findsExit && !missed.empty()) {
        report.add(kinds::goalSealedOff,
                   Text::tr("Indestructible walls keep McMinos from some peas or rock targets"),
                   report.at(std::move(missed)));
    }
}

} // namespace

void checkTiles(Report& report) {
    checkPlayer(report);
    checkCharacters(report);
    checkGoals(report);
    checkMines(report);
    checkSealedGoals(report);
}

} // namespace maze::mcminos
