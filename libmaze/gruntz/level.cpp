#include "libmaze/gruntz/level.h"

#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/checks/checks.h"
#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/format/json_form.h"
#include "libmaze/gruntz/game.h"

namespace maze::gruntz {

class Level::HeaderStep final : public Change::Step {
public:
    explicit HeaderStep(Bytes header) : header_(std::move(header)) {}
    void toggle(maze::Level& level) override { std::swap(header_, Level::of(level).wwd_.header); }

private:
    Bytes header_;
};

/// Exchanges `count` objects from `first` on for others, which may be more or fewer.
class Level::ObjectsStep final : public Change::Step {
public:
    ObjectsStep(std::size_t first, std::size_t count, std::vector<Object> others)
        : first_(first), count_(count), others_(std::move(others)) {}

    void toggle(maze::Level& level) override {
        Wwd& wwd = Level::of(level).wwd_;
        std::vector<Object>& objects = wwd.planes[wwd.mainPlane().value()].objects;
        const auto begin = objects.begin() + static_cast<std::ptrdiff_t>(first_);
        if (count_ == others_.size()) {
            std::swap_ranges(others_.begin(), others_.end(), begin);
            return;
        }
        const auto end = begin + static_cast<std::ptrdiff_t>(count_);
        std::vector<Object> removed(begin, end);
        objects.insert(objects.erase(begin, end), others_.begin(), others_.end());
        count_ = others_.size();
        others_ = std::move(removed);
    }

private:
    std::size_t first_;
    std::size_t count_;
    std::vector<Object> others_;
};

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

Change Level::replaceObject(std::size_t index, Object object) {
    if (object == objects()[index]) {
        return {};
    }
    return Change::make(*this, std::make_unique<ObjectsStep>(index, 1, std::vector{std::move(object)}));
}

Change Level::editObjects(const std::function<void(std::vector<Object>&)>& edit) {
    std::span<const Object> old = objects();
    std::vector<Object> edited(old.begin(), old.end());
    edit(edited);
    if (edited.size() == old.size()) {
        Change change;
        for (std::size_t index = 0; index < edited.size(); ++index) {
            change.append(replaceObject(index, std::move(edited[index])));
        }
        return change;
    }
    const auto first = static_cast<std::size_t>(std::ranges::mismatch(old, edited).in1 - old.begin());
    while (old.size() > first && edited.size() > first && old.back() == edited.back()) {
        old = old.first(old.size() - 1);
        edited.pop_back();
    }
    const auto others = std::span(edited).subspan(first);
    return Change::make(*this, std::make_unique<ObjectsStep>(first, old.size() - first,
                                                             std::vector(others.begin(), others.end())));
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
    return headerFields();
}

std::optional<std::string> Level::value(std::string_view key) const {
    const auto* const member = std::ranges::find(header::members, key, &Member::key);
    return member == header::members.end() ? std::nullopt : std::optional(member->read(wwd_.header));
}

Result<Change> Level::setValue(std::string_view key, std::string_view value) {
    Bytes edited = wwd_.header;
    return acceptFor(fields(), key, value)
        .and_then([&](const std::string& accepted) {
            return std::ranges::find(header::members, key, &Member::key)->write(edited, accepted);
        })
        .map([&] {
            return edited == wwd_.header
                       ? Change()
                       : Change::make(*this, std::make_unique<HeaderStep>(std::move(edited)));
        });
}

Result<std::unique_ptr<FieldOwner>> Level::object(std::size_t index) {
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

Result<std::unique_ptr<Simulation>> Level::play(const PlayOptions& /*options*/) const {
    return fail(Text::tr("Mazewright cannot play Gruntz maps."));
}

} // namespace maze::gruntz
