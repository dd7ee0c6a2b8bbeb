#pragma once

#include "editor/canvas/edit_view.h"
#include "editor/prefabs/prefab_library.h"

class QLineEdit;
class QListWidget;
class QToolButton;

namespace editor {

/// Asks for a name, and keeps the view's selection under it. False if nothing was saved.
bool saveSelectionAsPrefab(EditView& view, PrefabLibrary& library);

/// The prefabs of one level's game. A click takes one in hand, and the designer's own can be dragged out as
/// files.
class PrefabPanel : public QWidget {
    Q_OBJECT

public:
    PrefabPanel(PrefabLibrary& library, EditView& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refill();
    void filter();
    void take(int row);
    void removeCurrent();
    void enableButtons();

    PrefabLibrary& library_;
    EditView& view_;
    std::vector<PrefabLibrary::Entry> entries_;
    QLineEdit* search_;
    QListWidget* list_;
    QToolButton* save_;
    QToolButton* remove_;
};

} // namespace editor
