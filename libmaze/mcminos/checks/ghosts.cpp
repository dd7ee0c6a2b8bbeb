#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/edit/rows.h"
#include "libmaze/mcminos/format/keys.h"
#include "libmaze/mcminos/format/looks.h"

namespace maze::mcminos {
namespace {

constexpr int documentedCastles = 64;
constexpr Size castleSize{2, 2};

/// The cells that the square at `corner` lacks to be a castle; none if anything but floor is in the way.
std::optional<std::vector<Cell>> gapsInCastle(const Plane& plane, Cell corner) {
    std::vector<Cell> gaps;
    for (const Cell part : Area{corner, castleSize}) {
        const auto cell = plane.topology.resolve(part);
        if (cell && plane.tiles[*cell] == idOf(Tile::Floor)) {
            gaps.push_back(*cell);
        } else if (!cell || plane.tiles[*cell] != idOf(Tile::Castle)) {
            return std::nullopt;
        }
    }
    return gaps;
}

/// The floor cells that make every part whole; none if one of them has no room.
std::optional<std::vector<Cell>> cellsToComplete(Plane plane, std::span<const Cell> parts) {
    std::vector<Cell> added;
    for (const Cell part : parts) {
        std::optional<std::vector<Cell>> best;
        for (const Cell corner : Area{part - Cell{1, 1}, castleSize}) {
            if (auto gaps = gapsInCastle(plane, corner); gaps && (!best || gaps->size() <= best->size())) {
                best = std::move(gaps);
            }
        }
        if (!best) {
            return std::nullopt;
        }
        for (const Cell gap : *best) {
            if (std::exchange(plane.tiles[gap], idOf(Tile::Castle)) != idOf(Tile::Castle)) {
                added.push_back(gap);
            }
        }
    }
    return added;
}

void checkCastles(Report& report) {
    const std::vector<Cell> cells = report.cellsWith(Tile::Castle);
    std::vector<Cell> broken = cells;
    std::erase_if(broken, [&](Cell cell) { return inWholeCastle(report.source.plane(), cell); });
    if (!broken.empty()) {
        std::vector<Fix> fixes;
        if (const auto added = cellsToComplete(report.source.plane(), broken)) {
            fixes.push_back(paintFix(Text::tr("Complete the castle"), *added, Tile::Castle));
        }
        fixes.push_back(paintFix(Text::tr("Remove the pieces"), broken, Tile::Floor));
        report.add(
            kinds::castleNot2x2,
            Text::tr("A castle is not 2 × 2 cells; the game may not draw it, but ghosts still come out"),
            report.at(std::move(broken)), std::move(fixes));
    }
    if (report.count(Tile::Castle) > documentedCastles * castleSize.width * castleSize.height) {
        report.add(kinds::castleLimit,
                   Text::tr("The game's manual allows at most %1 castles").arg(documentedCastles),
                   report.at(cells));
    }
}

void checkRelease(Report& report, GhostKind kind) {
    const GhostSettings& ghost = report.settings.ghosts[kind];
    const std::string mostKey = ghostKey("GHOST", kind);
    const std::string delayKey = ghostKey("GRTIME", kind);
    const int placed = report.count(ghostTiles[kind]);
    const bool hasCastle = report.count(Tile::Castle) > 0;
    if (hasCastle && ghost.most > 0 && ghost.releaseDelay.value_or(0) <= 0) {
        Place place = report.at(delayKey);
        place.line = place.line > 0 ? place.line : report.at(mostKey).line;
        report.add(kinds::ghostNeverSpawns,
                   Text::tr("%1 never comes out of a castle, since no release time is set").arg(nameOf(kind)),
                   std::move(place), {setKeyFix(delayKey, 1)});
    }
    if (!hasCastle && ghost.most > placed) {
        report.add(kinds::ghostsWithoutCastle,
                   Text::tr("%1: castles are to keep up to %2, but there is no castle")
                       .arg(nameOf(kind))
                       .arg(ghost.most),
                   report.at(mostKey), {setKeyFix(mostKey, placed)});
    }
}

void checkMovement(Report& report, GhostKind kind) {
    const GhostSettings& ghost = report.settings.ghosts[kind];
    if (ghost.agility < 0) {
        const std::string key = ghostKey("AGIL", kind);
        report.add(kinds::agilityNegative,
                   Text::tr("%1 will crash the game: agility is below 0").arg(nameOf(kind)), report.at(key),
                   {setKeyFix(key, 0, Fix::When::Unasked)});
    }
    const std::string key = ghostKey("GHSPEED", kind);
    if (ghost.speed >= 8) {
        report.add(
            kinds::speedUnsupported,
            Text::tr("The game cannot move %1 properly at speed %2").arg(nameOf(kind)).arg(ghost.speed),
            report.at(key), {setKeyFix(key, 4)});
    } else if (const int rounded = roundedSpeed(ghost.speed); rounded != ghost.speed) {
        report.add(kinds::speedRounded,
                   Text::tr("%1 has speed %2, which the game plays as %3")
                       .arg(nameOf(kind))
                       .arg(ghost.speed)
                       .arg(rounded),
                   report.at(key), {setKeyFix(key, rounded)});
    }
}

void checkPerry(Report& report) {
    if (report.count.isPresent(GhostKind::Perry) && report.settings.peaStock > 0 &&
        report.settings.peaFrequency <= 0) {
        Place place = report.at("PILLFREQ2");
        place.line = place.line > 0 ? place.line : report.at("PILLMAX2").line;
        report.add(kinds::peaFrequencyZero,
                   Text::tr("Perry will crash the game: he has peas to lay, but his pea frequency is 0"),
                   std::move(place), {setKeyFix("PILLFREQ2", 1, Fix::When::Unasked)});
    }
}

void addHints(Report& report) {
    const Census& count = report.count;
    if (count.isPresent(GhostKind::Zarathustra) &&
        count(Tile::Bomb) + count(Tile::Mine) + count(Tile::ArmedMine) > 0) {
        report.add(kinds::zarathustraNotBombproof,
                   Text::tr("The game's manual says that Zarathustra survives bombs and mines, but in the "
                            "game he does not"),
                   count(Tile::Zarathustra) > 0 ? report.at(report.cellsWith(Tile::Zarathustra))
                                                : report.at("GHOST3"));
    }
    const auto& ghosts = report.settings.ghosts.values;
    if (count(Tile::Castle) > 0 &&
        std::ranges::none_of(ghosts, [](const GhostSettings& ghost) { return ghost.most > 0; })) {
        Place place = report.at(report.cellsWith(Tile::Castle));
        place.field = "GHOST1";
        report.add(kinds::castleReleasesNothing, Text::tr("No ghost is set to come out of the castle"),
                   std::move(place),
                   {makeFix(Text::tr("Let it release Hanky"), [most = count(Tile::Hanky) + 1](Level& level) {
                       return level.setValue("GHOST1", std::to_string(most));
                   })});
    }
}

} // namespace

void checkGhosts(Report& report) {
    checkCastles(report);
    for (const GhostKind kind : allGhostKinds) {
        checkRelease(report, kind);
        if (report.count.isPresent(kind)) {
            checkMovement(report, kind);
        }
    }
    checkPerry(report);
    if (report.options.hints) {
        addHints(report);
    }
}

} // namespace maze::mcminos
