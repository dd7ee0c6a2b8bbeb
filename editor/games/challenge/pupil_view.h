#pragma once

#include "editor/games/challenge/walk_view.h"
#include "libmaze/challenge/play/scorecard.h"

#include <QElapsedTimer>

class QStackedLayout;
class QTreeWidget;

namespace editor::challenge {

/// A pupil's game: it asks for his name, lets him walk, and ends with how he did.
class PupilView : public PlayView {
    Q_OBJECT

public:
    PupilView(PlaySession& session, const std::shared_ptr<MazeArt>& art, const DataFolder* data);

    BoardView* board() override { return walk_->board(); }
    bool cancel() override { return false; }
    bool wasFinishedEarly() const override;
    bool hasUnsavedResult() const override { return !isSaved_; }

private:
    QWidget* makeWelcome(MazeArt& art);
    QWidget* makeResults();
    void welcome();
    void begin();
    void askToFinish();
    void finish();
    void save();

    PlaySession& session_;
    QStackedLayout* pages_;
    WalkView* walk_;
    QAction* finishNow_;
    QLineEdit* name_ = nullptr;
    QLabel* heading_ = nullptr;
    QLabel* totals_ = nullptr;
    QTreeWidget* lines_ = nullptr;
    QElapsedTimer clock_;
    maze::challenge::Scorecard card_;
    bool isSaved_ = false;
};

} // namespace editor::challenge
