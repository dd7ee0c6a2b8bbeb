#include "libmaze/gruntz/level.h"

#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/checks/checks.h"
#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/format/json_form.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/object_fields.h"
#include "libmaze/gruntz/play/simulation.h"
#include "libmaze/gruntz/play/start.h"

namespace maze::gruntz {

Level::Level(Wwd wwd) : wwd_(std::move(wwd)) {
    mirrorPlanes();
}

void Level::mirrorPlanes() {
    planes_.clear();
    for (const WwdPlane& plane : wwd_.planes) {
        const std::uint32_t flags =
            planes_.size() == mainPlane() ? 0 : wordAt(plane.header, plane_header::flags.offset);
        planes_.push_back({plane.tiles,
                           {plane.tiles.size(), (flags & plane_header::wrapXFlag) != 0,
                            (flags & plane_header::wrapYFlag) != 0},
                           plane_header::name.read(plane.header)});
    }
    planes_.resize(std::max<std::size_t>(1, planes_.size()));
}

const TileSet& Level::tileSet() const {
    return gruntz::tileSet();
}

int Level::area() const {
    const int number = levelNumberOf(header::name.read(wwd_.header));
    return number >= 1 && number <= 32 ? ((number - 1) / 4) + 1 : 1;
}

const Survey& Level::survey() const {
    return survey_ ? *survey_ : survey_.emplace(wwd_, wwd_.planes[mainPlane()]);
}

bool Level::isGruntz() const {
    const auto main = wwd_.mainPlane();
    // Claw's tiles are in LEVEL<number>\TILES.
    const bool clawFolder = asciiLower(header::imageDir.read(wwd_.header)).ends_with("tiles");
    return main && !clawFolder &&
           signedAt(wwd_.planes[*main].header, plane_header::tileWidth.offset) == tileSide;
}

std::span<const Object> Level::objects() const {
    const auto main = wwd_.mainPlane();
    return main ? wwd_.planes[*main].objects : std::span<const Object>();
}

const Game& Level::game() const {
    return gruntz::game();
}

Json Level::toJson() const {
    return toJsonForm(wwd_);
}

Json Level::info() const {
    Json planes = Json::array();
    std::map<std::string, int> logics;
    for (const WwdPlane& plane : wwd_.planes) {
        planes.push_back({{"name", plane_header::name.read(plane.header)},
                          {"width", signedAt(plane.header, plane_header::width.offset)},
                          {"height", signedAt(plane.header, plane_header::height.offset)},
                          {"objects", plane.objects.size()}});
        for (const Object& object : plane.objects) {
            ++logics[textOf(object.logic)];
        }
    }
    return {{"game", game().id()},
            {"name", header::name.read(wwd_.header)},
            {"author", header::author.read(wwd_.header)},
            {"planes", std::move(planes)},
            {"logics", logics}};
}

std::vector<Text> Level::summary() const {
    const auto main = wwd_.mainPlane();
    const Size size = main ? wwd_.planes[*main].tiles.size() : Size{};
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
    return headerWith(*this, key, value).map([this](Bytes header) { return setHeader(std::move(header)); });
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
    return isGruntz() ? checkMap(wwd_) : std::vector<Problem>();
}

Result<std::unique_ptr<Simulation>> Level::play(const PlayOptions& options) const {
    return startState(*this, options).map([](State state) -> std::unique_ptr<Simulation> {
        return std::make_unique<Run>(std::move(state));
    });
}

} // namespace maze::gruntz
