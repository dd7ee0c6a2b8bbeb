#pragma once

#include "editor/common/background_task.h"
#include "libmaze/core/problem.h"

namespace editor {

class Document;

/// The problems of an open level, and their fixes.
class DocumentChecks : public QObject {
    Q_OBJECT

public:
    explicit DocumentChecks(Document& document);

    /// They follow an edit as soon as another thread has checked a snapshot of the level. What is wrong with
    /// the stored winning run may follow a little later.
    const std::vector<maze::Problem>& problems() const { return problems_; }
    /// Whether the problems are out of date, or about to be fixed.
    bool isChecking() const { return isOutdated_ || mender_.isBusy(); }
    /// For when something outside the level has changed what its problems are.
    void checkAgain();

    void applyFix(std::size_t problem, std::size_t fix);
    /// Applies the first fix of every problem of this kind, as one step, unless an edit or a dialog comes
    /// first. It spares a designer's text, and says so.
    void fixAll(maze::ProblemKind kind);

Q_SIGNALS:
    void changed();

private:
    void levelChanged();
    void setOwnProblems(std::vector<maze::Problem> problems);
    void setProblems(std::vector<maze::Problem> problems);

    Document& document_;
    std::vector<maze::Problem> problems_;
    bool isOutdated_ = true;
    /// Makes one check of several edits in a row.
    QTimer timer_;
    BackgroundTask checker_;
    BackgroundTask mender_;
};

} // namespace editor
