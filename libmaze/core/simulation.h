#pragma once

#include "libmaze/core/geometry.h"
#include "libmaze/core/json_fwd.h"
#include "libmaze/core/result.h"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace maze {

using Tick = std::int64_t;

/// The games' manuals promise some things that the games do not do.
enum class Reading : std::uint8_t { AsTheGamePlays, AsDocumented };

enum class Outcome : std::uint8_t { Undecided, Won, Lost };

struct PlayOptions {
    std::uint64_t seed = 1;
    Reading reading = Reading::AsTheGamePlays;
    /// Where play starts, if not where the level says.
    std::optional<Cell> start = {};
    /// Whatever else the game lets a test choose, such as a challenge factor. A switch is 0 or 1.
    std::map<std::string, int, std::less<>> setup = {};

    int setting(std::string_view key, int usual) const {
        const auto found = setup.find(key);
        return found == setup.end() ? usual : found->second;
    }
};

/// Something that a run has met and its designer should know, such as a crash of the real game.
struct Notice {
    std::string_view code;
    Text message;
    Tick tick = 0;
    Cell cell;
    /// Whether the real game would not let this run win, whatever happens afterwards.
    bool spoilsWin = false;
};

/// One of those whom the player steers, as he is at present.
struct Sighting {
    /// Stays the same all through a run.
    int actor = 0;
    Cell cell;
    /// Both only grow.
    int deaths = 0;
    int pickUps = 0;
};

/// A run of a level. It has no clock and shares nothing that changes: the same options and inputs always
/// give the same run, and a clone goes on by itself.
class Simulation {
public:
    virtual ~Simulation() = default;
    virtual std::unique_ptr<Simulation> clone() const = 0;

    /// 0 for a game in which a tick is one input, and no time passes.
    virtual int ticksPerSecond() const = 0;
    virtual Tick tick() const = 0;
    virtual Outcome outcome() const = 0;

    /// Applies one input of a replay before the next tick. Fails only if the input is malformed.
    virtual Result<void> input(const Json& input) = 0;
    virtual void step() = 0;

    virtual Json snapshot() const = 0;
    /// Oldest first. The list only grows.
    virtual std::span<const Notice> notices() const = 0;
    virtual std::vector<Sighting> sightings() const = 0;
    /// Roughly how many bytes a clone takes.
    virtual std::size_t weight() const = 0;
};

} // namespace maze
