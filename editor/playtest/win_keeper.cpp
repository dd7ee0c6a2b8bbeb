#include "editor/playtest/win_keeper.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"

namespace editor {

WinKeeper::WinKeeper(Document& document) : document_(document) {
    constexpr int settleMs = 100;
    timer_.setSingleShot(true);
    timer_.setInterval(settleMs);
    connect(&timer_, &QTimer::timeout, this, &WinKeeper::verify);
    connect(&document, &Document::saved, this, &WinKeeper::storeOnSaving);
    connect(&document, &Document::storedWinChanged, this, &WinKeeper::load);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            isVerifying_ = true;
            ++generation_;
            timer_.start();
        }
    });
    load();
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
    if (failure_) {
        return tr("The winning run now fails at tick %1").arg(failure_->tick);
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

void WinKeeper::store() {
    if (!win_ || document_.path().isEmpty() || isStored()) {
        return;
    }
    if (isVerifying_) {
        ++generation_;
        const auto failure = maze::verifyWin(document_.level(), *win_);
        setVerdict(failure, failure && earlier_ && !maze::verifyWin(document_.level(), *earlier_));
    }
    if (failure_ || isStored()) {
        return;
    }
    if (const auto written = maze::storeWinBeside(document_.level(), toPath(document_.path()), *win_)) {
        stored_ = win_;
        storedFor_ = document_.path();
        document_.lookAtWin();
    } else {
        Q_EMIT document_.messagePosted(
            tr("The winning replay was not stored: %1").arg(toQString(written.error().describe())));
    }
}

void WinKeeper::storeOnSaving() {
    load();
    // A stored run that still wins gives way only when the designer says so.
    if (stored_ && !isStored() && !maze::verifyWin(document_.level(), *stored_)) {
        earlier_ = std::exchange(win_, stored_);
        ++generation_;
        setVerdict(std::nullopt, false);
    }
    store();
}

void WinKeeper::verify() {
    ++generation_;
    if (!win_) {
        return;
    }
    isVerifying_ = true;
    verifier_ = std::jthread([this, level = document_.level().clone(), win = win_, earlier = earlier_,
                              generation = generation_](const std::stop_token& stop) {
        const auto failure = maze::verifyWin(*level, *win, stop);
        const bool earlierWins = failure && earlier && !maze::verifyWin(*level, *earlier, stop);
        QMetaObject::invokeMethod(
            this,
            [this, generation, failure, earlierWins] {
                if (generation == generation_) {
                    setVerdict(failure, earlierWins);
                }
            },
            Qt::QueuedConnection);
    });
}

void WinKeeper::setVerdict(std::optional<maze::WinFailure> failure, bool earlierWins) {
    if (earlierWins) {
        std::swap(win_, earlier_);
    }
    failure_ = earlierWins ? std::nullopt : std::move(failure);
    isVerifying_ = false;
    Q_EMIT changed();
}

} // namespace editor
