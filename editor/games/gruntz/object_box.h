#pragma once

#include "editor/tools/paint_box.h"
#include "libmaze/gruntz/edit/clipping.h"
#include "libmaze/gruntz/edit/placing.h"
#include "libmaze/gruntz/format/tile_kinds.h"

namespace editor::gruntz {

inline constexpr const char* selectToolId = "gruntz.select";
inline constexpr const char* placeToolId = "gruntz.place";

/// The paint box of all open maps, which also holds what the Place tool puts down.
class ObjectBox : public PaintBox {
    Q_OBJECT

public:
    explicit ObjectBox(Tools tools) : PaintBox(std::move(tools), maze::gruntz::tileSet()) {
        connect(this, &ToolBox::taken, this, [this] { clipping_.reset(); });
    }

    const maze::gruntz::Object& prototype() const { return prototype_; }
    /// What has been pasted. It is put down in the place of the prototype, until anything else is taken up.
    const std::optional<maze::gruntz::Clipping>& clipping() const { return clipping_; }

    void take(maze::gruntz::Object prototype) {
        prototype_ = std::move(prototype);
        takeTool(*find(placeToolId));
    }

    /// That for which its terrain is numbered.
    int clippingArea() const { return clippingArea_; }

    void take(maze::gruntz::Clipping clipping, int area) {
        takeTool(*find(placeToolId));
        clippingArea_ = area;
        clipping_ = std::move(clipping);
        Q_EMIT changed();
    }

    /// Between the delays that the Stagger tool gives, in milliseconds.
    int staggerStep() const { return staggerStep_; }
    void setStaggerStep(int step) { staggerStep_ = step; }

    /// What the canvases show on request.
    struct Shown {
        bool allLinks = false;
        bool notes = false;
    };
    const Shown& shown() const { return shown_; }
    void toggle(bool Shown::* what) {
        shown_.*what = !(shown_.*what);
        Q_EMIT changed();
    }

    void putAway() { takeTool(*find(selectToolId)); }

private:
    maze::gruntz::Object prototype_ = maze::gruntz::prototypes().front().object;
    std::optional<maze::gruntz::Clipping> clipping_;
    int clippingArea_ = 1;
    int staggerStep_ = 500;
    Shown shown_;
};

} // namespace editor::gruntz
