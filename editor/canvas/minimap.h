#pragma once

#include "editor/canvas/edit_view.h"

namespace editor {

/// The whole level, small, with the part that the view shows. A click or drag moves the view there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(EditView& view);
    /// `overview` draws the whole board.
    Minimap(BoardView& view, std::function<QImage(int tilePixels)> overview);

    /// The picture is drawn again, after at least `delayMs`.
    void markStale(int delayMs);

    struct Dot {
        /// In cells.
        QPointF place;
        QColor color;
    };
    void setDots(std::vector<Dot> dots);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Where the level is drawn, and how wide a cell is there.
    std::pair<QRectF, double> layout() const;
    /// The part in sight, in cells from the board's corner.
    QRectF seen() const;
    int tilePixels() const;

    BoardView& view_;
    std::vector<Dot> dots_;
    QImage picture_;
    bool isStale_ = true;
    QTimer redrawTimer_;
};

} // namespace editor
