#pragma once

#include "editor/games/gruntz/play/commander.h"
#include "editor/games/gruntz/play/run_art.h"

#include <QListWidget>

namespace editor::gruntz {

/// The living grunts of the team, with their tools and health. A click selects.
class GruntList : public QListWidget {
    Q_OBJECT

public:
    GruntList(Commander& commander, std::shared_ptr<RunArt> art);

Q_SIGNALS:
    void placeChosen(maze::Cell cell);

private:
    void follow();
    void choose(const QListWidgetItem* item);

    Commander& commander_;
    std::shared_ptr<RunArt> art_;
};

} // namespace editor::gruntz
