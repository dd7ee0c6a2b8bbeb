#pragma once

#include "editor/shell/commands.h"

class QDockWidget;
class QMainWindow;

namespace editor {

class SetDock;

/// The window's docks. Each shows the current level's panel, and all step aside for the start page and
/// for a play-test.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace);

    void addCommands(QMenu* menu, Commands& commands);

    /// The layout as the designer left it, whatever is put away for the moment.
    QByteArray saveLayout();
    void restoreLayout(const QByteArray& layout);

private:
    QDockWidget& dock(Panel panel) const { return *docks_[static_cast<std::size_t>(panel)]; }
    void arrange();
    void adopt(LevelPage* page);
    void follow();
    void setAway(bool away);
    void reveal(Panel panel);
    void focusNext();

    QMainWindow& window_;
    Workspace& workspace_;
    std::array<QDockWidget*, allPanels.size()> docks_{};
    SetDock* setDock_ = nullptr;
    /// Those that are hidden only for now.
    std::optional<QList<QDockWidget*>> away_;
    bool hiddenByDesigner_ = false;
};

} // namespace editor
