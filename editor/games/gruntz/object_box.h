#pragma once

#include "editor/tools/paint_box.h"
#include "libmaze/gruntz/edit/clipping.h"
#include "libmaze/gruntz/edit/placing.h"
#include "libmaze/gruntz/format/tile_kinds.h"

namespace editor::gruntz {

/// The paint box of all open maps, which also holds what the Place tool puts down.
class ObjectBox : public PaintBox {
    Q_OBJECT

public:
    ObjectBox() : PaintBox(maze::gruntz::tileSet()) {}

    const maze::gruntz::Object& prototype() const { return prototype_; }
    /// What has been pasted. It is put down in the place of the prototype, once.
    const std::optional<maze::gruntz::Clipping>& clipping() const { return clipping_; }

    void take(maze::gruntz::Object prototype) {
        prototype_ = std::move(prototype);
        clipping_.reset();
        setTool(Tool::PlaceObject);
    }

    void take(maze::gruntz::Clipping clipping) {
        clipping_ = std::move(clipping);
        setTool(Tool::PlaceObject);
    }

    void putAway() {
        clipping_.reset();
        setTool(Tool::SelectObjects);
    }

private:
    maze::gruntz::Object prototype_ = maze::gruntz::prototypes().front().object;
    std::optional<maze::gruntz::Clipping> clipping_;
};

} // namespace editor::gruntz
