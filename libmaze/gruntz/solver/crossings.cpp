#include "libmaze/gruntz/solver/crossings.h"

#include "libmaze/gruntz/play/rules.h"
#include <bit>

namespace maze::gruntz::solver {

namespace {

/// A set of places, one bit each. A field with more is planned only as far as the nearest go.
using Places = std::uint64_t;
constexpr std::size_t mostPlaces = 64;
/// Bridges that a tour may use beyond what each of its trips needs.
constexpr std::size_t mostSpare = 2;
constexpr std::size_t mostSteps = 3'000'000;

constexpr Places only(std::size_t place) {
    return Places{1} << place;
}

std::size_t takeFirst(Places& places) {
    const auto first = static_cast<std::size_t>(std::countr_zero(places));
    places &= places - 1;
    return first;
}

/// The ground round a grunt as a graph. Place 0 is where he is.
struct Field {
    /// A bridge, a gate, a switch, or all the plain ground that hangs together.
    struct Place {
        std::vector<Cell> cells;
        Places neighbours = 0;
        Places flips = 0;
    };

    std::vector<Place> places;
    Places bridges = 0;
    Places switches = 0;
    Places open = 0;
};

bool isLastingSwitch(Attribute ground) {
    return ground == Attribute::OnceSwitch || ground == Attribute::ToggleSwitch;
}

bool isPlain(Attribute ground) {
    return isSafeGround(ground) && !crumbles(ground) && !canFlip(ground) && switchKind(ground) != ground;
}

class Surveyor {
public:
    Surveyor(const State& state, Cell start) : state_(state) {
        add(start);
        for (std::size_t place = 0; place != field_.places.size(); ++place) {
            for (const Cell cell : std::vector(field_.places[place].cells)) {
                connect(place, cell);
            }
        }
        for (Places left = field_.switches; left != 0;) {
            wire(field_.places[takeFirst(left)]);
        }
    }

    const Field& field() const { return field_; }

private:
    void add(Cell first) {
        const std::size_t place = field_.places.size();
        const Attribute ground = state_.attributeAt(first);
        std::vector<Cell> cells{first};
        placeOf_[first] = place;
        for (std::size_t done = 0; isPlain(ground) && done != cells.size(); ++done) {
            for (const Cell way : eightWays) {
                const Cell next = cells[done] + way;
                if (isPlain(state_.attributeAt(next)) && !cutsCorner(state_, cells[done], way) &&
                    placeOf_.try_emplace(next, place).second) {
                    cells.push_back(next);
                }
            }
        }
        field_.places.push_back({std::move(cells)});
        field_.bridges |= crumbles(ground) ? only(place) : 0;
        field_.switches |= isLastingSwitch(ground) && place != 0 ? only(place) : 0;
        field_.open |= isSafeGround(ground) && !isLastingSwitch(ground) ? only(place) : 0;
    }

    void connect(std::size_t place, Cell cell) {
        for (const Cell way : eightWays) {
            const Cell next = cell + way;
            const Attribute ground = state_.attributeAt(next);
            const bool isGate = canFlip(ground) && !isArrow(ground) && !isAutomaticBridge(ground);
            if (!(isPlain(ground) || crumbles(ground) || isGate || isLastingSwitch(ground)) ||
                cutsCorner(state_, cell, way)) {
                continue;
            }
            if (!placeOf_.contains(next) && field_.places.size() < mostPlaces) {
                add(next);
            }
            if (const auto other = placeOf_.find(next); other != placeOf_.end()) {
                field_.places[place].neighbours |= only(other->second);
            }
        }
    }

    void wire(Field::Place& place) {
        const auto source = state_.stage->switches.find(place.cells.front());
        if (source == state_.stage->switches.end()) {
            return;
        }
        for (const std::size_t index : source->second.targets) {
            const Cell cell = state_.stage->triggers[index].cell;
            if (placeOf_.contains(cell) && canFlip(state_.attributeAt(cell))) {
                place.flips ^= only(placeOf_[cell]);
            }
        }
    }

    const State& state_;
    Field field_;
    std::map<Cell, std::size_t> placeOf_;
};

/// Depth first through every way to a next switch that uses up hardly more bridges than it must.
class TourPlanner {
public:
    explicit TourPlanner(const Field& field) : field_(field), atFirst_(spread(only(0), field.open)) {
        for (spare_ = 0; spare_ <= mostSpare; ++spare_) {
            goOn(0, field.open & ~(field.bridges & only(0)), field.switches);
        }
    }

    const std::vector<Cell>& best() const { return best_; }
    std::size_t steps() const { return steps_; }

private:
    struct Trip {
        std::size_t target = 0;
        Places unpressed = 0;
        /// The bridges from which it takes at most one to the target, at most two, and so on.
        std::vector<Places> rings = {};
    };

    Places neighboursOf(Places places) const {
        Places all = 0;
        while (places != 0) {
            all |= field_.places[takeFirst(places)].neighbours;
        }
        return all;
    }

    Places spread(Places reached, Places over) const {
        for (Places fresh = reached; fresh != 0; reached |= fresh) {
            fresh = neighboursOf(fresh) & over & ~reached;
        }
        return reached;
    }

    Places besideFirmGround(Places from, Places open) const {
        return neighboursOf(spread(from, open & ~field_.bridges));
    }

    void judge(Places reached, Places unpressed) {
        std::pair<int, std::size_t> score{std::popcount(field_.switches & ~unpressed), 0};
        for (Places gained = reached & ~atFirst_; gained != 0;) {
            score.second += field_.places[takeFirst(gained)].cells.size();
        }
        if (score > bestScore_) {
            bestScore_ = score;
            best_ = stops_;
        }
    }

    void goOn(std::size_t at, Places open, Places unpressed) {
        const Places reached = spread(only(at), open);
        judge(reached, unpressed);
        for (Places targets = neighboursOf(reached) & unpressed; targets != 0;) {
            Trip trip{takeFirst(targets), unpressed};
            const Places firstSteps = besideFirmGround(only(at), open);
            for (Places ring = only(trip.target);
                 (ring & firstSteps) == 0 && trip.rings.size() < mostPlaces;) {
                ring = widen(trip, open);
            }
            const std::size_t spare = spare_;
            for (std::size_t extra = 0; extra <= (trip.rings.empty() ? 0 : spare); ++extra) {
                spare_ = spare - extra;
                cross(trip, trip.rings.size(), at, open);
                if (!trip.rings.empty()) {
                    widen(trip, open);
                }
            }
            spare_ = spare;
        }
    }

    Places widen(Trip& trip, Places open) const {
        const Places inner = trip.rings.empty() ? 0 : trip.rings.back();
        return trip.rings.emplace_back(
            inner | (besideFirmGround(inner | only(trip.target), open) & field_.bridges & open));
    }

    void cross(const Trip& trip, std::size_t bridgesLeft, std::size_t at, Places open) {
        if (++steps_ > mostSteps) {
            return;
        }
        if (bridgesLeft == 0) {
            const Field::Place& target = field_.places[trip.target];
            stops_.push_back(target.cells.front());
            goOn(trip.target, open ^ target.flips, trip.unpressed & ~only(trip.target));
            stops_.pop_back();
            return;
        }
        for (Places next = besideFirmGround(only(at), open) & trip.rings[bridgesLeft - 1]; next != 0;) {
            const std::size_t bridge = takeFirst(next);
            stops_.push_back(field_.places[bridge].cells.front());
            cross(trip, bridgesLeft - 1, bridge, open & ~only(bridge));
            stops_.pop_back();
        }
    }

    const Field& field_;
    Places atFirst_;
    std::vector<Cell> stops_;
    std::vector<Cell> best_;
    std::pair<int, std::size_t> bestScore_;
    std::size_t spare_ = 0;
    std::size_t steps_ = 0;
};

} // namespace

const std::vector<Cell>& Crossings::plan(const State& state, const Grunt& grunt) {
    const Surveyor surveyor(state, grunt.at);
    std::map<Cell, TileId> tiles;
    for (const Field::Place& place : surveyor.field().places) {
        const Cell first = std::ranges::min(place.cells);
        tiles[first] = state.tiles[first];
        work_ += 10 * place.cells.size();
    }
    const Cell start = std::ranges::min(surveyor.field().places.front().cells);
    const auto [known, isNew] = plans_.try_emplace({start, std::move(tiles)});
    if (isNew) {
        const TourPlanner planner(surveyor.field());
        known->second = planner.best();
        work_ += planner.steps();
    }
    return known->second;
}

} // namespace maze::gruntz::solver
