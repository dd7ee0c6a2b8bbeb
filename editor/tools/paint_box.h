#pragma once

#include "libmaze/core/painting.h"

#include <QObject>

namespace editor {

enum class Tool : std::uint8_t {
    Brush,
    Line,
    Rectangle,
    Frame,
    Fill,
    Eraser,
    Picker,
    Select,
    Wand,
    SelectSame,
    SelectObjects,
    PlaceObject,
    Link
};

constexpr bool paintsWithStamp(Tool tool) {
    return tool <= Tool::Fill;
}
constexpr bool selects(Tool tool) {
    return tool >= Tool::Select && tool <= Tool::SelectSame;
}
constexpr bool handlesObjects(Tool tool) {
    return tool >= Tool::SelectObjects;
}

/// What the designer has in hand. All open levels of one game share it.
class PaintBox : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t storedStamps = 9;

    explicit PaintBox(const maze::TileSet& tileSet);

    const maze::TileSet& tileSet() const { return tileSet_; }

    Tool tool() const { return tool_; }
    void setTool(Tool tool);

    maze::Symmetry symmetry() const { return symmetry_; }
    void setSymmetry(maze::Symmetry symmetry);

    const maze::Stamp& stamp() const { return stamp_; }
    /// Set if the stamp is exactly one whole tile.
    std::optional<maze::TileId> tile() const { return tile_; }
    /// These two also take up a painting tool, if none is in hand.
    void setStamp(maze::Stamp stamp);
    void setTile(maze::TileId tile);
    /// Goes back from a pattern to the last single tile. False if there was no pattern.
    bool dropPattern();

    void store(std::size_t slot);
    bool hasStored(std::size_t slot) const { return stored_.at(slot).has_value(); }
    void recall(std::size_t slot);

Q_SIGNALS:
    void changed();

private:
    const maze::TileSet& tileSet_;
    Tool tool_ = Tool::Brush;
    Tool lastPaintingTool_ = Tool::Brush;
    maze::Symmetry symmetry_;
    maze::Stamp stamp_;
    std::optional<maze::TileId> tile_;
    maze::TileId lastTile_{};
    std::array<std::optional<maze::Stamp>, storedStamps> stored_;
};

} // namespace editor
