#pragma once

#include "editor/games/gruntz/map_canvas.h"

class QLineEdit;
class QTreeView;

namespace editor::gruntz {

/// Every object of the map, to search and select.
class ObjectList : public QWidget {
    Q_OBJECT

public:
    explicit ObjectList(MapCanvas& canvas);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;
    void refill();
    void followSelection();
    void selectRows();

    MapCanvas& canvas_;
    QLineEdit* search_;
    QTreeView* view_;
    Model* model_;
    bool following_ = false;
};

} // namespace editor::gruntz
