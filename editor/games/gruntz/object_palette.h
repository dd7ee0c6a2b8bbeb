#pragma once

#include "editor/games/gruntz/map_art.h"
#include "editor/games/gruntz/object_box.h"
#include "editor/panels/palette.h"

namespace editor::gruntz {

/// Everything that can be placed, with the scenery of the designer's archive if there is one.
class ObjectPalette : public Palette {
    Q_OBJECT

public:
    ObjectPalette(ObjectBox& box, std::shared_ptr<const MapArt> art, Document& document);

private:
    void refill();
    void follow();

    ObjectBox& box_;
    std::shared_ptr<const MapArt> art_;
    const Level& level_;
    std::vector<maze::gruntz::Object> objects_;
    int area_ = 0;
};

} // namespace editor::gruntz
