#pragma once

#include "editor/games/gruntz/map_canvas.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "tests/editor/designer.h"
#include "tests/support/gruntz.h"

namespace testing {

constexpr int greenSwitch = 229;
constexpr int greenPyramid = 251;

/// With a Gruntz map open.
struct MapDesigner : Designer {
    explicit MapDesigner(const maze::gruntz::Wwd& wwd = Map()) { open("map.wwd", writeWwd(wwd)); }

    const maze::gruntz::Level& map() const { return maze::gruntz::Level::of(document().level()); }
    int tileOn(maze::Cell cell) const { return maze::gruntz::numberOf(map().survey().tiles()[cell]); }
    const maze::gruntz::Object& on(maze::Cell cell) const {
        return map().objects()[map().survey().objectsOn(cell).at(0)];
    }
    std::string get(maze::Cell cell, std::string_view key) const {
        return document()
            .level()
            .readObject(map().survey().objectsOn(cell).at(0))
            .value()
            ->value(key)
            .value();
    }

    void paint(const QString& tile, maze::Cell cell) const {
        clickButton("Tiles");
        chooseTile(tile);
        click(cell);
    }

    void place(const QString& object, maze::Cell cell) const {
        clickButton("Objects");
        chooseTile(object);
        click(cell);
    }

    /// A green switch at 4,2 that drives a pyramid at 6,2.
    void wire() const {
        paint("Green toggle switch", {4, 2});
        paint("Green pyramid", {6, 2});
        press(Qt::Key_K);
        drag({4, 2}, {6, 2});
    }

    /// Each megaphone's order and item.
    std::string queue() const {
        std::string all;
        for (const std::size_t index : megaphoneQueue(map().objects())) {
            all += std::to_string(map().objects()[index][maze::gruntz::Word::Score]) + ":" +
                   std::to_string(map().objects()[index][maze::gruntz::Word::Points]) + " ";
        }
        return all;
    }

    QColor colourOn(maze::Cell cell) const { return window->grab().toImage().pixelColor(pointOn(cell)); }
};

} // namespace testing
