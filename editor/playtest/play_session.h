#pragma once

#include "libmaze/core/level.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace editor {

/// A play-test: a simulation and the clock that drives it. It begins paused.
class PlaySession : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};

    /// `level` must stay as it is while the session lasts.
    static maze::Result<std::unique_ptr<PlaySession>> start(const maze::Level& level,
                                                            maze::PlayOptions options);

    /// The reference lasts until the next restart.
    const maze::Simulation& simulation() const { return *simulation_; }
    maze::Reading reading() const { return options_.reading; }
    const maze::PlayOptions& options() const { return options_; }
    /// Whether it goes by inputs, with no clock.
    bool goesByTurns() const { return simulation_->ticksPerSecond() == 0; }
    bool isRunning() const { return timer_.isActive(); }
    bool isOver() const { return simulation_->outcome() != maze::Outcome::Undecided; }
    double speed() const { return speed_; }

    void setRunning(bool running);
    void setSpeed(double speed);
    /// Pauses and runs one tick.
    void stepOnce();
    /// Starts again from tick 0, with other luck.
    void restart(maze::Reading reading);
    /// The same, with one of the game's settings changed.
    void restartWith(const std::string& setting, int value);
    /// Applies an input before the next tick.
    void input(const maze::Json& input);

Q_SIGNALS:
    /// After every tick. A pause made in response holds from that very tick.
    void ticked();
    /// After one or more ticks or an input: time to repaint.
    void advanced();
    void restarted();
    /// It was paused, resumed, sped up or slowed down.
    void transportChanged();

private:
    PlaySession(const maze::Level& level, maze::PlayOptions options,
                std::unique_ptr<maze::Simulation> simulation);
    void catchUp();
    void runTick();

    const maze::Level& level_;
    maze::PlayOptions options_;
    std::unique_ptr<maze::Simulation> simulation_;
    double speed_ = 1;
    QTimer timer_;
    QElapsedTimer sinceFrame_;
    double ticksOwed_ = 0;
};

} // namespace editor
