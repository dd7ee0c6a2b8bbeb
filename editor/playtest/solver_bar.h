#pragma once

#include "editor/common/background_task.h"
#include "editor/document/document.h"
#include "editor/widgets/notice_bar.h"
#include "libmaze/core/solver.h"

#include <QElapsedTimer>

class QProgressBar;

namespace editor {

/// Searches a copy of the level for a win in another thread, and says how that goes. An edit ends the search
/// and its verdict.
class SolverBar : public NoticeBar {
    Q_OBJECT

public:
    SolverBar(Document& document, QWidget* parent);

    /// Its stop token and its progress are set here.
    void search(const maze::SolveOptions& given);
    /// Whether a run that the present verdict has found is a win from the level's own start.
    bool isAboutWholeLevel() const { return isAboutWholeLevel_; }
    /// Null while there is no verdict.
    const maze::Solution* solution() const { return solution_ ? &*solution_ : nullptr; }
    void dismiss();

Q_SIGNALS:
    /// There is a verdict, or none any more.
    void solutionChanged();
    void watchWanted(const maze::Replay& replay);
    void storeWanted(maze::Replay win);

private:
    /// In a game of turns, luck only picks the numbers of its sums.
    bool dependsOnLuck() const { return !document_.level().game().goesByTurns(); }
    QString verdictText(maze::Verdict verdict, const maze::SolveOptions& options) const;
    std::vector<Choice> choicesFor(const maze::Solution& solution, const maze::SolveOptions& options);
    void showVerdict(const maze::SolveOptions& options);

    Document& document_;
    std::optional<maze::Solution> solution_;
    QProgressBar* progress_;
    QElapsedTimer clock_;
    QTimer ticker_;
    /// Whether the designer has cut the search short.
    bool wasStopped_ = false;
    bool isAboutWholeLevel_ = true;
    BackgroundTask searcher_;
};

} // namespace editor
