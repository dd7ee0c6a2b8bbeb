#include "libmaze/gruntz/play/start.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

using enum Word;

/// A file can hold any number, but a day is long enough for anything.
int timeOf(std::int64_t milliseconds) {
    constexpr std::int64_t day = 86'400'000;
    return static_cast<int>(std::clamp<std::int64_t>(milliseconds, 0, day));
}

int clockTimeOf(const Object& object) {
    return timeOf(((std::int64_t{object[Score]} * 60) + object[Points]) * 1000);
}

Gift giftOf(const Object& object) {
    return {itemOf(object).value(), timeOf(object[FaceDir]), object[Score], object[Points], false,
            object.tile()};
}

class Builder {
public:
    Builder(const Level& level, const PlayOptions& options, Observer* observer)
        : level_(level), survey_(level.survey()), options_(options) {
        state_.stage = stage_;
        state_.random = Random(options.seed);
        state_.observer = observer;
        state_.tiles = TileOverlay(survey_.tiles());
        stage_->area = level.area();
        stage_->reading = options.reading;
        stage_->enemiesSleep = options.setting("asleep", 0) != 0;
        stage_->gruntsAreSafe = options.setting("invulnerable", 0) != 0;
        const std::size_t tileCount = level.wwd().table ? level.wwd().table->records.size() : 0;
        for (std::size_t number = 0; number < tileCount; ++number) {
            stage_->attributes.push_back(survey_.attributeOf(static_cast<TileId>(number)));
        }
        std::ranges::copy_if(level.objects(), std::back_inserter(objects_),
                             [&](const Object& object) { return state_.tiles.contains(object.tile()); });
    }

    Result<State> build() {
        std::ranges::for_each(objects_, [this](const Object& object) { addObject(object); });
        stage_->isBattlez = level_.value("mode") == "battlez" || level_.survey().looksLikeBattlez();
        for (const std::size_t index : megaphoneQueue(objects_)) {
            stage_->calls.push_back(objects_[index][Points]);
            stage_->megaphonesStopped =
                stage_->megaphonesStopped ||
                (options_.reading == Reading::AsDocumented && objects_[index][Score] == 0);
        }
        if (stage_->isBattlez) {
            drawBrickColours(state_);
        }
        wireSwitches();
        reportLoadErrors();
        for (const Object& object : objects_) {
            if (object.logic == "GruntStartingPoint" ||
                (stage_->isBattlez && object.logic == "GruntCreationPoint")) {
                addGrunt(object);
            }
        }
        return equipFirstGrunt().map([this] {
            for (Grunt& grunt : state_.grunts) {
                press(state_, grunt);
                grunt.ground = state_.attributeAt(grunt.at);
            }
            raiseFlags(state_);
            state_.observer = nullptr;
            return std::move(state_);
        });
    }

private:
    void countAvailable(std::optional<Prize> prize) {
        if (prize) {
            ++stage_->available[static_cast<std::size_t>(*prize)];
        }
    }

    void addHider(CellMap<Hider>& hiders, Cell cell, const Hidden& hidden) {
        if (hiders.contains(cell)) {
            return;
        }
        hiders[cell] = {.contents = static_cast<std::uint32_t>(stage_->hidden.size())};
        stage_->hidden.push_back(hidden);
        if (item::isHideable(hidden.gift.id)) {
            countAvailable(prizeOf(hidden.gift.id));
        }
    }

    void addItem(const Object& object) {
        const Gift gift = giftOf(object);
        if (isHider(object)) {
            Hidden hidden{gift, object[Points]};
            for (int* number = hidden.revealed.data(); const Cell part : threeByThree) {
                *number++ = object[object.logic == "GiantRock" ? revealedWord(part) : Smarts];
            }
            addHider(object.logic == "GiantRock" ? state_.giantRocks : state_.hidden, object.tile(), hidden);
        } else if (gift.id != 0 && itemNumbered(gift.id) != nullptr &&
                   (gift.id != item::toyBox || item::isToy(gift.toy)) &&
                   !state_.lying.contains(object.tile())) {
            drop(state_, object.tile(), gift, timeOf(object[Damage]));
            countAvailable(gift.id == item::toyBox && gift.owner != 0 ? std::nullopt : prizeOf(gift.id));
        }
    }

    void addTrigger(const Object& object) {
        Trigger trigger{Trigger::Kind::Flip,    object.tile(),          switchesOf(object),
                        timeOf(object[Points]), timeOf(object[Damage]), timeOf(object[Health]),
                        object[Smarts]};
        if (object.logic == "CheckpointTrigger") {
            trigger.kind = Trigger::Kind::Checkpoint;
            trigger.value = clockTimeOf(object);
        } else if (object.logic == "TileSecretTrigger") {
            trigger.kind = Trigger::Kind::Secret;
        } else if (isAutomaticBridge(state_.attributeAt(trigger.cell)) && trigger.timeOn > 0) {
            state_.timers.push_back({stage_->triggers.size(), trigger.delay, false, true});
        }
        stage_->triggers.push_back(std::move(trigger));
    }

    void addTeleporter(const Object& object) {
        Teleporter teleporter{object.tile(), object.pairAt(SpeedX, SpeedY),
                              static_cast<Teleporter::Kind>(std::clamp(object[Smarts], 0, 2)),
                              timeOf(object[Speed])};
        if (object.logic == "Teleporter") {
            state_.teleporters.push_back(teleporter);
        } else {
            teleporter.cell = object.pairAt(Score, Points);
            teleporter.kind = Teleporter::Kind::Secret;
            teleporter.wayBack = object.pairAt(Powerup, Damage);
            state_.secretTeleporters.emplace(object.tile(), teleporter);
        }
        countAvailable(teleporter.kind == Teleporter::Kind::Secret ? std::optional(Prize::Secrets)
                                                                   : std::nullopt);
    }

    void addObject(const Object& object) {
        const Bytes& logic = object.logic;
        const Cell cell = object.tile();
        if (itemOf(object)) {
            addItem(object);
        } else if (switchSlots(object) > 0 && logic != "TileTriggerSwitch") {
            addTrigger(object);
        } else if (logic == "Teleporter" || logic == "SecretTeleporterTrigger") {
            addTeleporter(object);
        } else if (logic == "Brickz") {
            for (unsigned team = 0; team < teamCount; ++team) {
                state_.knownBricks[cell] |= object[slot(team)] != 0 ? 1U << team : 0;
            }
        } else if (const auto hazard = Hazard::of(object)) {
            state_.hazards.push_back(*hazard);
        } else {
            addFixture(object);
        }
    }

    void addFixture(const Object& object) {
        const Bytes& logic = object.logic;
        const Cell cell = object.tile();
        const int team = std::clamp(object[Smarts], 0, static_cast<int>(teamCount) - 1);
        if (logic == "ExitTrigger" || logic == "GruntCreationPoint") {
            (logic == "ExitTrigger" ? state_.forts : state_.pads).emplace(cell, team);
        } else if (logic == "WarpStonePad") {
            stage_->stonePads.emplace(cell, object[Score]);
        } else if (logic == "ToobSpikez") {
            stage_->toobSpikes.insert(cell);
        } else if (logic == "InGameText" && object[Health] != 1) {
            state_.helpBooks.emplace(cell, object[Smarts]);
        } else if (logic == "GruntPuddle") {
            state_.puddles.emplace(
                cell, Puddle{object[Points] > 0 ? std::min(object[Points], fullWell) : figures::puddle, team,
                             object[Score]});
        } else if (logic == "TimeBomb") {
            state_.bombs.push_back({cell, object[Damage] > 0 ? timeOf(object[Damage]) : figures::fuse});
        } else if (logic == "LevelTime" && clockTimeOf(object) > 0) {
            state_.timeLeft = clockTimeOf(object);
        }
    }

    void wireSwitches() {
        std::map<std::int32_t, Cell> tilesById;
        for (const Object& object : objects_) {
            if (object.logic != "TileTriggerSwitch") {
                continue;
            }
            const Cell cell = object.tile();
            const bool isSound = object[Id] == addressOf(cell) && object.pairAt(SpeedX, SpeedY) == cell;
            const auto [entry, isNew] = stage_->switches.try_emplace(cell);
            if (isNew || (isSound && !entry->second.isSound)) {
                entry->second = {isSound, object[Smarts], switchesOf(object), {}};
            }
            tilesById[addressOf(cell)] = cell;
            tilesById.emplace(object[Id], cell);
            countAvailable(isNew && survey_.effectiveAt(cell) == Attribute::SecretSwitch
                               ? std::optional(Prize::Secrets)
                               : std::nullopt);
        }
        for (std::size_t index = 0; index < stage_->triggers.size(); ++index) {
            wireTrigger(index, tilesById);
        }
    }

    void wireTrigger(std::size_t index, const std::map<std::int32_t, Cell>& tilesById) {
        for (std::int32_t& address : stage_->triggers[index].switches) {
            const auto found = tilesById.find(address);
            if (found == tilesById.end()) {
                continue;
            }
            address = addressOf(found->second);
            std::vector<std::size_t>& targets = stage_->switches[found->second].targets;
            if (targets.empty() || targets.back() != index) {
                targets.push_back(index);
            }
        }
    }

    void reportLoadErrors() {
        constexpr std::array<std::string_view, 6> fatal{"brick-tile-invalid", "switch-tile-invalid",
                                                        "orange-group-empty", "trigger-cover-missing",
                                                        "grunt-tile-invalid", "grunt-limit"};
        for (const Problem& problem : level_.check({})) {
            if (std::ranges::find(fatal, problem.kind.code) != fatal.end()) {
                reportFault(state_, problem.kind.code, problem.place.cells.front(), problem.message);
            }
        }
    }

    Grunt* place(int team, Cell cell) {
        if (team < 0 || team >= static_cast<int>(teamCount) || state_.gruntAt(cell) != nullptr ||
            state_.grunts.size() == mostGrunts) {
            return nullptr;
        }
        Grunt& grunt = state_.grunts.emplace_back();
        grunt.team = team;
        grunt.colour = colourOfTeam(team);
        grunt.at = grunt.from = cell;
        state_.holders[cell] = state_.indexOf(grunt);
        return &grunt;
    }

    void equip(Grunt& grunt, int id) {
        if (item::isTool(id) || item::isToy(id) || item::isPowerup(id)) {
            receive(state_, grunt, {id});
        }
    }

    void addGrunt(const Object& object) {
        Grunt* const grunt = place(object[Smarts], object.tile());
        if (grunt == nullptr || object.logic != "GruntStartingPoint") {
            return;
        }
        const Behaviour* const behaviour =
            state_.isPlayers(*grunt) || object[Points] == 0 ? nullptr : behaviourNumbered(object[Points]);
        equip(*grunt, item::isToy(object[Damage]) ? object[Damage] : 0);
        if (item::isToy(object[Powerup])) {
            play(state_, *grunt, {object[Powerup]});
        } else {
            equip(*grunt, object[Powerup]);
        }
        grunt->mind = state_.isPlayers(*grunt) ? Mind() : mindOf(object);
        // So that they do not all think in the same tick.
        grunt->mind.thinkIn = static_cast<int>(state_.indexOf(*grunt)) * figures::tick % figures::thinkEvery;
        if (behaviour != nullptr) {
            grunt->colour = behaviour->colour;
            equip(*grunt, behaviour->tool);
            equip(*grunt, behaviour->toy);
        } else if (!state_.isPlayers(*grunt)) {
            grunt->colour = object[Score];
        }
    }

    Result<void> equipFirstGrunt() {
        const auto found = std::ranges::find_if(
            state_.grunts, [this](const Grunt& grunt) { return state_.isPlayers(grunt); });
        Grunt* first = found == state_.grunts.end() ? nullptr : &*found;
        if (const auto start = options_.start; start && (first == nullptr || first->at != *start)) {
            if (!isSafeGround(state_.attributeAt(*start)) || state_.gruntAt(*start) != nullptr) {
                return fail(
                    withPlace(Text::tr("A grunt cannot start at %1, %2: the tile must be free, and not "
                                       "blocked, deadly, spikes or an arrow."),
                              *start));
            }
            if (first == nullptr) {
                first = place(0, *start);
            } else {
                moveTo(state_, *first, *start);
                first->from = *start;
            }
        }
        if (first == nullptr) {
            return fail(Text::tr("The player has no grunt. Place one, or use Play from Here."));
        }
        const int tool = options_.setting("tool", first->tool);
        const int toy = options_.setting("toy", first->toy);
        if ((tool != 0 && !item::isTool(tool)) || (toy != 0 && !item::isToy(toy))) {
            return fail(Text::tr("\"tool\" must be 0 to 22, and \"toy\" 0 or 23 to 32."));
        }
        first->tool = first->toy = 0;
        equip(*first, tool);
        equip(*first, toy);
        return {};
    }

    const Level& level_;
    const Survey& survey_;
    const PlayOptions& options_;
    std::vector<Object> objects_;
    std::shared_ptr<Stage> stage_ = std::make_shared<Stage>();
    State state_;
};

} // namespace

Result<State> startState(const Level& level, const PlayOptions& options, Observer* observer) {
    if (!level.isGruntz()) {
        return fail(Text::tr("This is a map of another game, so it cannot be played."));
    }
    return Builder(level, options, observer).build();
}

Mind mindOf(const Object& object) {
    const Cell home = object.tile();
    const auto margin = [&](std::size_t side) { return std::clamp(object[slot(side)], 0, longestSide); };
    Mind mind{.behaviour =
                  static_cast<Conduct>(behaviourNumbered(object[Points]) != nullptr ? object[Points] : 0),
              .sense = object[Word::Direction],
              .post = home,
              .wander = Area::spanning(home - Cell{margin(0), margin(1)}, home + Cell{margin(2), margin(3)})};
    if (const Cell guarded = object.pairAt(XMin, XMax); mind.behaviour == Conduct::ObjectGuard) {
        const bool guards = guarded != Cell{} && Size{longestSide, longestSide}.contains(guarded);
        mind.behaviour = guards ? Conduct::ObjectGuard : Conduct::PostGuard;
        mind.post = guards ? guarded : home;
    }
    return mind;
}

int startingToolOf(const Object& object) {
    const Behaviour* const behaviour = behaviourNumbered(object[Points]);
    return behaviour != nullptr && behaviour->tool != 0 ? behaviour->tool : object[Powerup];
}

} // namespace maze::gruntz
