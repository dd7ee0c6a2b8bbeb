#pragma once

#include <QWidget>

namespace editor {

class BoardView;

/// How one game shows a play-test and takes its keys. A player's window shows its actions as buttons.
class PlayView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// What the zoom commands work on; null if nothing can be zoomed.
    virtual BoardView* board() = 0;
    /// Backs out of a choice that is open. False if there is none.
    virtual bool cancel() = 0;
    /// Whether the player has ended the game before its run was over.
    virtual bool wasFinishedEarly() const { return false; }
    /// Whether a player would lose something by leaving a run that is over.
    virtual bool hasUnsavedResult() const { return false; }

Q_SIGNALS:
    void leaveRequested();
};

} // namespace editor
