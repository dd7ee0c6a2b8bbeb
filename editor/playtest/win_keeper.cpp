#include "editor/playtest/win_keeper.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document_file.h"

namespace editor {
namespace {

struct Verification {
    std::optional<maze::WinFailure> failure;
    /// Whether the earlier run wins where the present one fails.
    bool earlierWins = false;
};

} // namespace

WinKeeper::WinKeeper(Document& document) : document_(document) {
    constexpr int pauseMs = 100;
    timer_.setSingleShot(true);
    timer_.setInterval(pauseMs);
    connect(&timer_, &QTimer::timeout, this, &WinKeeper::verify);
    connect(&document.file(), &DocumentFile::saved, this, [this] {
        load();
        // A stored run that still wins gives way only when the designer says so.
        startStoring(maze::StoredWin::Keep);
    });
    connect(&document.file(), &DocumentFile::storedWinChanged, this, &WinKeeper::load);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            isVerifying_ = true;
            verifier_.cancel();
            timer_.start();
        }
    });
    load();
}

WinKeeper::~WinKeeper() {
    // Its listeners are going too.
    disconnect();
    storer_.finish();
}

void WinKeeper::load() {
    const std::filesystem::path path = toPath(document_.path());
    // One that is not stored here yet stays, whatever happens to the file.
    const bool hasOwn = win_ && !isStored();
    std::shared_ptr<const maze::Replay> found;
    trouble_.clear();
    if (maze::hasWinBeside(path)) {
        if (auto replay = maze::readFile(maze::winPathOf(path)).and_then(maze::parseReplay)) {
            found = std::make_shared<const maze::Replay>(std::move(*replay));
        } else {
            trouble_ = tr("The winning replay cannot be read");
        }
    }
    for (const auto& known : {win_, earlier_}) {
        if (found && known && formatReplay(*found) == formatReplay(*known)) {
            found = known;
            break;
        }
    }
    stored_ = found;
    storedFor_ = document_.path();
    if (!hasOwn && win_ != stored_) {
        win_ = stored_;
        failure_.reset();
        verify();
    }
    Q_EMIT changed();
}

QString WinKeeper::status() const {
    if (!win_) {
        return trouble_;
    }
    if (isVerifying_) {
        return tr("Winnable: checking…");
    }
    if (failure_ && failure_->isSpoiled) {
        return tr("The winning run would not win in the real game");
    }
    if (failure_) {
        return (document_.level().game().goesByTurns() ? tr("The winning run now fails at move %1")
                                                       : tr("The winning run now fails at tick %1"))
            .arg(failure_->tick);
    }
    return win_->options.reading == maze::Reading::AsDocumented ? tr("Winnable: verified, as documented")
                                                                : tr("Winnable: verified");
}

void WinKeeper::adopt(maze::Replay replay) {
    if (!isVerified() && win_ && (!earlier_ || win_ == stored_)) {
        earlier_ = win_;
    }
    win_ = std::make_shared<const maze::Replay>(std::move(replay));
    verify();
    Q_EMIT changed();
}

void WinKeeper::startStoring(maze::StoredWin ifItWins) {
    const bool isUpToDate = isStored() && !earlier_ && !storer_.isBusy();
    if (!win_ || document_.path().isEmpty() || isUpToDate) {
        return;
    }
    std::vector runs{win_};
    if (earlier_) {
        runs.push_back(earlier_);
    }
    storer_.enqueue(
        [level = document_.snapshot(), path = toPath(document_.path()), runs, ifItWins](
            BackgroundTask::Control&) { return maze::storeFirstWinBeside(*level, path, runs, ifItWins); },
        [this, offered = win_, path = document_.path()](const maze::Result<bool>& hasWin) {
            document_.file().refreshWin();
            if (!hasWin) {
                Q_EMIT document_.messagePosted(
                    tr("The winning replay was not stored: %1").arg(toQString(hasWin.error().describe())));
            } else if (*hasWin && win_ == offered && document_.path() == path) {
                preferStored();
            }
        });
}

void WinKeeper::preferStored() {
    if (stored_ && win_ != stored_) {
        earlier_ = std::exchange(win_, stored_);
        verify();
        Q_EMIT changed();
    }
}

void WinKeeper::verify() {
    if (!win_) {
        verifier_.cancel();
        return;
    }
    isVerifying_ = true;
    verifier_.start(
        [level = document_.snapshot(), win = win_, earlier = earlier_](BackgroundTask::Control& control) {
            const auto failure = maze::verifyWin(*level, *win, control.stopToken());
            const bool earlierWins =
                failure && earlier && !maze::verifyWin(*level, *earlier, control.stopToken());
            return Verification{.failure = failure, .earlierWins = earlierWins};
        },
        [this](const Verification& verification) {
            failure_ = verification.failure;
            if (verification.earlierWins) {
                std::swap(win_, earlier_);
                failure_.reset();
            }
            isVerifying_ = false;
            Q_EMIT changed();
        });
}

} // namespace editor
