#include "editor/playtest/solver_bar.h"

#include "editor/common/words.h"
#include "editor/document/document_checks.h"
#include "libmaze/core/wins.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace editor {

using maze::Verdict;

SolverBar::SolverBar(Document& document, QWidget* parent)
    : NoticeBar(parent), document_(document), progress_(new QProgressBar) {
    progress_->setAccessibleName(tr("Time spent searching"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(120, 8);
    layout()->addWidget(progress_);
    connect(&ticker_, &QTimer::timeout, this,
            [this] { progress_->setValue(static_cast<int>(clock_.elapsed())); });
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level && !isHidden()) {
            dismiss();
        }
    });
}

void SolverBar::dismiss() {
    searcher_.cancel();
    ticker_.stop();
    solution_.reset();
    hide();
    Q_EMIT solutionChanged();
}

void SolverBar::search(const maze::SolveOptions& given) {
    // The button that asks for it, and holds it, is about to go.
    const maze::SolveOptions options = given; // NOLINT(performance-unnecessary-copy-initialization)
    dismiss();
    isAboutWholeLevel_ = maze::asksAboutWholeLevel(document_.level().game(), options);
    progress_->setRange(0, static_cast<int>(options.time.count() * 1000));
    progress_->setValue(0);
    progress_->show();
    clock_.start();
    ticker_.start(100);
    const QString searching = options.goal ? tr("Searching for a way…") : tr("Searching for a win…");
    const auto stop = [this] {
        wasStopped_ = true;
        searcher_.requestStop();
    };
    wasStopped_ = false;
    present(searching, {{tr("Cancel"), stop}}, Tone::Plain);

    const auto showProgress = [this, searching](const maze::Text& text) {
        setText(searching + u' ' + toQString(text));
    };
    searcher_.start(
        [level = document_.snapshot(), options, showProgress](BackgroundTask::Control& control) {
            maze::SolveOptions controlled = options;
            controlled.stop = control.stopToken();
            controlled.progress = [&](const maze::Text& text) {
                control.report([showProgress, text] { showProgress(text); });
            };
            return level->capability<maze::Solvable>()->solve(controlled);
        },
        [this, options](maze::Solution solution) {
            solution_ = std::move(solution);
            showVerdict(options);
            Q_EMIT solutionChanged();
        });
}

QString SolverBar::verdictText(Verdict verdict, const maze::SolveOptions& options) const {
    if (verdict == Verdict::Unknown) {
        return wasStopped_ ? tr("Stopped.") : tr("Unknown.");
    }
    if (options.goal) {
        return verdict == Verdict::Solved ? tr("They can get there.") : tr("They cannot get there.");
    }
    if (options.opening) {
        return verdict == Verdict::Solved ? tr("It can be won from there.")
                                          : tr("It cannot be won from there.");
    }
    return verdict == Verdict::Solved ? tr("It can be won.") : tr("It cannot be won.");
}

std::vector<NoticeBar::Choice> SolverBar::choicesFor(const maze::Solution& solution,
                                                     const maze::SolveOptions& options) {
    std::vector<Choice> choices;
    if (solution.replay) {
        choices.push_back({solution.verdict == Verdict::Solved ? tr("Watch") : tr("Best Attempt"),
                           [this, replay = *solution.replay] { Q_EMIT watchWanted(replay); }});
    }
    if (solution.verdict == Verdict::Solved && solution.replay && isAboutWholeLevel_ &&
        !document_.path().isEmpty()) {
        choices.push_back({tr("Store It Now"), [this, win = *solution.replay] { Q_EMIT storeWanted(win); }});
    }
    if (solution.fix) {
        const QString label = toQString(solution.fix->label);
        choices.push_back({withoutMnemonics(label),
                           [this, label, apply = solution.fix->apply] { document_.apply({label, apply}); }});
    }
    if (solution.verdict == Verdict::Unknown && solution.replay) {
        maze::SolveOptions longer = options;
        longer.time = std::min<std::chrono::duration<double>>(6 * options.time, std::chrono::seconds(1000));
        choices.push_back({tr("Search Longer"), [this, longer] { search(longer); }});
    }
    if (solution.verdict == Verdict::Unknown && solution.replay && dependsOnLuck() && !options.opening) {
        maze::SolveOptions other = options;
        ++other.seed;
        choices.push_back({tr("Try Other Luck"), [this, other] { search(other); }});
    }
    choices.push_back({tr("Close"), [this] { dismiss(); }});
    return choices;
}

void SolverBar::showVerdict(const maze::SolveOptions& options) {
    constexpr std::size_t mostTraps = 3;
    ticker_.stop();
    progress_->hide();
    const maze::Solution solution = solution_.value_or(maze::Solution());
    QStringList lines{verdictText(solution.verdict, options) + u' ' + toQString(solution.reason)};
    if (solution.verdict == Verdict::Unsolvable && isAboutWholeLevel_ && !options.opening &&
        document_.problems().empty() && !document_.checks().isChecking()) {
        lines << tr("Only a search can find that, so it is not listed under Problems.");
    }
    QStringList unneeded;
    for (const maze::Solution::Remark& thing : solution.unneeded) {
        unneeded << toQString(thing.message);
    }
    if (!unneeded.isEmpty()) {
        const QString listed = unneeded.mid(0, mostTraps).join("; ");
        lines << tr("It did not need what is marked on the map: %1")
                     .arg(solution.unneeded.size() > mostTraps
                              ? tr("%1 and %2 more").arg(listed).arg(solution.unneeded.size() - mostTraps)
                              : listed);
    }
    for (const maze::Solution::Remark& trap :
         std::span(solution.traps).first(std::min(mostTraps, solution.traps.size()))) {
        lines << toQString(trap.message);
    }
    if (solution.traps.size() > mostTraps) {
        lines << tr("All such places are marked on the map.");
    }
    present(lines.join(u'\n'), choicesFor(solution, options),
            solution.verdict == Verdict::Solved && solution.traps.empty() ? Tone::Good : Tone::Warning);
}

} // namespace editor
