#include "editor/playtest/play_session.h"

#include <QRandomGenerator>

namespace editor {
namespace {

constexpr int frameMs = 16;
/// After a stall the game slows down rather than leaps ahead.
constexpr double longestFrameSeconds = 0.1;

} // namespace

maze::Result<std::unique_ptr<PlaySession>> PlaySession::start(const maze::Level& level,
                                                              maze::PlayOptions options) {
    options.seed = QRandomGenerator::global()->generate();
    return level.play(options).map([&](std::unique_ptr<maze::Simulation> simulation) {
        return std::unique_ptr<PlaySession>(new PlaySession(level, options, std::move(simulation)));
    });
}

PlaySession::PlaySession(const maze::Level& level, maze::PlayOptions options,
                         std::unique_ptr<maze::Simulation> simulation)
    : level_(level), options_(options), simulation_(std::move(simulation)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frameMs);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::catchUp);
}

void PlaySession::setRunning(bool running) {
    running = running && !isOver() && !goesByTurns();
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
    if (!isOver()) {
        runTick();
        Q_EMIT advanced();
        Q_EMIT transportChanged();
    }
}

void PlaySession::restart(maze::Reading reading) {
    setRunning(false);
    options_.reading = reading;
    options_.seed = QRandomGenerator::global()->generate();
    if (auto simulation = level_.play(options_)) {
        simulation_ = std::move(*simulation);
    }
    Q_EMIT restarted();
    Q_EMIT advanced();
    Q_EMIT transportChanged();
}

void PlaySession::restartWith(const std::string& setting, int value) {
    options_.setup[setting] = value;
    restart(options_.reading);
}

void PlaySession::input(const maze::Json& input) {
    [[maybe_unused]] const bool wellFormed = simulation_->input(input).has_value();
    Q_ASSERT(wellFormed);
    Q_EMIT advanced();
}

void PlaySession::catchUp() {
    const double seconds =
        std::min(static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9, longestFrameSeconds);
    sinceFrame_.start();
    ticksOwed_ += seconds * speed_ * simulation_->ticksPerSecond();
    while (ticksOwed_ >= 1 && isRunning()) {
        ticksOwed_ -= 1;
        runTick();
    }
    Q_EMIT advanced();
}

void PlaySession::runTick() {
    simulation_->step();
    Q_EMIT ticked();
    if (isOver()) {
        setRunning(false);
    }
}

} // namespace editor
