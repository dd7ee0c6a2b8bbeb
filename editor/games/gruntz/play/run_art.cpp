#include "editor/games/gruntz/play/run_art.h"

#include "editor/art/icons.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/play/figures.h"
#include "libmaze/gruntz/play/ground.h"

#include <numbers>

namespace editor::gruntz {
namespace {

using namespace maze::gruntz;
using Depth = Figure::Depth;
using maze::Cell;

QPointF middleOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

QPointF middleOf(Point point) {
    return (QPointF(point.x, point.y) / pointsPerTile) + QPointF(0.5, 0.5);
}

double progressOf(const Grunt& grunt) {
    return grunt.timeInAll > 0 ? 1 - (static_cast<double>(grunt.timeLeft) / grunt.timeInAll) : 1;
}

/// From 0 up to 1 and back, `times` times in the course of what he is doing.
double swing(const Grunt& grunt, int times) {
    return std::abs(std::sin(progressOf(grunt) * times * std::numbers::pi));
}

/// From his middle. He holds it at his side unless he is swinging it.
QPointF toolOffsetOf(const Grunt& grunt) {
    const bool attacks = grunt.activity == Activity::Attacking;
    if (!attacks && grunt.activity != Activity::UsingTool) {
        return {0.27, 0.24};
    }
    return QPointF(grunt.heading.x, grunt.heading.y) * (0.2 + (0.45 * swing(grunt, attacks ? 1 : 3)));
}

bool isFixture(const Object& object) {
    return isScenery(object) || hasLogic(object, Logic::FortressFlag) ||
           hasLogic(object, Logic::WarpStonePad) || hasLogic(object, Logic::ToobSpikez);
}

struct HazardLook {
    const char* picture = nullptr;
    Depth depth = Depth::Item;
    double scale = 1;
    int quarters = 0;
};

HazardLook lookOf(const Hazard& hazard) {
    const auto flying = [](const char* picture, int quarters) {
        return HazardLook{
            .picture = picture, .depth = Depth::SceneryInFront, .scale = 1.4, .quarters = quarters};
    };
    const auto facing =
        std::ranges::find(maze::allDirections, hazard.heading, maze::offsetOf) - maze::allDirections.begin();
    switch (hazard.kind) {
    case Hazard::Kind::Ball:
        return {.picture = "effect-ball", .quarters = static_cast<int>(hazard.clock / 200 % 4)};
    case Hazard::Kind::Static: return {.picture = "object-static-hazard", .scale = 0.6};
    case Hazard::Kind::Dropper: return flying("object-dropper", static_cast<int>(facing));
    case Hazard::Kind::Spotlight: return {.picture = "object-spotlight"};
    case Hazard::Kind::Slime: return {.picture = "object-slime"};
    case Hazard::Kind::Cloud: return flying("object-rain-cloud", 0);
    case Hazard::Kind::Ufo: return flying("object-ufo", 0);
    case Hazard::Kind::OnPath: break;
    }
    return {.picture = "object-path-hazard"};
}

const char* pictureOfBeam(const Hazard& hazard) {
    if (hazard.restLeft > 0) {
        return "effect-beam#8890a0";
    }
    return hazard.kind == Hazard::Kind::Ufo ? "effect-beam#70ff90" : "effect-beam#ffe060";
}

const char* pictureOfShot(int tool) {
    switch (tool) {
    case item::spongeGun: return "effect-shot#ffd23f";
    case item::rocks: return "effect-shot#9a8f84";
    case item::welder: return "effect-shot#ff6a2a";
    default: return "effect-shot#303442";
    }
}

/// Collects the figures of whatever changes during a run.
class FigureCollector {
public:
    FigureCollector(const Run& run, int team, maze::Area cells, GameArt& art)
        : state_(run.state()), effects_(run.log().effects()), team_(team), near_(cells.grown(3)), art_(art) {}

    std::vector<Figure> take() {
        addFlatThings();
        addItems();
        for (const Grunt& grunt : state_.grunts) {
            if (grunt.isAlive() && near_.contains(grunt.at)) {
                addGrunt(grunt);
            }
        }
        for (const Hazard& hazard : state_.hazards) {
            addHazard(hazard);
        }
        for (const Shot& shot : state_.shots) {
            addShot(shot);
        }
        for (const Effect& effect : effects_) {
            addEffect(effect);
        }
        for (const Fuse& load : state_.loads) {
            put(load.cell, Depth::Flat, "effect-shadow", 3);
            put(load.cell, Depth::SceneryInFront, pictureOfItem(item::rocks), 1,
                {0, -2.0 * load.left / figures::loadFall});
        }
        return std::move(figures_);
    }

private:
    void put(Cell cell, Depth depth, std::string_view picture, double scale = 1, QPointF offset = {}) {
        if (near_.contains(cell)) {
            Figure& figure = figures_.emplace_back();
            figure.centre = middleOf(cell);
            figure.depth = depth;
            add(picture, offset, scale);
        }
    }

    void add(std::string_view picture, QPointF offset, double scale) {
        figures_.back().parts.push_back({art_.sprites().idOf(picture, 0, scale), offset});
    }

    void put(Point point, Depth depth, std::string_view picture, double scale = 1, int quarters = 0) {
        if (near_.contains(maze::gruntz::cellOf(point))) {
            Figure& figure = figures_.emplace_back();
            figure.centre = middleOf(point);
            figure.depth = depth;
            figure.parts.push_back({art_.sprites().idOf(picture, quarters, scale)});
        }
    }

    void addHazard(const Hazard& hazard) {
        const Point place = hazard.path.place();
        if (hazard.kind == Hazard::Kind::Cloud) {
            put(place, Depth::Flat, "effect-shadow", 3);
        }
        const HazardLook look = lookOf(hazard);
        put(place, look.depth, look.picture, look.scale, look.quarters);
        if (hazard.isBursting()) {
            put(place, Depth::SceneryInFront, "effect-blast", hazard.clock / 100 % 2 == 0 ? 1.2 : 1);
        }
        for (const Point beam : hazard.beams()) {
            put(beam, Depth::SceneryInFront, pictureOfBeam(hazard));
        }
    }

    void addShot(const Shot& shot) {
        Point place = shot.place();
        if (shot.tool == item::wings) {
            put(place, Depth::SceneryInFront, "effect-whirl", 0.7);
            return;
        }
        if (shot.tool == item::boomerang) {
            put(place, Depth::SceneryInFront, pictureOfItem(shot.tool), 0.7, shot.path.timeLeft / 60 % 4);
            return;
        }
        place.y -= qRound(pointsPerTile *
                          std::sin(std::numbers::pi * shot.path.timeLeft / std::max(1, shot.path.timeInAll)));
        put(place, Depth::SceneryInFront, pictureOfShot(shot.tool), 0.4);
    }

    void addEffect(const Effect& effect) {
        const int age = (Effect::shownFor - effect.left) / 100;
        switch (effect.kind) {
        case Effect::Kind::Blast:
            put(effect.cell, Depth::SceneryInFront, "effect-blast", age == 0 ? 2 : 3);
            break;
        case Effect::Kind::Splat: put(effect.cell, Depth::SceneryInFront, "effect-hit", 2.4); break;
        case Effect::Kind::Hit:
            put(effect.cell, Depth::SceneryInFront, "effect-hit", 0.7 - (0.1 * age), {0.1, -0.2});
            break;
        case Effect::Kind::Spell:
            put(effect.cell, Depth::SceneryInFront, tinted("effect-spell", colourOfSpell(effect.spell)),
                1 + age);
            break;
        }
    }

    void addFlatThings() {
        for (const auto& [cell, team] : state_.forts) {
            put(cell, Depth::Building, tinted("object-fort", colourOfTeam(team)));
        }
        for (const auto& [cell, team] : state_.pads) {
            put(cell, Depth::Flat, tinted("object-creation-pad", colourOfTeam(team)));
        }
        for (const auto& [cell, puddle] : state_.puddles) {
            put(cell, Depth::Flat, tinted("object-puddle", puddle.colour));
        }
        for (const Teleporter& each : state_.teleporters) {
            put(each.cell, Depth::Flat,
                tinted("object-teleporter", colourOfTeleporter(static_cast<int>(each.kind))),
                each.busyFor > 0 ? 0.6 : 1);
        }
        for (const auto& [cell, source] : state_.stage->switches) {
            if (source.requiredItem != 0 &&
                switchKind(state_.attributeAt(cell)) == Attribute::CheckpointSwitch) {
                put(cell, Depth::Flat, pictureOf(Gift{source.requiredItem}), 0.6);
            }
        }
        for (std::size_t index = 0; index < state_.stage->triggers.size(); ++index) {
            const Trigger& trigger = state_.stage->triggers[index];
            if (trigger.kind == Trigger::Kind::Checkpoint) {
                const bool raised = state_.isFlagRaised(index);
                put(trigger.cell, Depth::Item, tinted("object-checkpoint-flag", colourOfTeam(0)),
                    raised ? 1.2 : 0.6, {0, raised ? -0.15 : 0.15});
            }
        }
    }

    void addItems() {
        for (const auto& [cell, index] : state_.lying) {
            if (!near_.contains(cell)) {
                continue;
            }
            const Gift& gift = state_.pickups[index].gift;
            put(cell, Depth::Item, pictureOf(gift), 0.9);
            if (const Item* const item = itemNumbered(gift.id);
                item != nullptr && art_.archive() != nullptr) {
                figures_.back().real = art_.realFrame(state_.stage->area, item->imageSet);
            }
            if (gift.id == item::toyBox && gift.owner == team_) {
                add(pictureOf(Gift{gift.toy, gift.detail}), {0, -0.22}, 0.62);
            }
        }
        for (const auto& [cell, text] : state_.helpBooks) {
            put(cell, Depth::Item, "object-help-book");
        }
        for (const auto* const hiders : {&state_.hidden, &state_.giantRocks}) {
            for (const auto& [cell, hidden] : *hiders) {
                if (hidden.isSpied) {
                    put(cell, Depth::Marker, "object-marker-hidden", 0.6);
                }
            }
        }
        for (const Fuse& bomb : state_.bombs) {
            // It can lie at the feet of a grunt, who must not hide it.
            put(bomb.cell, Depth::SceneryInFront, pictureOfItem(item::litBomb),
                bomb.left / 250 % 2 == 0 ? 0.8 : 0.68, {0, 0.15});
        }
    }

    void addGrunt(const Grunt& grunt) {
        const bool vanishing = grunt.activity == Activity::Teleporting;
        const double scale = vanishing ? std::ceil((1 - progressOf(grunt)) * 8) / 8 : 1;
        put(grunt.at, Depth::Creature,
            tinted(state_.isPlayers(grunt) ? "object-grunt" : "object-grunt-enemy", grunt.colour),
            std::max(scale, 0.125));
        figures_.back().centre = placeOf(grunt) - QPointF(0, lift(grunt));
        if (vanishing) {
            return;
        }
        if (grunt.tool != 0) {
            add(pictureOf(Gift{grunt.tool, grunt.toolSpell}), toolOffsetOf(grunt), 0.56);
        }
        if (grunt.toy != 0) {
            add(pictureOf(Gift{grunt.toy, grunt.toySpell}), {-0.3, 0.28}, 0.46);
        }
        if (grunt.powerup != 0) {
            add(pictureOfItem(grunt.powerup), {0.36, -0.26}, 0.46);
        }
        if (grunt.activity == Activity::PickingUp) {
            add(pictureOf(grunt.inHand), {0, -0.2 - (0.6 * std::min(1.0, 3 * progressOf(grunt)))}, 0.7);
        } else if (grunt.isPlaying()) {
            add(pictureOf(grunt.plaything),
                {0, grunt.isMoving() ? 0.3 : -0.2 - (0.6 * swing(grunt, grunt.timeInAll / 500))}, 0.8);
        }
        if (grunt.frozenFor > 0) {
            add("effect-ice", {}, 1.1);
        }
        if (grunt.protectedFor > 0) {
            add(tinted("effect-spell", grunt.colour), {}, 1.2);
        }
    }

    double lift(const Grunt& grunt) const {
        if (grunt.activity == Activity::Jumping) {
            return 0.6 * swing(grunt, 1);
        }
        if (isFlying(state_, grunt)) {
            return 0.25;
        }
        return grunt.isMoving() ? 0.07 * swing(grunt, 2) : 0;
    }

    const State& state_;
    std::span<const Effect> effects_;
    int team_;
    maze::Area near_;
    GameArt& art_;
    std::vector<Figure> figures_;
};

} // namespace

QPointF placeOf(const Grunt& grunt) {
    return middleOf(grunt.place());
}

std::string pictureOf(const Gift& gift) {
    const std::string_view picture = pictureOfItem(gift.id);
    if (gift.id == item::toyBox) {
        return tinted(picture, colourOfTeam(gift.owner));
    }
    return gift.id == item::wand || gift.id == item::scroll ? tinted(picture, colourOfSpell(gift.detail))
                                                            : std::string(picture);
}

RunArt::RunArt(std::shared_ptr<GameArt> art, const Level& level)
    : art_(std::move(art)), level_(level), map_(art_, level),
      planes_(level.planes().begin(), level.planes().end()) {
    std::ranges::transform(level.objects(), std::back_inserter(fixtures_), isFixture);
}

QIcon RunArt::icon(const std::string& picture) const {
    return lazyIcon([art = art_, picture](int pixels) { return art->sprites().image(picture, pixels); });
}

QImage RunArt::render(const Run& run, int team, maze::Area cells, int tilePixels, Quality quality) {
    const State& state = run.state();
    for (const Cell cell : cells.grown(1).intersected(state.tiles.cells())) {
        planes_[level_.mainPlane()].tiles[cell] = tileSeen(state, team, cell);
    }
    QImage image = map_.renderPlanes(planes_, cells, tilePixels, quality);
    std::vector<Figure> figures = FigureCollector(run, team, cells, *art_).take();
    const QRectF view =
        QRectF(cells.origin.x, cells.origin.y, cells.size.width, cells.size.height).adjusted(-1, -1, 1, 1);
    std::ranges::copy_if(map_.figures(), std::back_inserter(figures), [&](const Figure& figure) {
        return fixtures_[figure.object] && view.intersects(figure.bounds());
    });
    std::ranges::stable_sort(figures, {},
                             [](const Figure& figure) { return std::pair(figure.depth, figure.centre.y()); });
    for (const Figure& figure : figures) {
        figure.draw(image, QPoint(cells.origin.x, cells.origin.y) * -tilePixels, tilePixels, quality, *art_);
    }
    return image;
}

} // namespace editor::gruntz
