// The part of Document that keeps its problems up to date.
#include "editor/common/paths.h"
#include "editor/document/document.h"
#include "libmaze/core/checking.h"
#include "libmaze/core/wins.h"

namespace editor {
namespace {

constexpr std::uint64_t none = std::numeric_limits<std::uint64_t>::max();

/// Empty if no run is stored beside the level.
QByteArray winFingerprintOf(const QString& path) {
    if (!maze::hasWinBeside(toPath(path))) {
        return {};
    }
    return path.toUtf8() + fingerprintOf(fromPath(maze::winPathOf(toPath(path))));
}

bool isAboutWin(const maze::Problem& problem) {
    return problem.kind.code == maze::replayFails.code || problem.kind.code == maze::replayUnreadable.code;
}

} // namespace

void Document::beginChecking() {
    checkTimer_.setSingleShot(true);
    connect(&checkTimer_, &QTimer::timeout, this, &Document::startCheck);
    connect(&watch_, &DiskWatch::changed, this, &Document::lookAtWin);
    connect(this, &Document::saved, this, &Document::lookAtWin);
    winFingerprint_ = winFingerprintOf(path_);
    // A large map shows first, and its problems follow.
    if (constexpr std::size_t many = 1000; level_->objectCount() > many) {
        constexpr int firstCheckMs = 150;
        checkedRevision_ = none;
        checkTimer_.start(firstCheckMs);
        return;
    }
    problems_ = level_->check(checkOptions());
    if (!winFingerprint_.isEmpty()) {
        checkTimer_.start(0);
    }
}

maze::CheckOptions Document::checkOptions() const {
    return maze::checkOptionsFor(toPath(path_), true);
}

void Document::lookAtWin() {
    const QByteArray now = winFingerprintOf(path_);
    if (std::exchange(winFingerprint_, now) != now) {
        checkAgain();
        Q_EMIT storedWinChanged();
    }
}

void Document::checkAgain() {
    checkedRevision_ = revisionInCheck_ = none;
    startCheck();
}

void Document::startCheck() {
    if (runningCheck_.valid()) {
        // What it finds is out of date. The next starts when it has ended.
        if (revisionInCheck_ != revision_) {
            checkStop_.request_stop();
        }
        return;
    }
    revisionInCheck_ = revision_;
    checkStop_ = {};
    const maze::FullCheckOptions options{
        .hints = true,
        .stop = checkStop_.get_token(),
        .beforeRun = [this](const std::vector<maze::Problem>& own) {
            QMetaObject::invokeMethod(this, [this, own] { takeOwnProblems(own); }, Qt::QueuedConnection);
        }};
    runningCheck_ = std::async(
        std::launch::async, [this, copy = level_->clone(), path = toPath(path_), options]() mutable {
            std::vector<maze::Problem> problems = allProblems(*std::exchange(copy, nullptr), path, options);
            QMetaObject::invokeMethod(this, &Document::finishCheck, Qt::QueuedConnection);
            return problems;
        });
}

void Document::takeOwnProblems(std::vector<maze::Problem> problems) {
    if (revisionInCheck_ != revision_) {
        return;
    }
    // It stays until the run has been played again, so that the list does not flicker.
    if (!problems_.empty() && isAboutWin(problems_.front())) {
        problems.insert(problems.begin(), problems_.front());
    }
    setProblems(std::move(problems));
}

void Document::finishCheck() {
    std::vector<maze::Problem> problems = runningCheck_.get();
    if (revisionInCheck_ != revision_) {
        startCheck();
        return;
    }
    setProblems(std::move(problems));
}

void Document::setProblems(std::vector<maze::Problem> problems) {
    problems_ = std::move(problems);
    checkedRevision_ = revision_;
    Q_EMIT changed(Aspect::Problems);
}

} // namespace editor
