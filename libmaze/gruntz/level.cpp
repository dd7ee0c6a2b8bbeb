#include "libmaze/gruntz/level.h"

#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/area_change.h"
#include "libmaze/gruntz/changes.h"
#include "libmaze/gruntz/checks/checks.h"
#include "libmaze/gruntz/checks/winning.h"
#include "libmaze/gruntz/edit/clipping.h"
#include "libmaze/gruntz/edit/hiding.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/edit/terrain.h"
#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/format/json_form.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/object_fields.h"
#include "libmaze/gruntz/play/simulation.h"
#include "libmaze/gruntz/rating/fairness.h"
#include "libmaze/gruntz/resizing.h"
#include "libmaze/gruntz/solver/solver.h"
#include "libmaze/gruntz/terrain/structures.h"

namespace maze::gruntz {

Level::Level(Wwd wwd) : store_(std::move(wwd)) {}

const TileSet& Level::tileSet() const {
    return gruntz::tileSet(area());
}

int Level::area() const {
    return areaOf(wwd());
}

bool Level::isGruntz() const {
    const auto main = wwd().mainPlane();
    // Claw's tiles are in LEVEL<number>\TILES.
    const bool clawFolder = asciiLower(header::imageDir.read(wwd().header)).ends_with("tiles");
    return main && !clawFolder &&
           signedAt(wwd().planes[*main].header, plane_header::tileWidth.offset) == tileSide;
}

std::span<const Object> Level::objects() const {
    const auto main = wwd().mainPlane();
    return main ? wwd().planes[*main].objects : std::span<const Object>();
}

const Game& Level::game() const {
    return gruntz::game();
}

Json Level::toJson() const {
    return toJsonForm(wwd());
}

Json Level::info() const {
    Json planes = Json::array();
    std::map<std::string, int> logics;
    for (const WwdPlane& plane : wwd().planes) {
        planes.push_back({{"name", plane_header::name.read(plane.header)},
                          {"width", signedAt(plane.header, plane_header::width.offset)},
                          {"height", signedAt(plane.header, plane_header::height.offset)},
                          {"objects", plane.objects.size()}});
        for (const Object& object : plane.objects) {
            ++logics[textOf(object.logic)];
        }
    }
    return {{"game", game().id()},
            {"name", header::name.read(wwd().header)},
            {"author", header::author.read(wwd().header)},
            {"planes", std::move(planes)},
            {"logics", logics}};
}

std::vector<Text> Level::summary() const {
    const auto main = wwd().mainPlane();
    const Size size = main ? wwd().planes[*main].tiles.size() : Size{};
    std::vector<Text> parts{Text::tr("%1 × %2").arg(size.width).arg(size.height),
                            objects().size() == 1 ? Text::tr("1 object")
                                                  : Text::tr("%1 objects").arg(objects().size())};
    if (!isGruntz()) {
        parts.push_back(Text::tr("a map of another game in the same format, so it is not checked"));
    }
    return parts;
}

std::vector<Field> Level::fields() const {
    return mapFields(*this);
}

std::optional<std::string> Level::value(std::string_view key) const {
    return mapValue(*this, key);
}

Result<Change> Level::setValue(std::string_view key, std::string_view value) {
    return headerWith(*this, key, value).map([&](Bytes header) {
        if (key != "area" || header == wwd().header) {
            return changeHeader(*this, std::move(header));
        }
        Wwd moved = wwd();
        moved.header = std::move(header);
        translateTerrain(moved, area());
        return changeMap(*this, Level(std::move(moved)));
    });
}

Result<std::unique_ptr<LevelObject>> Level::object(std::size_t index) {
    if (index >= objects().size()) {
        return fail(Text::tr("There is no object %1: the main plane has %2, counted from 0.")
                        .arg(index)
                        .arg(objects().size()));
    }
    return objectFields(*this, index);
}

std::vector<Problem> Level::check(const CheckOptions& /*options*/) const {
    if (!isGruntz()) {
        return {};
    }
    std::vector<Problem> problems = checkMap(wwd());
    if (auto proof = checkWinning(*this, problems)) {
        // There is no error then, so it belongs first.
        problems.insert(problems.begin(), std::move(*proof));
    }
    return problems;
}

Result<std::unique_ptr<Simulation>> Level::play(const PlayOptions& options) const {
    return Run::start(*this, options).map([](Run run) -> std::unique_ptr<Simulation> {
        return std::make_unique<Run>(std::move(run));
    });
}

Result<void> Level::requireGruntz() const {
    if (!isGruntz()) {
        return fail(Text::tr("This is a map of another game, so only its raw fields can be edited."));
    }
    return {};
}

Result<Change> Level::replaceWith(const maze::Level& other) {
    const Level& map = of(other);
    if (map.planes().size() != planes().size() || map.mainPlane() != mainPlane() ||
        map.isGruntz() != isGruntz()) {
        return fail(Text::tr("it now has other planes"));
    }
    return changeMap(*this, map);
}

Change Level::replaceObject(std::size_t index, Object object) {
    return changeObject(*this, index, std::move(object));
}

Result<Change> Level::tryEdit(const std::function<Result<void>(Draft&)>& operation) {
    if (const auto editable = requireGruntz(); !editable) {
        return fail(editable.error());
    }
    Draft draft(wwd(), survey());
    if (const auto done = operation(draft); !done) {
        return fail(done.error());
    }
    draft.syncTileObjects();
    return commitDraft(*this, draft);
}

Result<Change> Level::edit(const std::function<void(Draft&)>& operation) {
    return tryEdit([&](Draft& draft) {
        operation(draft);
        return Result<void>();
    });
}

std::vector<CellEdit> Level::plan(std::size_t plane, std::span<const CellEdit> edits) const {
    if (!isGruntz()) {
        return {};
    }
    if (plane == mainPlane()) {
        const TileGrid& tiles = planes()[plane].tiles;
        return planPainting(tiles, withDocks(tiles, edgeTable(area()), edits));
    }
    return planOnOtherPlane(planes()[plane], edits);
}

Result<Change> Level::paint(std::size_t plane, std::span<const CellEdit> edits) {
    if (plane == mainPlane()) {
        return edit([&](Draft& draft) {
            const std::vector<CellEdit> planned = plan(plane, edits);
            paintTiles(draft, planned);
            hideUnderNewRocks(draft, survey(), planned);
        });
    }
    return requireGruntz().and_then([&]() -> Result<Change> {
        std::vector<CellEdit> planned = plan(plane, edits);
        if (planned.empty() && !edits.empty()) {
            return fail(Text::tr(
                "This plane takes only the tiles under \"For the back plane\", at the end of the palette."));
        }
        return changeTiles(*this, plane, std::move(planned));
    });
}

Result<Change> Level::carry(std::size_t plane, std::span<const CellEdit> edits,
                            std::span<const CellMove> moves, bool copies) {
    if (plane != mainPlane()) {
        return paint(plane, edits);
    }
    return edit([&](Draft& draft) {
        if (copies) {
            copyWithTiles(draft, moves);
        } else {
            moveWithTiles(draft, moves);
        }
        paintTiles(draft, edits);
    });
}

Result<Change> Level::resize(Size size, Cell offset) {
    return resizeMap(*this, size, offset);
}

Solution Level::solve(const SolveOptions& options) const {
    return solveMap(*this, options);
}

std::optional<Reach> Level::reach() const {
    return reachOn(*this);
}

std::optional<Rateable::Topic> Level::ratingTopic() const {
    return isGruntz() && survey().isBattlez() ? std::optional(Topic::Fairness) : std::nullopt;
}

int Level::usualRuns() const {
    return usualMatches;
}

Result<Rating> Level::rate(const RateOptions& options) const {
    return rateFairness(*this, options);
}

} // namespace maze::gruntz
