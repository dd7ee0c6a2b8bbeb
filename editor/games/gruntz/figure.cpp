#include "editor/games/gruntz/figure.h"

#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/play/start.h"

namespace editor::gruntz {
namespace {

using namespace maze::gruntz;
using Depth = Figure::Depth;

std::string pictureOfItem(int id, const Object& holder) {
    const std::string_view picture = maze::gruntz::pictureOfItem(id);
    if (id == item::toyBox) {
        return tinted(picture, colourOfTeam(holder[Word::Score]));
    }
    // What a megaphone calls, or a grunt brings, has the random spell.
    const bool hasSpell = itemOf(holder).value_or(item::megaphone) != item::megaphone;
    return id == item::wand || id == item::scroll
               ? tinted(picture, colourOfSpell(hasSpell ? holder[Word::FaceDir] : 0))
               : std::string(picture);
}

const char* sceneryPicture(const std::string& imageSet) {
    static constexpr std::array<std::pair<const char*, const char*>, 12> byWord{
        {{"TREE", "object-scenery-tree"},
         {"PALM", "object-scenery-tree"},
         {"BUSH", "object-scenery-plant"},
         {"PLANT", "object-scenery-plant"},
         {"FLOWER", "object-scenery-plant"},
         {"GRASS", "object-scenery-plant"},
         {"ROCK", "object-scenery-stone"},
         {"STONE", "object-scenery-stone"},
         {"CRATER", "object-scenery-stone"},
         {"WATER", "object-scenery-water"},
         {"BUBBLE", "object-scenery-water"},
         {"SIGN", "object-scenery-sign"}}};
    const auto* const found = std::ranges::find_if(
        byWord, [&](const auto& entry) { return imageSet.find(entry.first) != std::string::npos; });
    return found == byWord.end() ? "object-scenery" : found->second;
}

class Builder {
public:
    Builder(const Object& object, const Survey* survey, GameArt& art)
        : object_(object), survey_(survey), sprites_(art.sprites()) {}

    Figure build() {
        // The game centres whatever takes part in play, wherever in its tile it stands.
        figure_.centre = isDecoration(object_) ? QPointF(object_[Word::X], object_[Word::Y]) / tileSide
                                               : QPointF(object_.tile().x + 0.5, object_.tile().y + 0.5);
        const Logic* const logic = logicNamed(object_.logic);
        if (logic == nullptr) {
            addBadge("object-marker-unknown", {0.25, 0.25}, 0.44);
        } else if (isScenery(object_)) {
            addScenery();
        } else if (const auto id = itemOf(object_)) {
            addItem(*id, *logic);
        } else if (object_.logic == "GruntStartingPoint") {
            addGrunt();
        } else if (logic->picture.starts_with("object-marker")) {
            addMarker(*logic);
        } else {
            addThing(*logic);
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
        figure_.depth = Depth::Scenery;
        if (object_.logic.starts_with("Behind") || object_.logic.starts_with("Front")) {
            figure_.depth = object_.logic.starts_with("Front") ? Depth::SceneryInFront : Depth::SceneryBehind;
        }
        addBadge(sceneryPicture(object_.imageSet), {}, 0.8);
    }

    void addItem(int id, const Logic& logic) {
        figure_.depth = Depth::Item;
        if (isHider(object_)) {
            const std::string& under = lookOf(static_cast<maze::TileId>(object_[Word::Smarts])).overlay;
            if (object_.logic == "GiantRock") {
                figure_.box = {-1.5, -1.5, 3, 3};
            } else if (id == 0 && object_[Word::Smarts] > 0 && !under.empty() && under != "tile-shore" &&
                       under != "tile-ground-edge" && under != "tile-giant-rock") {
                add(under, {0.1, 0.1}, 0.66);
            }
            if (id != 0) {
                add(pictureOfItem(id, object_), {0.1, 0.1}, 0.66);
            }
            if (id != 0 || object_.logic != "GiantRock" || !isOnItsTile()) {
                add(id == 0 ? logic.picture : "object-marker-hidden",
                    id == item::megaphone ? QPointF(-0.28, 0.28) : QPointF(-0.28, -0.28), 0.42);
            }
        } else {
            add(pictureOfItem(id, object_), id == item::megaphone ? QPointF(-0.04, -0.02) : QPointF(),
                id == item::megaphone ? 0.86 : 0.94);
        }
        if (id == item::megaphone) {
            add(pictureOfItem(object_[Word::Points], object_), {0.26, 0.26}, 0.62);
            figure_.number = object_[Word::Score];
        } else if (id == item::toyBox) {
            add(pictureOfItem(object_[Word::Points], object_), {0, -0.22}, 0.62);
        }
    }

    void addGrunt() {
        figure_.depth = Depth::Creature;
        const bool enemy = object_[Word::Smarts] != 0;
        const Behaviour* const behaviour =
            enemy && object_[Word::Points] != 0 ? behaviourNumbered(object_[Word::Points]) : nullptr;
        const int ownColour = enemy ? object_[Word::Score] : colourOfTeam(0);
        add(tinted(enemy ? "object-grunt-enemy" : "object-grunt",
                   behaviour != nullptr ? behaviour->colour : ownColour));
        const int tool = enemy ? startingToolOf(object_) : object_[Word::Powerup];
        const int toy = behaviour != nullptr && behaviour->toy != 0 ? behaviour->toy : object_[Word::Damage];
        if (tool != 0) {
            add(pictureOfItem(tool, object_), {0.27, 0.24}, 0.56);
        }
        if (toy != 0) {
            add(pictureOfItem(toy, object_), {-0.3, 0.28}, 0.46);
        }
    }

    void addMarker(const Logic& logic) {
        const bool trigger = object_.logic == "TileTrigger" || object_.logic == "TileSecretTrigger";
        if (trigger) {
            add(logic.picture, {0.3, -0.3}, 0.36);
        } else if (object_.logic != "TileTriggerSwitch" && object_.logic != "Brickz") {
            addBadge(logic.picture, {}, 0.62);
            figure_.isScenery = isSound(object_);
        } else if (!isOnItsTile()) {
            // On its tile it needs no picture: the tile says it all.
            add(logic.picture, {}, 0.62);
        }
    }

    void addThing(const Logic& logic) {
        const std::string& name = object_.logic;
        int colour = colourOfTeam(object_[name == "WarpStonePad" ? Word::Score : Word::Smarts]);
        if (name == "GruntPuddle" || name == "Teleporter") {
            colour = name == "Teleporter" ? colourOfTeleporter(object_[Word::Smarts]) : object_[Word::Score];
        }
        const bool flat = name == "GruntCreationPoint" || name == "GruntPuddle" || name == "WarpStonePad" ||
                          name == "Teleporter" || name == "ToobSpikez";
        figure_.depth = flat ? Depth::Flat : Depth::Item;
        const auto heading = headingOf(object_);
        const int quarters = static_cast<int>(heading.value_or(maze::Direction::Up));
        if (name == "ExitTrigger") {
            figure_.depth = Depth::Building;
            figure_.box = {-1.5, -1.5, 3, 3};
        }
        add(object_.imageSet.ends_with("SPIKEZVERT") ? "object-toob-spikes-vertical"
                                                     : tinted(logic.picture, colour),
            {}, 1, name == "ObjectDropper" ? quarters : 0);
        if (heading) {
            add("object-heading", QPointF(offsetOf(*heading).x, offsetOf(*heading).y) * 0.15, 1, quarters);
        }
    }

    const Object& object_;
    const Survey* survey_;
    Sprites& sprites_;
    Figure figure_;
};

} // namespace

Figure figureOf(const Object& object, const Survey* survey, int area, GameArt& art) {
    Figure figure = Builder(object, survey, art).build();
    // The original editor's markers tell a designer less than ours.
    if (art.archive() != nullptr && !object.imageSet.starts_with("GAME_WAPWORLDONLY_") &&
        !figure.parts.empty() && logicNamed(object.logic) != nullptr) {
        figure.real = art.realFrame(area, object.imageSet, object[Word::Frame], object[Word::DrawFlags]);
        figure.box = figure.real != nullptr && figure.isScenery ? figure.real->box() : figure.box;
    }
    return figure;
}

void Figure::draw(QImage& image, QPoint origin, int tilePixels, Quality quality, GameArt& art) const {
    const QPoint middle = origin + (centre * tilePixels).toPoint();
    if (real != nullptr) {
        blit(image, middle + (real->box().topLeft() * tilePixels).toPoint(), real->at(tilePixels));
    }
    for (qsizetype index = real != nullptr ? 1 : 0; index < parts.size(); ++index) {
        const QImage& sprite = art.sprites().image(parts[index].sprite, tilePixels, quality);
        blit(image,
             origin + (((centre + parts[index].offset) * tilePixels) -
                       (QPointF(sprite.width(), sprite.height()) / 2))
                          .toPoint(),
             sprite);
    }
    if (constexpr int legible = 12; number && tilePixels >= legible) {
        const QImage& plate = art.plate(*number, std::max(legible, tilePixels * 9 / 20));
        blit(image, middle - QPoint(tilePixels, tilePixels) * 0.55, plate);
    }
}

QImage pictureOf(const Object& object, int area, int pixels, GameArt& art) {
    Figure figure = figureOf(object, nullptr, area, art);
    const Logic* const logic = logicNamed(object.logic);
    if (figure.parts.empty() || (figure.depth == Depth::Marker && figure.real == nullptr) ||
        (isHider(object) && object[Word::Powerup] == 0)) {
        return art.sprites().image(logic != nullptr ? logic->picture : "object-marker-unknown", pixels);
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
