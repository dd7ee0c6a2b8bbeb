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
    /// Shows the current level's panels, or puts the docks away.
    void follow();
    bool isAboutToGrow() const { return growTimer_.isActive(); }

    /// The folder of the level set; empty if none is open.
    QString openSet() const;
    /// Whether no other dock's tab covers the set while a level is edited.
    bool isSetInFront() const;
    /// Lets the docks that are put away come back in front of the set.
    void sendSetBack();

private:
    /// The docks that are hidden only for now.
    struct Away {
        QList<QDockWidget*> docks;
        /// Those that no other's tab covered, the set's included.
        QList<QDockWidget*> inFront;
    };

    QDockWidget& dock(Panel panel) const { return *docks_[static_cast<std::size_t>(panel)]; }
    void arrange();
    void adopt(LevelPage* page);
    /// Lets the bottom dock grow for a table.
    void makeRoomForTable();
    void putAway();
    void bringBack();
    void setVisibleTogether(const QList<QDockWidget*>& docks, bool visible);
    void reveal(Panel panel);
    void focusNext();

    QMainWindow& window_;
    Workspace& workspace_;
    std::array<QDockWidget*, allPanels.size()> docks_{};
    SetDock* setDock_ = nullptr;
    std::optional<Away> away_;
    bool hiddenByDesigner_ = false;
    QTimer growTimer_;
};

} // namespace editor
