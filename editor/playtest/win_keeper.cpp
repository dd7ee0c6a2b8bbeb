#include "editor/playtest/win_keeper.h"

#include "editor/common/words.h"
#include "libmaze/core/saving.h"

namespace editor {

WinKeeper::WinKeeper(Document& document) : document_(document) {
    constexpr int settleMs = 100;
    timer_.setSingleShot(true);
    timer_.setInterval(settleMs);
    connect(&timer_, &QTimer::timeout, this, &WinKeeper::verify);
    connect(&document, &Document::saved, this, &WinKeeper::store);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level && win_) {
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
        adopt(std::move(*replay));
        storedFor_ = document_.path();
    } else {
        trouble_ = tr("The winning replay cannot be read");
    }
}

QString WinKeeper::status() const {
    if (!win_) {
        return trouble_;
    }
    if (isVerifying_) {
        return tr("Winnable: checking…");
    }
    return failure_ ? tr("The winning run now fails at tick %1").arg(failure_->tick)
                    : tr("Winnable: verified");
}

void WinKeeper::adopt(maze::Replay replay) {
    win_ = std::make_shared<const maze::Replay>(std::move(replay));
    storedFor_.clear();
    verify();
    Q_EMIT changed();
}

void WinKeeper::store() {
    if (!win_ || document_.path().isEmpty() || storedFor_ == document_.path()) {
        return;
    }
    if (const auto written =
            maze::writeFile(maze::winPathOf(toPath(document_.path())), maze::formatReplay(*win_))) {
        storedFor_ = document_.path();
    } else {
        Q_EMIT document_.said(
            tr("The winning replay was not stored: %1").arg(toQString(written.error().describe())));
    }
}

void WinKeeper::verify() {
    isVerifying_ = true;
    verifier_ = std::jthread([this, level = document_.level().clone(), win = win_,
                              generation = ++generation_](const std::stop_token& stop) {
        QMetaObject::invokeMethod(
            this,
            [this, generation, failure = maze::verifyWin(*level, *win, stop)] {
                if (generation == generation_) {
                    isVerifying_ = false;
                    failure_ = failure;
                    Q_EMIT changed();
                }
            },
            Qt::QueuedConnection);
    });
}

} // namespace editor
