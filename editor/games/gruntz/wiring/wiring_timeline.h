#pragma once

#include "editor/games/gruntz/map_canvas.h"
#include "libmaze/gruntz/edit/timing.h"

class QTreeWidget;

namespace editor::gruntz {

/// A bar beside each row of the wiring table, for the time that its target is changed. Bars and their ends
/// can be dragged, and a drag anywhere else shows the map at that moment.
class WiringTimeline : public QWidget {
    Q_OBJECT

public:
    WiringTimeline(QTreeWidget& rows, MapCanvas& canvas);

    void setWires(std::vector<maze::gruntz::Wire> wires);
    double xOf(std::int64_t time) const;
    QRectF barOf(int row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Part : std::uint8_t { Start, Middle, End };
    struct Grip {
        int row = 0;
        Part part = Part::Middle;
        /// As it was when it was pressed.
        maze::gruntz::Wire wire;
        double x = 0;
    };

    double timeAt(double x) const;
    std::optional<Grip> gripAt(QPointF point) const;
    void dragTo(double x);
    void scrubTo(std::optional<int> time);
    void paintRuler(QPainter& painter) const;
    void paintRow(QPainter& painter, int row) const;

    QTreeWidget& rows_;
    MapCanvas& canvas_;
    std::vector<maze::gruntz::Wire> wires_;
    /// The time at the right end.
    std::int64_t span_ = 1;
    std::optional<Grip> grip_;
    std::optional<int> moment_;
};

} // namespace editor::gruntz
