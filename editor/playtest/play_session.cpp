#include "editor/playtest/play_session.h"

#include "libmaze/core/json.h"

#include <QRandomGenerator>

namespace editor {
namespace {

constexpr int frameMs = 16;
constexpr double turnsWatchedPerSecond = 1;
/// After a stall the game slows down rather than leaps ahead.
constexpr double longestFrameSeconds = 0.1;

} // namespace

maze::Result<std::unique_ptr<PlaySession>> PlaySession::start(const maze::Level& level,
                                                              maze::PlayOptions options) {
    options.seed = QRandomGenerator::global()->generate();
    return maze::Recording::start(level, options).map([&](maze::Recording recording) {
        return std::make_unique<PlaySession>(level, std::move(recording));
    });
}

PlaySession::PlaySession(const maze::Level& level, maze::Recording recording)
    : level_(level), recording_(std::move(recording)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frameMs);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::catchUp);
}

void PlaySession::setRunning(bool running) {
    running = running && !isOver() && (isWatching() || !goesByTurns());
    if (running == isRunning()) {
        return;
    }
    if (running) {
        ticksOwed_ = 0;
        sinceFrame_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
    Q_EMIT transportChanged();
}

void PlaySession::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT transportChanged();
}

void PlaySession::stepOnce() {
    setRunning(false);
    // In a game of turns, the input itself may have decided the run.
    if (!isOver() || recording_.outcome() == maze::Outcome::Undecided) {
        runTick();
        Q_EMIT advanced();
        Q_EMIT transportChanged();
    }
}

void PlaySession::restart(maze::PlayOptions options) {
    setRunning(false);
    options.seed = QRandomGenerator::global()->generate();
    if (auto recording = maze::Recording::start(level_, options)) {
        recording_ = std::move(*recording);
    }
    Q_EMIT jumped();
    Q_EMIT restarted();
    Q_EMIT advanced();
    Q_EMIT transportChanged();
}

void PlaySession::restart(maze::Reading reading) {
    maze::PlayOptions other = options();
    other.reading = reading;
    restart(other);
}

void PlaySession::restartWith(const std::string& setting, int value) {
    maze::PlayOptions other = options();
    other.setup[setting] = value;
    restart(other);
}

void PlaySession::seek(maze::Tick tick) {
    setRunning(false);
    recording_.seek(tick);
    Q_EMIT jumped();
    Q_EMIT advanced();
    Q_EMIT transportChanged();
}

void PlaySession::takeOver() {
    if (isWatching()) {
        recording_.forgetFuture();
        setRunning(isRunning());
        Q_EMIT advanced();
        Q_EMIT transportChanged();
    }
}

void PlaySession::input(const maze::Json& input) {
    takeOver();
    [[maybe_unused]] const bool wellFormed = recording_.input(input).has_value();
    Q_ASSERT(wellFormed);
    Q_EMIT advanced();
}

void PlaySession::catchUp() {
    const double seconds =
        std::min(static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9, longestFrameSeconds);
    sinceFrame_.start();
    ticksOwed_ += seconds * speed_ * (goesByTurns() ? turnsWatchedPerSecond : simulation().ticksPerSecond());
    while (ticksOwed_ >= 1 && isRunning()) {
        ticksOwed_ -= 1;
        runTick();
    }
    Q_EMIT advanced();
}

void PlaySession::runTick() {
    const bool watched = isWatching();
    recording_.step();
    Q_EMIT ticked();
    if (isOver() || (watched && !isWatching())) {
        setRunning(false);
    }
    if (!watched && simulation().outcome() == maze::Outcome::Won) {
        Q_EMIT won();
    }
}

} // namespace editor
