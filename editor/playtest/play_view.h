#pragma once

#include <QWidget>

namespace editor {

class BoardView;

/// How one game shows a play-test and takes its keys.
class PlayView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// What the zoom commands work on; null if nothing can be zoomed.
    virtual BoardView* board() = 0;
    /// Backs out of a choice that is open. False if there is none.
    virtual bool cancel() = 0;

Q_SIGNALS:
    void leaveRequested();
};

} // namespace editor
