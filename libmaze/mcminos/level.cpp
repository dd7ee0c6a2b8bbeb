#include "libmaze/mcminos/level.h"

#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"
#include "libmaze/mcminos/checks/checks.h"
#include "libmaze/mcminos/edit/entries.h"
#include "libmaze/mcminos/edit/placement.h"
#include "libmaze/mcminos/edit/rows.h"
#include "libmaze/mcminos/format/accidents.h"
#include "libmaze/mcminos/format/census.h"
#include "libmaze/mcminos/format/header_fields.h"
#include "libmaze/mcminos/format/keys.h"
#include "libmaze/mcminos/format/limits.h"
#include "libmaze/mcminos/format/symbols.h"
#include "libmaze/mcminos/game.h"
#include "libmaze/mcminos/json_form.h"
#include "libmaze/mcminos/play/simulation.h"
#include "libmaze/mcminos/rating/difficulty.h"
#include "libmaze/mcminos/solver/solver.h"

#include <set>

namespace maze::mcminos {

class Level::PatchStep final : public Change::Step {
public:
    explicit PatchStep(BytePatch patch) : patch_(std::move(patch)) {}

    void toggle(maze::Level& level) override {
        Source& source = Level::of(level).source_;
        Bytes bytes = source.file().bytes();
        patch_.toggle(bytes);
        source = Source(std::move(bytes));
    }

private:
    BytePatch patch_;
};

Result<Change> Level::apply(BytePatch patch) {
    if (patch.empty()) {
        return Change();
    }
    Change change = Change::make(*this, std::make_unique<PatchStep>(std::move(patch)));
    if (const auto allowed =
            source_.withinLimits().and_then([this] { return withinFileLimits(source_.file().bytes()); });
        !allowed) {
        change.undo(*this);
        return fail(allowed.error());
    }
    return change;
}

Result<Change> Level::edit(std::vector<TextEdit> edits) {
    return source_.file().patchFor(std::move(edits)).and_then([this](BytePatch patch) {
        return apply(std::move(patch));
    });
}

Result<Change> Level::replaceBytes(std::string_view bytes) {
    return apply(source_.file().patchTo(bytes));
}

const Game& Level::game() const {
    return mcminos::game();
}

Json Level::toJson() const {
    return toJsonForm(source_);
}

Json Level::info() const {
    const Topology& topology = source_.settings().topology;
    Json::object_t tiles;
    const Census census(source_);
    for (const auto& [tile, count] : census.counts()) {
        if (tile != Tile::Floor) {
            // Each tile comes once, and there can be too many to search among them for each.
            tiles.emplace_back(toUtf8(characterOf(tile)), count);
        }
    }
    return {{"game", game().id()},
            {"width", topology.size.width},
            {"height", topology.size.height},
            {"author", source_.valueOf("AUTHOR")},
            {"title", title()},
            {"wrapX", topology.wrapX},
            {"wrapY", topology.wrapY},
            {"tiles", std::move(tiles)}};
}

std::vector<Text> Level::summary() const {
    const Census count(source_);
    const Size size = source_.settings().topology.size;
    std::vector<Text> parts{Text::tr("%1 × %2").arg(size.width).arg(size.height)};
    const auto add = [&](int number, const Text& one, const Text& several) {
        if (number > 0) {
            parts.push_back(number == 1 ? one : several.arg(number));
        }
    };
    add(count(Tile::Pea), Text::tr("1 pea"), Text::tr("%1 peas"));
    add(count(Tile::Hanky) + count(Tile::Perry) + count(Tile::Zarathustra) + count(Tile::JumpingPea),
        Text::tr("1 ghost"), Text::tr("%1 ghosts"));
    add(count(Tile::Key), Text::tr("1 key"), Text::tr("%1 keys"));
    add(count(Tile::ClosedDoor) + count(Tile::OpenDoor), Text::tr("1 door"), Text::tr("%1 doors"));
    add(count(Tile::Rock) + count(Tile::RockOnTarget), Text::tr("1 rock"), Text::tr("%1 rocks"));
    add(count(Tile::RockTarget) + count(Tile::RockOnTarget), Text::tr("1 target"), Text::tr("%1 targets"));
    return parts;
}

std::vector<Field> Level::fields() const {
    std::vector<Field> fields(headerFields().begin(), headerFields().end());
    std::set<std::string_view> languages{"en", "de"};
    std::vector<Field> unknown;
    for (const Entry& entry : source_.entries()) {
        if (const auto language = languageOf(entry.key); language && languages.insert(*language).second) {
            std::ranges::move(storyFields(*language), std::back_inserter(fields));
        } else if (!isKnownKey(entry.key) && !isStray(entry) && source_.find(entry.key) == &entry) {
            unknown.push_back(unknownField(entry.key));
        }
    }
    std::ranges::move(unknown, std::back_inserter(fields));

    const Census census(source_);
    for (Field& field : fields) {
        for (const GhostKind kind : allGhostKinds) {
            if (field.group.id == ghostKey("GHOST", kind)) {
                field.group.prominent = census.isPresent(kind);
            }
        }
    }
    return fields;
}

std::optional<std::string> Level::value(std::string_view key) const {
    const Entry* const entry = source_.find(key);
    return entry != nullptr ? std::optional(entry->value) : std::nullopt;
}

Result<Change> Level::setValue(std::string_view key, std::string_view value) {
    if (key == gridKey) {
        return fail(Text::tr("LEVEL is the grid; it is painted, not set."));
    }
    auto field = fieldFor(key);
    if (!field && source_.find(key) != nullptr) {
        field = unknownField(key);
    }
    if (!field) {
        const auto nearest = nearestKey(key);
        return fail(
            nearest ? Text::tr("McMinos has no key \"%1\". Did you mean %2?").arg(excerpt(key)).arg(*nearest)
                    : Text::tr("McMinos has no key \"%1\".").arg(excerpt(key)));
    }
    if (key == "SYMBOL" && !Symbol::parse(value).hasValidFrame()) {
        return fail(
            Text::tr("SYMBOL names a frame that the picture does not have, which would crash the game."));
    }
    return field->accept(value).and_then(
        [&](const std::string& accepted) { return setEntry(*this, key, accepted); });
}

Result<Change> Level::editValue(std::string_view key, std::string_view value) {
    return setValue(key, value).map([&](Change change) {
        if (!change.empty() && (key == "LWID" || key == "LHI") && source_.hasGrid()) {
            change.append(fitRows(*this).value_or(Change()));
        }
        return change;
    });
}

std::vector<Problem> Level::check(const CheckOptions& options) const {
    return checkLevel(source_, options);
}

Result<std::unique_ptr<maze::Simulation>> Level::play(const PlayOptions& options) const {
    auto state = startRun(source_, options);
    if (!state) {
        return fail(state.error());
    }
    return std::make_unique<Simulation>(std::move(*state));
}

Solution Level::solve(const SolveOptions& options) const {
    return solveLevel(*this, source(), options);
}

std::optional<Reach> Level::reach() const {
    return reachIn(source());
}

int Level::usualRuns() const {
    return usualRatingRuns;
}

Result<Rating> Level::rate(const RateOptions& options) const {
    return difficultyOf(source_, options).map(ratingOf);
}

bool Level::hasBorder() const {
    return isWalledIn(source_.plane().tiles);
}

Result<Change> Level::growWithBorder(Size size, Cell offset) {
    const std::vector<CellEdit> edits = borderMovedOut(source_.plane().tiles, size, offset);
    return applyAll(*this, {[&](maze::Level&) { return resizeGrid(*this, size, offset); },
                            [&](maze::Level&) { return writeCells(*this, edits); }});
}

std::vector<CellEdit> Level::plan(std::size_t /*plane*/, std::span<const CellEdit> edits) const {
    return planPlacement(source_.plane(), edits);
}

Result<Change> Level::paint(std::size_t plane, std::span<const CellEdit> edits) {
    return writeCells(*this, plan(plane, edits));
}

Result<Change> Level::resize(Size size, Cell offset) {
    return resizeGrid(*this, size, offset);
}

} // namespace maze::mcminos
