#pragma once

#include "editor/games/gruntz/map_canvas.h"
#include "libmaze/gruntz/edit/timing.h"

class QLabel;
class QTreeWidget;

namespace editor::gruntz {

class WiringTimeline;

/// The links of the selected switches and targets, with their times and a timeline.
class WiringTable : public QWidget {
    Q_OBJECT

public:
    explicit WiringTable(MapCanvas& canvas);

private:
    class TimeDelegate;
    QWidget* makeControls();
    void refill();
    void jumpTo(int row, int column);
    /// The row and, if that is among the selected ones, those too.
    void setTime(int row, int column, int time);
    void unlinkSelected();

    MapCanvas& canvas_;
    std::vector<maze::gruntz::Wire> wires_;
    QTreeWidget* rows_;
    WiringTimeline* timeline_;
    QLabel* hint_;
    QWidget* content_;
};

} // namespace editor::gruntz
