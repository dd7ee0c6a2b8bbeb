#pragma once

#include "editor/canvas/tile_canvas.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace editor {

/// Finds every cell with one tile, and selects or replaces them.
class ReplaceDialog : public QDialog {
    Q_OBJECT

public:
    explicit ReplaceDialog(TileCanvas& canvas);
    void done(int result) override;

private:
    void addTile(QComboBox& box, maze::TileId tile, const QString& text) const;
    void listPresentTiles();
    bool isSearched(maze::Cell cell) const;
    std::vector<maze::Cell> found() const;

    TileCanvas& canvas_;
    QComboBox* find_;
    QComboBox* replacement_;
    QCheckBox* inSelection_;
};

} // namespace editor
