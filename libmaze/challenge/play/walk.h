#pragma once

#include "libmaze/challenge/format/maze.h"
#include "libmaze/core/simulation.h"

#include <set>

namespace maze::challenge {

/// One wall of a room as play has left it.
struct Passage {
    Door door = Door::None;
    std::optional<RoomNumber> target;
    std::string type;

    friend auto operator<=>(const Passage&, const Passage&) = default;
};

/// A line on the chalkboard.
struct BoardLine {
    enum class Kind : std::uint8_t {
        /// The maker's own words.
        Chalk,
        /// What happens.
        Event,
        /// An action of a cutscene that the play-test does not carry out.
        Direction,
        Answer
    };
    Kind kind = Kind::Event;
    Text text;
};

/// One player's way through a maze. A tick is one input, and nothing is ever written to a file.
class Walk final : public Simulation {
public:
    /// Fails if the room to start in does not exist.
    static Result<std::unique_ptr<Simulation>> start(const Maze& maze, const PlayOptions& options);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<Walk>(*this); }
    int ticksPerSecond() const override { return 0; }
    Tick tick() const override { return tick_; }
    Outcome outcome() const override {
        return maze_->isExit(room().number) ? Outcome::Won : Outcome::Undecided;
    }
    Result<void> input(const Json& input) override;
    void step() override { ++tick_; }
    Json snapshot() const override;
    std::span<const Notice> notices() const override { return notices_; }
    std::vector<Sighting> sightings() const override {
        return {{0, room().position, 0, static_cast<int>(secrets_.size()) + solved_}};
    }
    std::size_t weight() const override;

    void go(Direction wall);
    void answer(std::string_view text);

    const Maze& maze() const { return *maze_; }
    const Room& room() const { return maze_->rooms()[room_]; }
    Direction facing() const { return facing_; }
    int factor() const { return factor_; }
    std::int64_t score() const { return score_; }
    std::span<const std::string> secrets() const { return secrets_; }
    Passage passage(const Room& room, Direction wall) const;
    bool wasVisited(const Room& room) const { return (flags_[maze_->indexOf(room)] & Visited) != 0; }
    bool isSolved(const Room& room) const { return (flags_[maze_->indexOf(room)] & Solved) != 0; }
    bool gaveSecret(const Room& room) const { return (flags_[maze_->indexOf(room)] & GaveSecret) != 0; }
    /// The secret that was recovered by the last input; empty if none was.
    const std::string& justRecovered() const { return justRecovered_; }

    /// The challenge that waits here.
    const std::optional<std::string>& question() const { return question_; }
    /// An answer to it that is right; none if the challenge is faulty.
    std::optional<std::string> rightAnswer() const;
    /// Since the player came into this room.
    std::span<const BoardLine> board() const { return board_; }

    Walk(const Maze& maze, const PlayOptions& options, std::size_t room);

private:
    enum Flag : std::uint8_t { Visited = 1, Solved = 2, GaveSecret = 4 };

    void enter(std::size_t index);
    void recoverAndUnlock();
    void presentChallenge();
    void solve();
    void openDoors(Door which, const Text& news);
    bool isRevealed(const Secret& secret) const;
    bool holds(std::string_view secret) const;
    void runScene(std::string_view scene);
    void say(Text text) { board_.push_back({BoardLine::Kind::Event, std::move(text)}); }
    void addPoints(std::int64_t points);
    void fault(std::string_view code, Text message);

    std::shared_ptr<const Maze> maze_;
    Random random_;
    int factor_ = 1;
    Tick tick_ = 0;
    std::size_t room_ = 0;
    Direction facing_ = Direction::Up;
    std::int64_t score_ = 0;
    int solved_ = 0;
    std::vector<std::uint8_t> flags_;
    /// The walls that differ from their files.
    std::map<std::pair<std::size_t, Direction>, Passage> changed_;
    std::vector<std::string> secrets_;
    /// For each secret of the maze, whether it is in `secrets_`.
    std::vector<bool> held_;
    std::string justRecovered_;
    std::optional<std::string> question_;
    std::optional<double> number_;
    std::vector<BoardLine> board_;
    std::vector<Notice> notices_;
};

} // namespace maze::challenge
