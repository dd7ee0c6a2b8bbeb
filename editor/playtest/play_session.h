#pragma once

#include "libmaze/core/recording.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace editor {

/// A play-test: a recorded simulation and the clock that drives it. It begins paused.
class PlaySession : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};

    /// `level` must stay as it is while the session lasts.
    static maze::Result<std::unique_ptr<PlaySession>> start(const maze::Level& level,
                                                            maze::PlayOptions options);

    /// It follows what was recorded until the designer takes over.
    PlaySession(const maze::Level& level, maze::Recording recording);

    /// The reference lasts until the next restart or seek.
    const maze::Simulation& simulation() const { return recording_.now(); }
    const maze::Recording& recording() const { return recording_; }
    /// Whether it is following what was recorded.
    bool isWatching() const { return recording_.isInPast(); }
    maze::Reading reading() const { return options().reading; }
    const maze::PlayOptions& options() const { return recording_.options(); }
    /// Whether it goes by inputs, with no clock.
    bool goesByTurns() const { return simulation().ticksPerSecond() == 0; }
    /// Whether it is played for its own sake, with no editor behind it and no help for testing.
    bool isForPlayer() const { return isForPlayer_; }
    /// Before it gets a view.
    void handToPlayer() { isForPlayer_ = true; }
    bool isRunning() const { return timer_.isActive(); }
    bool isOver() const { return simulation().outcome() != maze::Outcome::Undecided; }
    double speed() const { return speed_; }

    void setRunning(bool running);
    void setSpeed(double speed);
    /// Pauses and runs one tick.
    void stepOnce();
    /// Starts again from tick 0, with other luck.
    void restart(maze::Reading reading);
    /// The same, with one of the game's settings changed.
    void restartWith(const std::string& setting, int value);
    /// Pauses at any tick that has been played.
    void seek(maze::Tick tick);
    /// Forgets what was recorded after this tick.
    void takeOver();
    /// Takes over, and applies an input before the next tick.
    void input(const maze::Json& input);

Q_SIGNALS:
    /// After every tick. A pause made in response holds from that very tick.
    void ticked();
    /// After one or more ticks or an input: time to repaint.
    void advanced();
    void restarted();
    /// It has gone to another tick, or started again. `advanced` follows.
    void jumped();
    /// By the last tick, and for the first time.
    void won();
    /// It was paused, resumed, sped up or slowed down.
    void transportChanged();

private:
    void restart(maze::PlayOptions options);
    void catchUp();
    void runTick();

    const maze::Level& level_;
    maze::Recording recording_;
    double speed_ = 1;
    bool isForPlayer_ = false;
    QTimer timer_;
    QElapsedTimer sinceFrame_;
    double ticksOwed_ = 0;
};

} // namespace editor
