#pragma once

#include "editor/art/tile_art.h"
#include "editor/document/paint_box.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace editor {

/// A game's tiles in groups, with a search field above and the name and use of the current tile below.
class Palette : public QWidget {
    Q_OBJECT

public:
    Palette(PaintBox& paintBox, std::shared_ptr<const TileArt> art);

Q_SIGNALS:
    /// A tile was chosen in a way that calls for painting next.
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void follow();
    void take(const QListWidgetItem* item);
    void describe(std::optional<maze::TileId> tile);
    QIcon iconFor(maze::TileId tile) const;

    PaintBox& paintBox_;
    std::shared_ptr<const TileArt> art_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* picture_;
    QLabel* name_;
    QLabel* help_;
};

} // namespace editor
