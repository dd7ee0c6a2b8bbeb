#include "editor/games/gruntz/object_palette.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/areas.h"
#include "libmaze/gruntz/objects/decorations.h"

namespace editor::gruntz {

ObjectPalette::ObjectPalette(ObjectBox& box, std::shared_ptr<const MapArt> art, Document& document)
    : Palette(tr("Search objects")), box_(box), art_(std::move(art)), level_(Level::of(document.level())) {
    connect(this, &Palette::taken, this, [this](std::size_t index) { box_.take(objects_[index]); });
    connect(&box, &PaintBox::changed, this, &ObjectPalette::follow);
    connect(&art_->gameArt(), &GameArt::changed, this, &ObjectPalette::refill);
    connect(&document, &Document::changed, this, [this] {
        if (art_->terrain().area() != area_) {
            refill();
        }
    });
    refill();
}

void ObjectPalette::refill() {
    area_ = art_->terrain().area();
    objects_.clear();
    std::vector<Entry> entries;
    const auto add = [&](const maze::gruntz::Object& object, const QString& label, const QString& help,
                         const QString& group) {
        objects_.push_back(object);
        entries.push_back(
            {lazyIcon([art = art_, object](int pixels) { return art->picture(object, pixels); }), label, help,
             group,
             toQString(hasLogic(object, maze::gruntz::Logic::InGameIcon) ? object.imageSet : object.logic)});
    };
    for (const maze::gruntz::Prototype& prototype : maze::gruntz::prototypes()) {
        if (!existsInArea(logicOf(prototype.object), area_)) {
            continue;
        }
        add(prototype.object, toQString(prototype.label), toQString(prototype.help),
            toQString(prototype.group));
    }
    if (const maze::gruntz::Archive* const archive = art_->gameArt().archive()) {
        for (const std::string& name : archive->imageSets(area_)) {
            if (name.starts_with("LEVEL_")) {
                add(maze::gruntz::makeObject(maze::gruntz::Logic::EyeCandy, name, {}), toQString(name),
                    tr("Scenery, which never blocks."), tr("This area's pictures"));
            }
        }
    } else {
        for (const std::string& name : sceneryNames(level_.survey())) {
            add(maze::gruntz::makeObject(maze::gruntz::Logic::EyeCandy, name, {}),
                toQString(maze::gruntz::nameOfResource(name)), tr("Scenery, which never blocks."),
                tr("This area's pictures"));
        }
    }
    setEntries(std::move(entries));
    follow();
}

void ObjectPalette::follow() {
    const auto found = std::ranges::find(objects_, box_.prototype());
    if (!box_.holds(placeToolId) || found == objects_.end()) {
        // The tiles' palette speaks for the tools of other groups.
        const bool isOwnTool = box_.holds(ToolGroup::Objects) && !box_.holds(placeToolId);
        const ToolInfo& tool = (isOwnTool ? box_.tool() : box_.firstOf(ToolGroup::Objects)).info();
        setCurrent({icon(tool.icon), tool.plainName(), tool.help});
    } else if (box_.clipping()) {
        setCurrent({icon("paste"), tr("Pasted objects"),
                    tr("Click to place it. X and Y flip it, Z turns it, Esc drops it.")});
    } else {
        setCurrent(static_cast<std::size_t>(found - objects_.begin()));
    }
}

} // namespace editor::gruntz
