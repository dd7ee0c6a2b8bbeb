#pragma once

#include "libmaze/challenge/format/maze.h"

namespace maze::challenge {

/// A maze in which nothing that the player does ever shuts a way, cut down to what decides where he can go.
/// Rooms are given by their indexes.
class KeyMaze {
public:
    /// Something that stays true once it is: a challenge is solved, a room has given its secret, a secret is
    /// held.
    using Fact = std::size_t;
    using Facts = std::vector<bool>;

    struct Way {
        Direction wall = Direction::Up;
        std::size_t to = 0;
        std::optional<Fact> needs;
    };

    struct Spot {
        bool isExit = false;
        /// An exit has none.
        std::vector<Way> ways;
        /// The secret that lies here, if that opens a way and can be revealed.
        std::optional<std::size_t> secret;
        /// The secrets of that kind which wait for this room's challenge. Any other challenge is simply
        /// answered.
        std::vector<std::size_t> reveals;
    };

    /// None if a secret can shut or divert a passage, a challenge is faulty, or a room cannot be read.
    static std::optional<KeyMaze> of(const Maze& maze, std::uint64_t seed);

    std::size_t size() const { return spots_.size(); }
    const Spot& operator[](std::size_t room) const { return spots_[room]; }
    std::size_t start() const { return start_; }
    std::span<const std::size_t> challengesFor(std::size_t secret) const { return challenges_[secret]; }
    std::span<const std::size_t> roomsWith(std::size_t secret) const { return keepers_[secret]; }

    static Fact solved(std::size_t room) { return room; }
    Fact gave(std::size_t room) const { return size() + room; }
    Fact held(std::size_t secret) const { return (2 * size()) + secret; }
    Facts noFacts() const { return Facts(held(challenges_.size())); }

    static bool isOpen(const Way& way, const Facts& facts) { return !way.needs || facts[*way.needs]; }
    /// What becomes true on coming into a room.
    std::vector<Fact> gainsIn(std::size_t room, const Facts& facts, bool answers = true) const;

private:
    explicit KeyMaze(const Maze& maze);
    void addDoors(const Maze& maze, const Room& room);
    bool addPassages(const Maze& maze);
    Facts neededFacts() const;
    void placeSecrets(const Maze& maze);

    std::vector<Spot> spots_;
    std::size_t start_ = 0;
    std::vector<std::vector<std::size_t>> challenges_;
    std::vector<std::vector<std::size_t>> keepers_;
};

} // namespace maze::challenge
