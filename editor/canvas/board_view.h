#pragma once

#include "editor/art/sprites.h"
#include "libmaze/core/geometry.h"

#include <QTimer>
#include <QWidget>

#include <cmath>

namespace editor {

/// The cell that holds a point which is measured in cells.
inline maze::Cell cellOf(QPointF point) {
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

/// A view onto a board of cells that can be zoomed and panned. Tiles are a whole number of device pixels
/// wide and lie on whole pixels, so that no seams show at any scale factor.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// The cells that fitting shows.
    maze::Area board() const { return board_; }

    /// 1 is the natural size of a cell: 32 logical pixels, unless a view says otherwise.
    double zoom() const;
    /// Keeps the point under the pointer in place, or else the middle.
    void setZoom(double zoom);
    void zoomIn();
    void zoomOut();
    /// Shows the whole board, and goes on doing so until the designer zooms or pans.
    void fit();

    /// These two measure in cells.
    QRectF visibleBoard() const;
    void centreOn(QPointF point);

    /// These go from and to the widget's coordinates.
    QPointF boardPointAt(QPointF position) const;
    maze::Cell cellAt(QPointF position) const;
    QRectF rectOf(maze::Area cells) const;

    /// Paints over the board, in the coordinates of `paintBoard`.
    using Painting = std::function<void(QPainter& painter, maze::Area exposed, int tilePixels)>;
    void setOverlay(Painting overlay) { overlay_ = std::move(overlay); }

Q_SIGNALS:
    void viewMoved();

protected:
    /// Paints in device pixels, with the top left corner of cell 0, 0 at the origin. `exposed` may reach
    /// beyond the board.
    virtual void paintBoard(QPainter& painter, maze::Area exposed) = 0;

    /// `margin` is how many cells to leave free around the board when fitting.
    void setBoard(maze::Area board, QSizeF margin = {});
    /// Fitting never zooms beyond `largestFit`.
    void setNaturalTile(double pixels, double largestFit);
    maze::Size boardSize() const { return board_.size; }
    int tilePixels() const { return tilePixels_; }
    Quality quality() const { return sharpenTimer_.isActive() ? Quality::Draft : Quality::Sharp; }
    /// For `paintBoard`.
    QRect pixelsOf(maze::Area cells) const;
    /// Strips that are small enough to stay in the processor's cache between being drawn and being copied.
    std::vector<maze::Area> bandsOf(maze::Area cells) const;
    /// Says that `paintBoard` covers every cell of the board, so that nothing need be painted behind it.
    void setBoardOpaque() { isBoardOpaque_ = true; }
    void panBy(QPointF distance);
    bool isPanning() const { return panFrom_.has_value(); }
    /// While set, the left button pans too.
    void setPanKeyHeld(bool held);
    bool isPanKeyHeld() const { return panKeyHeld_; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    // These accept an event only if it was for panning.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void zoomAround(double zoom, QPointF anchor);
    void place(int tilePixels, QPointF origin);
    void refit();
    QPointF deviceSize() const;

    maze::Area board_;
    double naturalTile_ = 32;
    double largestFit_ = 3;
    QSizeF margin_;
    int tilePixels_ = 32;
    /// Unrounded, so that many small steps of a pinch add up.
    double wantedZoom_ = 1;
    /// Where the board's corner is, in device pixels.
    QPointF origin_;
    /// From that corner to what a change of size keeps in the middle of the view.
    QPointF middle_;
    /// Within the parent, as of the last change of size.
    int top_ = 0;
    bool isBoardOpaque_ = false;
    bool fitted_ = true;
    bool panKeyHeld_ = false;
    std::optional<QPointF> panFrom_;
    Painting overlay_;
    QTimer sharpenTimer_;
};

} // namespace editor
