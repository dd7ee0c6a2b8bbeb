#pragma once

#include "editor/canvas/tile_canvas.h"

namespace editor {

/// The whole level, small, with the part that the canvas shows. A click or drag moves the canvas there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(TileCanvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Where the level is drawn, and how wide a cell is there.
    std::pair<QRectF, double> layout() const;

    TileCanvas& canvas_;
    /// Null when out of date.
    QImage picture_;
};

} // namespace editor
