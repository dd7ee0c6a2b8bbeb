#pragma once

#include "editor/document/document.h"
#include "editor/widgets/notice_bar.h"
#include "libmaze/core/solver.h"

#include <QElapsedTimer>

#include <thread>

class QProgressBar;

namespace editor {

/// Searches a copy of the level for a win in another thread, and says how that goes. An edit ends the search
/// and its verdict.
class SolverBar : public NoticeBar {
    Q_OBJECT

public:
    SolverBar(Document& document, QWidget* parent);

    void search(maze::Reading reading, std::uint64_t seed = 1, int seconds = 10);
    /// Null while there is no verdict.
    const maze::Solution* solution() const { return solution_ ? &*solution_ : nullptr; }
    void dismiss();

Q_SIGNALS:
    /// There is a verdict, or none any more.
    void solutionChanged();
    void watchWanted(const maze::Replay& replay);
    void storeWanted(maze::Replay win);

private:
    void showVerdict(const maze::SolveOptions& options);

    Document& document_;
    std::optional<maze::Solution> solution_;
    QProgressBar* progress_;
    QElapsedTimer clock_;
    QTimer ticker_;
    /// Tells the news of the present search from that of earlier ones.
    int generation_ = 0;
    std::jthread searcher_;
};

} // namespace editor
