#include "editor/games/gruntz/figure.h"

#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/teams.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/play/start.h"

namespace editor::gruntz {
namespace {

using namespace maze::gruntz;
using Depth = Figure::Depth;

std::string pictureOfItem(int id, const Object& holder) {
    const std::string_view picture = maze::gruntz::pictureOfItem(id);
    if (id == item::toyBox) {
        return tinted(picture, colourOfTeam(ToyBox::owner(holder)));
    }
    if (!item::castsSpell(id)) {
        return std::string(picture);
    }
    // What a megaphone calls, or a grunt brings, has the random spell.
    const bool hasSpell = itemOf(holder) && itemOf(holder) != item::megaphone;
    return tinted(picture, colourOfSpell(hasSpell ? AnyItem::spell(holder) : 0));
}

int colourOf(const Object& object, Logic logic) {
    switch (logic) {
    case Logic::GruntPuddle: return GooPuddle::colour(object);
    case Logic::Teleporter: return colourOfTeleporter(OpenTeleporter::kind(object));
    case Logic::WarpStonePad: return colourOfTeam(WarpstonePad::team(object));
    default: return colourOfTeam(TeamObject::team(object));
    }
}

const char* sceneryPicture(const std::string& imageSet) {
    static constexpr std::array<std::pair<const char*, const char*>, 14> byWord{
        {{"TREE", "object-scenery-tree"},
         {"PALM", "object-scenery-tree"},
         {"BUSH", "object-scenery-plant"},
         {"PLANT", "object-scenery-plant"},
         {"FLOWER", "object-scenery-plant"},
         {"GRASS", "object-scenery-plant"},
         {"LILY", "object-scenery-plant"},
         {"ROCK", "object-scenery-stone"},
         {"STONE", "object-scenery-stone"},
         {"CRATER", "object-scenery-stone"},
         {"MUD", "object-puddle#7a5a36"},
         {"WATER", "object-scenery-water"},
         {"BUBBLE", "object-scenery-water"},
         {"SIGN", "object-scenery-sign"}}};
    const auto found = std::ranges::find_if(
        byWord, [&](const auto& entry) { return imageSet.find(entry.first) != std::string::npos; });
    return found == byWord.end() ? "object-scenery" : found->second;
}

class Builder {
public:
    Builder(const Object& object, const Survey* survey, GameArt& art)
        : object_(object), traits_(traitsOf(object)), survey_(survey), sprites_(art.sprites()) {}

    Figure build() {
        // The game centres whatever takes part in play, wherever in its tile it stands.
        figure_.centre = isDecoration(object_) ? QPointF(object_[Word::X], object_[Word::Y]) / tileSide
                                               : QPointF(object_.tile().x + 0.5, object_.tile().y + 0.5);
        if (traits_.logic == Logic::Unknown) {
            addBadge(traits_.picture, {0.25, 0.25}, 0.44);
        } else if (isNote(object_)) {
            figure_.isScenery = true;
            addBadge("object-marker-note", {}, 0.8);
        } else if (traits_.family == LogicFamily::Scenery) {
            addScenery();
        } else if (traits_.family == LogicFamily::Hider) {
            addHider();
        } else if (traits_.logic == Logic::InGameIcon) {
            addIcon();
        } else if (traits_.logic == Logic::GruntStartingPoint) {
            addGrunt();
        } else if (traits_.appearance == Appearance::Marker) {
            addMarker();
        } else {
            addThing();
        }
        return std::move(figure_);
    }

private:
    void add(std::string_view picture, QPointF offset = {}, double scale = 1, int quarters = 0) {
        figure_.parts.push_back({sprites_.idOf(picture, quarters, scale), offset});
    }

    void addBadge(std::string_view picture, QPointF offset, double scale) {
        add(picture, offset, scale);
        figure_.box = {offset - (QPointF(scale, scale) / 2), QSizeF(scale, scale)};
    }

    bool isOnItsTile() const { return survey_ == nullptr || !tilesOwnedBy(object_, *survey_).empty(); }

    void addScenery() {
        figure_.isScenery = true;
        switch (traits_.appearance) {
        case Appearance::Behind: figure_.depth = Depth::SceneryBehind; break;
        case Appearance::InFront: figure_.depth = Depth::SceneryInFront; break;
        default: figure_.depth = Depth::Scenery;
        }
        addBadge(sceneryPicture(object_.imageSet), {}, 0.8);
        // One picture of ours stands for several of the game's, which are numbered.
        if (const char last = object_.imageSet.empty() ? '1' : object_.imageSet.back();
            last > '1' && last <= '9') {
            figure_.variant = last - '0';
        }
    }

    void addIcon() {
        figure_.depth = Depth::Item;
        const int id = itemOf(object_).value();
        if (id == item::megaphone) {
            add(pictureOfItem(id, object_), {-0.04, -0.02}, 0.86);
        } else {
            add(pictureOfItem(id, object_), {}, 0.94);
        }
        addContents(id);
    }

    void addHider() {
        figure_.depth = Depth::Item;
        const bool isGiant = traits_.logic == Logic::GiantRock;
        if (isGiant) {
            figure_.box = {-1.5, -1.5, 3, 3};
        }
        const int id = AnyHider::hiddenItem(object_);
        if (id != 0) {
            add(pictureOfItem(id, object_), {0.1, 0.1}, 0.66);
            // A megaphone's number takes the upper corner.
            add("object-marker-hidden", {-0.28, id == item::megaphone ? 0.28 : -0.28}, 0.42);
            addContents(id);
            return;
        }
        if (!isGiant) {
            addRevealedTile();
        }
        if (!isGiant || !isOnItsTile()) {
            add(traits_.picture, {-0.28, -0.28}, 0.42);
        }
    }

    void addRevealedTile() {
        const int number = CoveredPowerup::revealedTile(object_);
        const std::string& overlay = lookOf(static_cast<maze::TileId>(number)).overlay;
        const bool isWorthShowing = !overlay.empty() && overlay != "tile-shore" &&
                                    overlay != "tile-ground-edge" && overlay != "tile-giant-rock";
        if (number > 0 && isWorthShowing) {
            add(overlay, {0.1, 0.1}, 0.66);
        }
    }

    void addContents(int id) {
        if (id == item::megaphone) {
            add(pictureOfItem(Megaphone::itemCalled(object_), object_), {0.26, 0.26}, 0.62);
            figure_.number = Megaphone::order(object_);
        } else if (id == item::toyBox) {
            add(pictureOfItem(ToyBox::toy(object_), object_), {0, -0.22}, 0.62);
        }
    }

    void addGrunt() {
        figure_.depth = Depth::Creature;
        const bool enemy = GruntStart::isEnemy(object_);
        int colour = enemy ? GruntStart::colour(object_) : colourOfTeam(0);
        const int tool = enemy ? startingToolOf(object_) : GruntStart::tool(object_);
        int toy = GruntStart::toy(object_);
        const int number = GruntStart::behaviour(object_);
        const Behaviour* const behaviour = behaviourNumbered(number);
        if (enemy && behaviour != nullptr && number != GruntStart::noBehaviour) {
            colour = behaviour->colour;
            if (behaviour->toy != 0) {
                toy = behaviour->toy;
            }
        }
        if (survey_ != nullptr && survey_->isBattlez()) {
            colour = colourOfTeam(GruntStart::team(object_));
        }
        add(tinted(enemy ? "object-grunt-enemy" : "object-grunt", colour));
        if (tool != 0) {
            add(pictureOfItem(tool, object_), {0.27, 0.24}, 0.56);
        }
        if (toy != 0) {
            add(pictureOfItem(toy, object_), {-0.3, 0.28}, 0.46);
        }
    }

    void addMarker() {
        const bool needsTile = traits_.logic == Logic::TileTriggerSwitch || traits_.logic == Logic::Brickz;
        if (traits_.family == LogicFamily::Trigger) {
            add(traits_.picture, {0.3, -0.3}, 0.36);
        } else if (!needsTile) {
            addBadge(traits_.picture, {}, 0.62);
            figure_.isScenery = traits_.family == LogicFamily::Sound;
            if (const auto team = teamOf(object_)) {
                add(tinted("object-flag", colourOfTeam(*team)), {0.26, -0.2}, 0.6);
            }
        } else if (!isOnItsTile()) {
            // On its tile it needs no picture: the tile says it all.
            add(traits_.picture, {}, 0.62);
        }
    }

    void addThing() {
        figure_.depth = traits_.appearance == Appearance::Flat ? Depth::Flat : Depth::Item;
        if (traits_.logic == Logic::ExitTrigger) {
            figure_.depth = Depth::Building;
            figure_.box = {-1.5, -1.5, 3, 3};
        }
        const auto heading = headingOf(object_);
        const int quarters = static_cast<int>(heading.value_or(maze::Direction::Up));
        const std::string picture = object_.imageSet.ends_with("SPIKEZVERT")
                                        ? "object-toob-spikes-vertical"
                                        : tinted(traits_.picture, colourOf(object_, traits_.logic));
        add(picture, {}, 1, traits_.logic == Logic::ObjectDropper ? quarters : 0);
        if (heading) {
            add("object-heading", QPointF(offsetOf(*heading).x, offsetOf(*heading).y) * 0.15, 1, quarters);
        }
    }

    const Object& object_;
    const LogicTraits& traits_;
    const Survey* survey_;
    Sprites& sprites_;
    Figure figure_;
};

} // namespace

Figure figureOf(const Object& object, const Survey* survey, int area, GameArt& art) {
    Figure figure = Builder(object, survey, art).build();
    // The original editor's markers tell a designer less than ours.
    if (art.archive() != nullptr && !object.imageSet.starts_with("GAME_WAPWORLDONLY_") &&
        !figure.parts.empty() && logicOf(object) != Logic::Unknown) {
        figure.real = art.realFrame(area, object.imageSet, object[Word::Frame], object[Word::DrawFlags]);
        if (figure.real != nullptr && figure.isScenery) {
            figure.box = figure.real->box();
        }
    }
    return figure;
}

void Figure::draw(QImage& image, QPoint origin, int tilePixels, Quality quality, GameArt& art) const {
    const QPoint middle = origin + (centre * tilePixels).toPoint();
    if (real != nullptr) {
        blit(image, middle + (real->box().topLeft() * tilePixels).toPoint(), real->at(tilePixels));
    }
    // The game's picture stands in for the first of ours.
    const qsizetype first = real != nullptr ? 1 : 0;
    for (qsizetype index = first; index < parts.size(); ++index) {
        const QImage& sprite = art.sprites().image(parts[index].sprite, tilePixels, quality);
        blit(image,
             origin + (((centre + parts[index].offset) * tilePixels) -
                       (QPointF(sprite.width(), sprite.height()) / 2))
                          .toPoint(),
             sprite);
    }
    constexpr int legible = 12;
    if (variant && real == nullptr && tilePixels >= 2 * legible) {
        blit(image, middle + QPoint(tilePixels, tilePixels) / 12,
             art.plate(*variant, std::max(legible, tilePixels / 3)));
    }
    if (number && tilePixels >= legible) {
        const QImage& plate = art.plate(*number, std::max(legible, tilePixels * 9 / 20));
        blit(image, middle - QPoint(tilePixels, tilePixels) * 0.55, plate);
    }
}

QImage pictureOf(const Object& object, int area, int pixels, GameArt& art) {
    Figure figure = figureOf(object, nullptr, area, art);
    if (figure.parts.empty() ||
        (figure.depth == Depth::Marker && figure.real == nullptr && !isNote(object)) ||
        (isHider(object) && AnyHider::hiddenItem(object) == 0)) {
        return art.sprites().image(traitsOf(object).picture, pixels);
    }
    const QRectF box = figure.real != nullptr ? figure.real->box() : figure.box;
    const double side = std::max({1.0, box.width(), box.height()});
    const int tilePixels = std::max(1, static_cast<int>(pixels / side));
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    figure.centre = -box.center();
    figure.number.reset();
    figure.draw(image, {pixels / 2, pixels / 2}, tilePixels, Quality::Sharp, art);
    return image;
}

} // namespace editor::gruntz
