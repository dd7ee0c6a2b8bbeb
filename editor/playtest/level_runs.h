#pragma once

#include "editor/canvas/edit_view.h"
#include "editor/common/preferences.h"
#include "editor/playtest/run_overlay.h"
#include "editor/playtest/solver_bar.h"
#include "editor/playtest/win_keeper.h"

namespace editor {

/// What is known about playing one open level: its last run, its win and the solver's verdict. It shows them
/// on the canvas, and is itself the bars that speak of them.
class LevelRuns : public QWidget {
    Q_OBJECT

public:
    LevelRuns(EditView& view, ReachLegend legend, const Preferences& preferences, QWidget* parent);

    WinKeeper& wins() { return wins_; }
    SolverBar& solver() const { return *solver_; }
    const RunOverlay& overlay() const { return overlay_; }
    /// Null if the level has not been played.
    const maze::Replay* lastRun() const { return lastRun_ ? &*lastRun_ : nullptr; }

    /// Whether a run is being stored or the reach worked out.
    bool isBusy() const { return wins_.isStoring() || reachFinder_.isBusy(); }

    bool showsReach() const { return showsReach_; }
    void setShowsReach(bool shown);

    void showHeat(std::map<maze::Cell, int> deaths);

    /// The play-test has been won: offers to keep the run.
    void runWon(const maze::Recording& recording);
    /// Whether closing the level would lose its only win, which the designer has played.
    bool hasPlayedWinToStore() const;
    /// For a level that was only opened to be played.
    void forgetPlayedWin() { playedWin_.clear(); }
    /// The designer has left a run, which becomes the last run and the trail.
    void runLeft(const maze::Recording& recording);

private:
    void takeSolution();
    void offerToStore(const maze::Replay& win);
    void findReach();
    void showReach(maze::Reach reach);
    void markCauses();

    EditView& view_;
    WinKeeper wins_;
    SolverBar* solver_;
    NoticeBar* winBar_;
    RunOverlay overlay_;
    std::optional<maze::Replay> lastRun_;
    /// As it would be stored.
    std::string playedWin_;
    bool showsReach_ = false;
    QString reachText_;
    BackgroundTask reachFinder_;
};

} // namespace editor
