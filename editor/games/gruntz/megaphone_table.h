#pragma once

#include "editor/games/gruntz/map_canvas.h"

class QToolButton;

namespace editor::gruntz {

/// The map's megaphones in the order in which their items arrive. Rows can be dragged.
class MegaphoneTable : public QWidget {
    Q_OBJECT

public:
    explicit MegaphoneTable(MapCanvas& canvas);

private:
    class Rows;
    void refill();
    void followSelection();
    void choose(int row);
    void moveRow(int from, int to);
    void insert();

    MapCanvas& canvas_;
    Rows* rows_;
    /// The object of each row.
    std::vector<std::size_t> queue_;
    QToolButton* earlier_ = nullptr;
    QToolButton* later_ = nullptr;
    QToolButton* delete_ = nullptr;
};

} // namespace editor::gruntz
