#include "editor/playtest/win_keeper.h"

#include "editor/common/words.h"
#include "libmaze/core/saving.h"

namespace editor {

WinKeeper::WinKeeper(Document& document) : document_(document) {
    constexpr int settleMs = 100;
    timer_.setSingleShot(true);
    timer_.setInterval(settleMs);
    connect(&timer_, &QTimer::timeout, this, &WinKeeper::follow);
    connect(&document, &Document::saved, this, [this] {
        store();
        if (!win_) {
            load();
        }
    });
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
    const std::filesystem::path file =
        document_.path().isEmpty() ? std::filesystem::path() : maze::winPathOf(toPath(document_.path()));
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
        return;
    }
    if (auto replay = maze::readFile(file).and_then(maze::parseReplay)) {
        win_ = stored_ = std::make_shared<const maze::Replay>(std::move(*replay));
        storedFor_ = document_.path();
        verify();
    } else {
        trouble_ = tr("The winning replay cannot be read");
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
    const auto isStored = [this] { return win_ == stored_ && storedFor_ == document_.path(); };
    if (!win_ || document_.path().isEmpty() || isStored()) {
        return;
    }
    if (isVerifying_) {
        ++generation_;
        const auto failure = maze::verifyWin(document_.level(), *win_);
        settle(failure, failure && earlier_ && !maze::verifyWin(document_.level(), *earlier_));
    }
    const std::filesystem::path file = maze::winPathOf(toPath(document_.path()));
    // A run that fails never takes the place of another.
    if (std::error_code ignored; isStored() || (failure_ && std::filesystem::exists(file, ignored))) {
        return;
    }
    if (const auto written = maze::writeFile(file, maze::formatReplay(*win_))) {
        stored_ = win_;
        storedFor_ = document_.path();
    } else {
        Q_EMIT document_.said(
            tr("The winning replay was not stored: %1").arg(toQString(written.error().describe())));
    }
}

void WinKeeper::follow() {
    const auto before = win_;
    // The level may have been reloaded, and its run have changed on disk along with it.
    if (!document_.isModified() && win_ == stored_) {
        load();
    }
    // One that was loaded is being verified already.
    if (win_ && win_ == before) {
        verify();
    }
}

void WinKeeper::verify() {
    isVerifying_ = true;
    verifier_ = std::jthread([this, level = document_.level().clone(), win = win_, earlier = earlier_,
                              generation = ++generation_](const std::stop_token& stop) {
        const auto failure = maze::verifyWin(*level, *win, stop);
        const bool earlierWins = failure && earlier && !maze::verifyWin(*level, *earlier, stop);
        QMetaObject::invokeMethod(
            this,
            [this, generation, failure, earlierWins] {
                if (generation == generation_) {
                    settle(failure, earlierWins);
                }
            },
            Qt::QueuedConnection);
    });
}

void WinKeeper::settle(std::optional<maze::WinFailure> failure, bool earlierWins) {
    if (earlierWins) {
        std::swap(win_, earlier_);
    }
    failure_ = earlierWins ? std::nullopt : std::move(failure);
    isVerifying_ = false;
    Q_EMIT changed();
}

} // namespace editor
