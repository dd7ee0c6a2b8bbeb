#include "editor/document/document_checks.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document.h"
#include "editor/document/document_file.h"
#include "libmaze/core/checking.h"
#include "libmaze/core/mending.h"
#include "libmaze/core/wins.h"

#include <QGuiApplication>

namespace editor {
namespace {

bool isAboutWin(const maze::Problem& problem) {
    return problem.kind.code == maze::replayFails.code || problem.kind.code == maze::replayUnreadable.code ||
           problem.kind.code == maze::replayNotHonoured.code;
}

/// What it takes to fix all problems of one kind.
struct FixPlan {
    /// Undone, and so ready to be made on the level itself.
    maze::Change change;
    std::ptrdiff_t spared = 0;
};

/// Finds out by mending `copy`, which takes a check after every fix that may change the others.
FixPlan planFixes(maze::Level& copy, const maze::CheckOptions& check, maze::ProblemKind kind,
                  const std::stop_token& stop) {
    const maze::MendOptions options{
        .codes = {std::string(kind.code)}, .severity = kind.severity, .stop = stop};
    FixPlan plan{.change = mend(copy, check, options).change};
    plan.spared = std::ranges::count_if(
        copy.check(check), [&](const maze::Problem& problem) { return isSpared(problem, options); });
    plan.change.undo(copy);
    return plan;
}

} // namespace

DocumentChecks::DocumentChecks(Document& document) : document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &DocumentChecks::checkAgain);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            levelChanged();
        }
    });
    // Some problems depend on the name.
    connect(&document.file(), &DocumentFile::saved, this, &DocumentChecks::checkAgain);
    connect(&document.file(), &DocumentFile::storedWinChanged, this, &DocumentChecks::checkAgain);

    // A large map shows first, and its problems follow.
    constexpr std::size_t manyObjects = 1000;
    constexpr int showingMs = 150;
    timer_.start(document.level().objectCount() > manyObjects ? showingMs : 0);
}

void DocumentChecks::levelChanged() {
    isOutdated_ = true;
    checker_.cancel();
    mender_.cancel();
    timer_.start(0);
}

void DocumentChecks::checkAgain() {
    isOutdated_ = true;
    timer_.stop();
    checker_.start(
        [this, level = document_.snapshot(),
         path = toPath(document_.path())](BackgroundTask::Control& control) {
            const auto reportOwn = [this, &control](const std::vector<maze::Problem>& own) {
                control.report([this, own] { setOwnProblems(own); });
            };
            return allProblems(*level, path,
                               {.hints = true, .stop = control.stopToken(), .beforeRun = reportOwn});
        },
        [this](std::vector<maze::Problem> problems) { setProblems(std::move(problems)); });
}

void DocumentChecks::setOwnProblems(std::vector<maze::Problem> problems) {
    // It stays until the run has been played again, so that the list does not flicker.
    if (!problems_.empty() && isAboutWin(problems_.front())) {
        problems.insert(problems.begin(), problems_.front());
    }
    setProblems(std::move(problems));
}

void DocumentChecks::setProblems(std::vector<maze::Problem> problems) {
    problems_ = std::move(problems);
    isOutdated_ = false;
    Q_EMIT changed();
}

void DocumentChecks::applyFix(std::size_t problem, std::size_t fix) {
    // While a check is pending the fixes belong to an earlier state of the level.
    if (isChecking() || problem >= problems_.size() || fix >= problems_[problem].fixes.size()) {
        return;
    }
    const maze::Fix chosen = problems_[problem].fixes[fix];
    if (chosen.apply) {
        document_.apply({.label = toQString(chosen.label), .operation = chosen.apply});
    }
    if (chosen.when == maze::Fix::When::ByChoice) {
        Q_EMIT document_.choiceWanted(chosen.ask);
    }
}

void DocumentChecks::fixAll(maze::ProblemKind kind) {
    const std::shared_ptr<maze::Level> copy = document_.level().clone();
    const maze::CheckOptions check = maze::checkOptionsFor(toPath(document_.path()), true);
    const auto carryOut = [this](FixPlan plan) {
        // A dialog that was opened meanwhile counts on the level as it is.
        if (QGuiApplication::modalWindow() != nullptr) {
            return;
        }
        const auto makeChange = [&plan](maze::Level& level) {
            plan.change.redo(level);
            return std::move(plan.change);
        };
        const bool fixed = document_.apply({.label = tr("Fix Problems"), .operation = makeChange});
        if (fixed && plan.spared > 0) {
            Q_EMIT document_.messagePosted(
                tr("Spared, since the fix would take away a note or other text: %1. Those can be fixed "
                   "one by one.")
                    .arg(plan.spared));
        }
    };
    mender_.start(
        [copy, check, kind](BackgroundTask::Control& control) {
            return planFixes(*copy, check, kind, control.stopToken());
        },
        carryOut);
}

} // namespace editor
