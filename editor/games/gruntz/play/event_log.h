#pragma once

#include "editor/games/gruntz/play/commander.h"

#include <QListWidget>

namespace editor::gruntz {

/// A time as minutes and seconds.
QString clockText(std::int64_t milliseconds);

/// What has happened in a play-test, newest last.
class EventLog : public QListWidget {
    Q_OBJECT

public:
    explicit EventLog(const Commander& commander);

Q_SIGNALS:
    void placeChosen(maze::Cell cell);

private:
    void catchUp();

    const Commander& commander_;
    /// How many events have been listed, though the oldest may have been dropped since.
    std::size_t listed_ = 0;
    /// Until the designer scrolls back.
    bool showsNewest_ = true;
};

} // namespace editor::gruntz
