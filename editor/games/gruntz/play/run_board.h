#pragma once

#include "editor/canvas/board_view.h"
#include "editor/games/gruntz/play/commander.h"
#include "editor/games/gruntz/play/run_art.h"

namespace editor::gruntz {

/// The map of a play-test. It turns clicks into selections and orders, and shows routes beforehand.
class RunBoard : public BoardView {
    Q_OBJECT

public:
    RunBoard(Commander& commander, std::shared_ptr<RunArt> art);

    /// Brings a tile into view and marks it for a moment.
    void showCell(maze::Cell cell);
    /// The route under the pointer, from its first step.
    std::vector<maze::Cell> previewedRoute() const;

Q_SIGNALS:
    /// What a click would do where the pointer is, or why it would not.
    void hinted(const QString& hint);

protected:
    void paintBoard(QPainter& painter, maze::Area exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Preview {
        Order order;
        /// Each starts with the grunt's own tile.
        std::vector<std::vector<maze::Cell>> routes;
        bool isRefused = false;
    };

    const State& state() const { return commander_.state(); }
    std::optional<std::size_t> gruntNear(QPointF point) const;
    void leftClick(QPointF point, bool adds);
    void selectWithin(const QRectF& box, bool adds);
    void refresh();
    void planPreview();
    QString hintFor(const Preview& preview) const;
    /// As nearly as can be without showing what lies beyond the map.
    void centreWithin(QPointF point);
    void keepLeaderInSight();
    /// At least a tile from the edge.
    bool isWellInView(maze::Cell cell) const;

    void paintRoute(QPainter& painter, std::span<const maze::Cell> route, bool isPreview) const;
    void paintGauges(QPainter& painter, const Grunt& grunt) const;

    Commander& commander_;
    std::shared_ptr<RunArt> art_;
    /// In the widget.
    std::optional<QPointF> pointer_;
    /// In tiles.
    std::optional<QPointF> pressedAt_;
    Preview preview_;
    /// What the preview was planned from, since a search of a large map is too slow for every frame.
    std::tuple<maze::Cell, maze::Cell, std::size_t, maze::Tick> plannedFor_;
    std::optional<maze::Cell> marked_;
    QTimer markTimer_;
    bool isPlaced_ = false;
    /// Where the leader was when he was last in sight.
    std::optional<maze::Cell> followed_;
};

} // namespace editor::gruntz
