#include "editor/playtest/level_runs.h"

#include "editor/document/document_file.h"

#include <QVBoxLayout>

namespace editor {

LevelRuns::LevelRuns(EditView& view, ReachLegend legend, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), view_(view), wins_(view.document()), solver_(new SolverBar(view.document(), this)),
      winBar_(new NoticeBar(this)), reachText_(std::move(legend.text)) {
    overlay_.reachLooks = std::move(legend.looks);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(solver_);
    layout->addWidget(winBar_);
    view.setOverlay([this, &preferences](QPainter& painter, maze::Area exposed, int tilePixels) {
        overlay_.paint({painter, tilePixels, devicePixelRatioF()}, exposed, preferences.showsTrail());
    });
    connect(&preferences, &Preferences::changed, &view, qOverload<>(&QWidget::update));
    connect(solver_, &SolverBar::solutionChanged, this, &LevelRuns::takeSolution);
    connect(solver_, &SolverBar::storeWanted, this, [this](const maze::Replay& win) {
        wins_.adopt(win);
        wins_.store();
        solver_->dismiss();
    });
    connect(&wins_, &WinKeeper::changed, this, &LevelRuns::markCauses);
    connect(&view.document().file(), &DocumentFile::saved, winBar_, &QWidget::hide);
    connect(&view.document(), &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            winBar_->hide();
        } else if (aspect == Document::Aspect::Problems && showsReach_) {
            findReach();
        }
    });
}

void LevelRuns::setShowsReach(bool shown) {
    showsReach_ = shown;
    findReach();
    Q_EMIT view_.document().messagePosted(shown ? reachText_ : QString());
}

void LevelRuns::findReach() {
    if (!showsReach_ || view_.document().level().capability<maze::Solvable>() == nullptr) {
        reachFinder_.cancel();
        showReach({});
        return;
    }
    reachFinder_.start(
        [level = view_.document().snapshot()](BackgroundTask::Control&) {
            return level->capability<maze::Solvable>()->reach().value_or(maze::Reach());
        },
        [this](maze::Reach reach) { showReach(std::move(reach)); });
}

void LevelRuns::showReach(maze::Reach reach) {
    overlay_.reach.clear();
    for (std::vector<maze::Cell>& zone : reach.zones) {
        overlay_.reach.emplace_back(std::move(zone));
    }
    view_.update();
}

void LevelRuns::showHeat(std::map<maze::Cell, int> deaths) {
    overlay_.heat = std::move(deaths);
    view_.update();
}

void LevelRuns::markCauses() {
    std::vector<maze::Cell> cells;
    if (const maze::Solution* const solution = solver_->solution()) {
        cells = solution->cells;
        for (const maze::Solution::Remark& trap : solution->traps) {
            cells.insert(cells.end(), trap.place.cells.begin(), trap.place.cells.end());
        }
    } else if (const auto& failure = wins_.failure(); failure && failure->cell) {
        cells = {*failure->cell};
    }
    std::vector<maze::Cell> unneeded;
    for (const maze::Solution::Remark& thing : solver_->solution() != nullptr
                                                   ? solver_->solution()->unneeded
                                                   : std::vector<maze::Solution::Remark>()) {
        unneeded.insert(unneeded.end(), thing.place.cells.begin(), thing.place.cells.end());
    }
    if (!cells.empty() || !overlay_.causes.empty() || !unneeded.empty() || !overlay_.unneeded.empty()) {
        overlay_.unneeded = Selection(std::move(unneeded));
        overlay_.causes = Selection(std::move(cells));
        view_.update();
    }
}

void LevelRuns::takeSolution() {
    winBar_->hide();
    markCauses();
    const maze::Solution* const solution = solver_->solution();
    if (solution == nullptr || !solution->replay) {
        return;
    }
    overlay_.setTrail(solution->replay->trail, {});
    lastRun_ = solution->replay;
    view_.update();
    if (solution->verdict == maze::Verdict::Solved && solver_->isAboutWholeLevel() && !wins_.isVerified()) {
        wins_.adopt(*solution->replay);
    }
}

void LevelRuns::runWon(const maze::Recording& recording) {
    const maze::Replay win = recording.replay();
    if (!maze::isFairStart(view_.document().level().game(), win.options) ||
        maze::spoilerOf(recording.now()) != nullptr ||
        (wins_.win() != nullptr && formatReplay(*wins_.win()) == formatReplay(win))) {
        return;
    }
    offerToStore(win);
    if (!wins_.isVerified()) {
        wins_.adopt(win);
        playedWin_ = formatReplay(win);
    }
}

bool LevelRuns::hasPlayedWinToStore() const {
    return wins_.win() != nullptr && !wins_.failure() && !wins_.isStored() && !wins_.isStoring() &&
           formatReplay(*wins_.win()) == playedWin_;
}

void LevelRuns::offerToStore(const maze::Replay& win) {
    const bool hasOne = wins_.isVerified();
    // One banner at a time.
    solver_->dismiss();
    std::vector<NoticeBar::Choice> choices{{tr("Close"), [this] { winBar_->hide(); }}};
    if (hasOne || !view_.document().path().isEmpty()) {
        choices.insert(choices.begin(), {hasOne ? tr("Keep This One") : tr("Store It Now"), [this, win] {
                                             wins_.adopt(win);
                                             wins_.store();
                                             winBar_->hide();
                                         }});
    }
    winBar_->present(
        hasOne
            ? tr("The level has a winning replay already.")
            : tr("This win will be run again after every edit, and stored beside the level when you save."),
        choices, NoticeBar::Tone::Good);
}

void LevelRuns::runLeft(const maze::Recording& recording) {
    if (recording.length() > 0) {
        overlay_.setTrail(recording.trail(), recording.marks());
        lastRun_ = recording.replay();
    }
}

} // namespace editor
