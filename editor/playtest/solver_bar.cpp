#include "editor/playtest/solver_bar.h"

#include "editor/common/words.h"
#include "editor/document/document_checks.h"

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

void SolverBar::search(maze::Reading reading, std::uint64_t seed, int seconds) {
    dismiss();
    if (document_.level().capability<maze::Solvable>() == nullptr) {
        Q_EMIT document_.messagePosted(toQString(
            maze::Text::tr("Solving is not supported for %1.").arg(document_.level().game().name())));
        return;
    }
    progress_->setRange(0, seconds * 1000);
    progress_->setValue(0);
    progress_->show();
    clock_.start();
    ticker_.start(100);
    const QString searching =
        dependsOnLuck() ? tr("Searching for a win with seed %1…").arg(seed) : tr("Searching for a win…");
    const auto stop = [this] {
        wasStopped_ = true;
        searcher_.requestStop();
    };
    wasStopped_ = false;
    present(searching, {{tr("Cancel"), stop}}, Tone::Plain);

    const maze::SolveOptions options{.seed = seed, .reading = reading, .time = std::chrono::seconds(seconds)};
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

QString SolverBar::verdictText(Verdict verdict, std::uint64_t seed) const {
    if (!dependsOnLuck() && verdict == Verdict::Solved) {
        return tr("It can be won.");
    }
    if (!dependsOnLuck() && verdict == Verdict::Unknown) {
        return wasStopped_ ? tr("Stopped.") : tr("Unknown.");
    }
    if (verdict == Verdict::Solved) {
        return tr("It can be won (seed %1).").arg(seed);
    }
    if (verdict == Verdict::Unsolvable) {
        return tr("It cannot be won.");
    }
    return wasStopped_ ? tr("Stopped (seed %1).").arg(seed) : tr("Unknown (seed %1).").arg(seed);
}

void SolverBar::showVerdict(const maze::SolveOptions& options) {
    constexpr std::size_t mostTraps = 3;
    constexpr int longestSearch = 1000;
    ticker_.stop();
    progress_->hide();
    const maze::Solution solution = solution_.value_or(maze::Solution());
    const int seconds = static_cast<int>(options.time.count());
    std::vector<Choice> choices;
    if (solution.replay) {
        choices.push_back({solution.verdict == Verdict::Solved ? tr("Watch") : tr("Best Attempt"),
                           [this, replay = *solution.replay] { Q_EMIT watchWanted(replay); }});
    }
    if (solution.verdict == Verdict::Solved && solution.replay && !document_.path().isEmpty()) {
        choices.push_back({tr("Store It Now"), [this, win = *solution.replay] { Q_EMIT storeWanted(win); }});
    }
    if (solution.verdict == Verdict::Unknown) {
        choices.push_back({tr("Search Longer"), [=, this] {
                               search(options.reading, options.seed, std::min(longestSearch, 6 * seconds));
                           }});
    }
    if (solution.verdict == Verdict::Unknown && dependsOnLuck()) {
        choices.push_back(
            {tr("Next Seed"), [=, this] { search(options.reading, options.seed + 1, seconds); }});
    }
    choices.push_back({tr("Close"), [this] { dismiss(); }});
    QStringList lines{verdictText(solution.verdict, options.seed) + u' ' + toQString(solution.reason)};
    if (solution.verdict == Verdict::Unsolvable && document_.problems().empty() &&
        !document_.checks().isChecking()) {
        lines << tr("Only a search can find that, so it is not listed under Problems.");
    }
    for (const maze::Solution::Trap& trap :
         std::span(solution.traps).first(std::min(mostTraps, solution.traps.size()))) {
        lines << toQString(trap.message);
    }
    if (solution.traps.size() > mostTraps) {
        lines << tr("All such places are marked on the map.");
    }
    present(lines.join(u'\n'), choices,
            solution.verdict == Verdict::Solved && solution.traps.empty() ? Tone::Good : Tone::Warning);
}

} // namespace editor
