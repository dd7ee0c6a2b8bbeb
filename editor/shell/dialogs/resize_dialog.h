#pragma once

#include "editor/canvas/tile_canvas.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QSpinBox;

namespace editor {

/// Resizes a level around an anchor, and shows beforehand what is kept.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    explicit ResizeDialog(TileCanvas& canvas);
    void accept() override;

private:
    QLayout* makeAnchors();
    maze::Size wantedSize() const;
    maze::Cell offset() const;
    void showPreview();
    bool movesBorder() const;
    maze::Result<maze::Change> resizeLevel(maze::Level& level) const;

    TileCanvas& canvas_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* anchors_;
    QLabel* preview_;
    QLabel* loss_;
    QCheckBox* border_;
};

} // namespace editor
