#include "libmaze/gruntz/play/start.h"

#include "libmaze/gruntz/checks/checks.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/object_order.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

/// A file can hold any number, but a day is long enough for anything.
int timeOf(std::int64_t milliseconds) {
    constexpr std::int64_t day = 86'400'000;
    return static_cast<int>(std::clamp<std::int64_t>(milliseconds, 0, day));
}

int clockTimeOf(const Object& object) {
    return timeOf(((std::int64_t{ClockTime::minutes(object)} * 60) + ClockTime::seconds(object)) * 1000);
}

Gift giftOf(const Object& object) {
    // A spell is in the same word as a duration.
    return {.id = itemOf(object).value(),
            .detail = timeOf(AnyItem::duration(object)),
            .owner = ToyBox::owner(object),
            .toy = ToyBox::toy(object),
            .home = object.tile()};
}

Hidden hiddenBy(const Object& hider) {
    Hidden hidden{giftOf(hider), AnyHider::helpText(hider)};
    const bool isGiant = hasLogic(hider, Logic::GiantRock);
    std::size_t index = 0;
    for (const Cell part : threeByThree) {
        const NumberProperty revealed =
            isGiant ? GiantRock::revealedTile(part) : CoveredPowerup::revealedTile;
        hidden.revealed[index] = revealed(hider);
        ++index;
    }
    return hidden;
}

int nearestTeam(int team) {
    return std::clamp(team, 0, static_cast<int>(teamCount) - 1);
}

class Builder {
public:
    Builder(const Level& level, const PlayOptions& options, Observer* observer)
        : level_(level), survey_(level.survey()), options_(options) {
        state_.stage = stage_;
        state_.random = Random(options.seed);
        state_.observer = observer;
        state_.tiles = TileOverlay(survey_.tiles());
        stage_->fortGround = Grid<Attribute>(survey_.tiles().size(), Attribute::Clear);
        stage_->area = level.area();
        stage_->rules = rulesOf(options.reading);
        stage_->isBattlez = survey_.isBattlez();
        stage_->easy = options.setting("easy", 0) != 0 && !stage_->isBattlez;
        for (std::size_t team = 0; stage_->isBattlez && team < teamCount; ++team) {
            const int leader = options.setting(leaderSettings.at(team), 0);
            stage_->leaders.at(team) =
                static_cast<Leader>(std::clamp(leader, 0, static_cast<int>(Leader::HardComputer)));
        }
        stage_->enemiesSleep = options.setting("asleep", 0) != 0;
        stage_->gruntsAreSafe = options.setting("invulnerable", 0) != 0;
        const std::size_t tileCount = level.wwd().table ? level.wwd().table->records.size() : 0;
        for (std::size_t number = 0; number < tileCount; ++number) {
            const Attribute attribute = survey_.attributeOf(static_cast<TileId>(number));
            stage_->attributes.push_back(isFort(attribute) ? Attribute::Clear : attribute);
        }
        std::ranges::copy_if(level.objects(), std::back_inserter(objects_),
                             [&](const Object& object) { return state_.tiles.contains(object.tile()); });
    }

    Result<State> build() {
        std::ranges::for_each(objects_, [this](const Object& object) { addObject(object); });
        const std::vector<std::size_t> order = objectOrder(objects_);
        for (const std::size_t index : order) {
            addTrigger(objects_[index]);
        }
        queueCalls();
        if (stage_->isBattlez) {
            drawBrickColours(state_);
        }
        wireSwitches();
        if (state_.observer != nullptr) {
            reportLoadErrors();
        }
        addGrunts(order);
        return equipFirstGrunt().map([this] {
            for (const std::size_t index : stage_->creationOrder) {
                Grunt& grunt = state_.grunts[index];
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

    void queueCalls() {
        for (const std::size_t index : megaphoneQueue(objects_)) {
            const int called = Megaphone::itemCalled(objects_[index]);
            stage_->calls.push_back(called);
            if (!stage_->isBattlez && item::isCallable(called)) {
                countAvailable(prizeOf(called));
            }
            if (stage_->rules.orderZeroStopsMegaphones && Megaphone::order(objects_[index]) == 0) {
                stage_->megaphonesStopped = true;
            }
        }
    }

    bool isLeftOut(const Gift& gift) const { return stage_->easy && item::isLetter(gift.id); }

    void addHider(CellMap<Hider>& hiders, Cell cell, Hidden hidden) {
        if (isLeftOut(hidden.gift)) {
            hidden.gift = {};
        }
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
        const bool isEmptyBox = gift.id == item::toyBox && !item::isToy(gift.toy);
        if (gift.id == 0 || itemNumbered(gift.id) == nullptr || isEmptyBox || isLeftOut(gift) ||
            state_.lying.contains(object.tile())) {
            return;
        }
        drop(state_, object.tile(), gift, timeOf(ItemIcon::respawnAfter(object)));
        countAvailable(prizeOf(gift.id));
    }

    void addTrigger(const Object& object) {
        if (!hasLogic(object, Logic::TileTrigger) && !hasLogic(object, Logic::TileSecretTrigger) &&
            !hasLogic(object, Logic::CheckpointTrigger)) {
            return;
        }
        Trigger trigger{.kind = Trigger::Kind::Flip,
                        .cell = object.tile(),
                        .switches = switchesOf(object),
                        .delay = timeOf(TileTrigger::delay(object)),
                        .timeOn = timeOf(TileTrigger::timeOn(object)),
                        .timeOff = timeOf(TileTrigger::timeOff(object))};
        if (hasLogic(object, Logic::CheckpointTrigger)) {
            trigger.kind = Trigger::Kind::Checkpoint;
            trigger.value = stage_->timeGranted(clockTimeOf(object));
        } else if (hasLogic(object, Logic::TileSecretTrigger)) {
            trigger.kind = Trigger::Kind::Secret;
            trigger.value = SecretTrigger::temporaryTile(object);
        } else if (isAutomaticBridge(state_.attributeAt(trigger.cell)) && trigger.timeOn > 0) {
            state_.timers.push_back(
                {.trigger = stage_->triggers.size(), .left = trigger.delay, .repeats = true});
        }
        stage_->triggers.push_back(std::move(trigger));
    }

    void addTeleporter(const Object& object) {
        Teleporter teleporter{.cell = object.tile(),
                              .destination = AnyTeleporter::destination(object),
                              .kind = Teleporter::Kind::Secret,
                              .closesIn = timeOf(AnyTeleporter::closesAfter(object))};
        const bool isOpen = hasLogic(object, Logic::Teleporter);
        if (isOpen) {
            teleporter.kind = static_cast<Teleporter::Kind>(std::clamp(OpenTeleporter::kind(object), 0, 2));
        }
        if (stage_->easy && teleporter.kind == Teleporter::Kind::Secret) {
            return;
        }
        if (isOpen) {
            state_.teleporters.push_back(teleporter);
        } else {
            teleporter.cell = SecretTeleporter::entrance(object);
            teleporter.wayBack = SecretTeleporter::wayBack(object);
            state_.secretTeleporters.emplace(object.tile(), teleporter);
        }
        if (teleporter.kind == Teleporter::Kind::Secret) {
            countAvailable(Prize::Secrets);
        }
    }

    void addFort(const Object& object) {
        state_.forts.emplace(object.tile(), nearestTeam(TeamObject::team(object)));
        for (const Cell part : threeByThree) {
            if (const Cell cell = object.tile() + part; state_.tiles.contains(cell)) {
                stage_->fortGround[cell] = stage_->isBattlez ? Attribute::BattlezFort : Attribute::QuestzFort;
            }
        }
    }

    void addHelpBook(const Object& object) {
        const int otherModeOnly = stage_->easy ? HelpBook::onlyInNormalMode : HelpBook::onlyInEasyMode;
        if (HelpBook::shown(object) != otherModeOnly) {
            state_.helpBooks.emplace(object.tile(), HelpBook::text(object));
        }
    }

    void addHazard(const Object& object) {
        auto hazard = Hazard::of(object);
        if (!hazard) {
            return;
        }
        if (stage_->easy && hazard->kind == Hazard::Kind::Ball && !RollingBall::sameInEasyMode(object)) {
            hazard->pace += figures::slowerEasyBall;
        }
        state_.hazards.push_back(std::move(*hazard));
    }

    void addBricks(const Object& object) {
        for (unsigned team = 0; team < teamCount; ++team) {
            state_.knownBricks[object.tile()] |= Brickz::knownTo(team)(object) ? 1U << team : 0;
        }
    }

    void addPuddle(const Object& object) {
        const int goo = GooPuddle::goo(object);
        state_.puddles.emplace(object.tile(), Puddle{goo > 0 ? std::min(goo, fullWell) : figures::puddle,
                                                     nearestTeam(GooPuddle::teamIfResurrected(object)),
                                                     GooPuddle::colour(object)});
    }

    void addBomb(const Object& object) {
        const int fuse = TimeBomb::fuse(object);
        state_.bombs.push_back({object.tile(), fuse > 0 ? timeOf(fuse) : figures::fuse});
    }

    /// Triggers, switches and grunts come later.
    void addObject(const Object& object) {
        const Cell cell = object.tile();
        switch (logicOf(object)) {
        case Logic::InGameIcon: addItem(object); break;
        case Logic::CoveredPowerup: addHider(state_.hidden, cell, hiddenBy(object)); break;
        case Logic::GiantRock: addHider(state_.giantRocks, cell, hiddenBy(object)); break;
        case Logic::Teleporter:
        case Logic::SecretTeleporterTrigger: addTeleporter(object); break;
        case Logic::Brickz: addBricks(object); break;
        case Logic::ExitTrigger: addFort(object); break;
        case Logic::GruntCreationPoint:
            state_.pads.emplace(cell, nearestTeam(TeamObject::team(object)));
            break;
        case Logic::WarpStonePad: stage_->stonePads.emplace(cell, WarpstonePad::team(object)); break;
        case Logic::WayPoint: stage_->waypoints.emplace(cell, TeamObject::team(object)); break;
        case Logic::GuardPoint: stage_->guardPoints.emplace(cell, TeamObject::team(object)); break;
        case Logic::ToobSpikez: stage_->toobSpikes.insert(cell); break;
        case Logic::GruntPuddle: addPuddle(object); break;
        case Logic::TimeBomb: addBomb(object); break;
        case Logic::InGameText: addHelpBook(object); break;
        case Logic::LevelTime:
            if (clockTimeOf(object) > 0) {
                state_.timeLeft = stage_->timeGranted(clockTimeOf(object));
            }
            break;
        default: addHazard(object);
        }
    }

    void wireSwitches() {
        std::map<std::int32_t, Cell> tilesById;
        for (const Object& object : objects_) {
            if (!hasLogic(object, Logic::TileTriggerSwitch)) {
                continue;
            }
            const Cell cell = object.tile();
            const bool isSound = object[Word::Id] == addressOf(cell) && AnyObject::storedTile(object) == cell;
            const auto [entry, isNew] = stage_->switches.try_emplace(cell);
            if (isNew || (isSound && !entry->second.isSound)) {
                entry->second = {isSound, TileSwitch::requiredItem(object), switchesOf(object), {}};
            }
            tilesById[addressOf(cell)] = cell;
            tilesById.emplace(object[Word::Id], cell);
            if (isNew && survey_.effectiveAt(cell) == Attribute::SecretSwitch) {
                countAvailable(Prize::Secrets);
            }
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
        for (const Problem& problem : checkMap(level_.wwd())) {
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

    bool startsGrunt(const Object& object) const {
        if (stage_->isBattlez && hasLogic(object, Logic::GruntCreationPoint)) {
            return isSafeGround(state_.attributeAt(object.tile()));
        }
        return hasLogic(object, Logic::GruntStartingPoint);
    }

    /// Replays address grunts in the order of the file, but they act in object order.
    void addGrunts(std::span<const std::size_t> order) {
        std::map<std::size_t, std::size_t> gruntOfObject;
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            const std::size_t next = state_.grunts.size();
            if (startsGrunt(objects_[index])) {
                addGrunt(objects_[index]);
            }
            if (state_.grunts.size() > next) {
                gruntOfObject[index] = next;
            }
        }
        for (const std::size_t index : order) {
            if (const auto found = gruntOfObject.find(index); found != gruntOfObject.end()) {
                stage_->creationOrder.push_back(found->second);
            }
        }
    }

    void addGrunt(const Object& object) {
        Grunt* const grunt = place(GruntStart::team(object), object.tile());
        if (grunt == nullptr || !hasLogic(object, Logic::GruntStartingPoint)) {
            return;
        }
        const bool behaves =
            !state_.isPlayers(*grunt) && GruntStart::behaviour(object) != GruntStart::noBehaviour;
        const Behaviour* const behaviour =
            behaves ? behaviourNumbered(GruntStart::behaviour(object)) : nullptr;
        equip(*grunt, item::isToy(GruntStart::toy(object)) ? GruntStart::toy(object) : 0);
        if (item::isToy(GruntStart::tool(object))) {
            play(state_, *grunt, {GruntStart::tool(object)});
        } else {
            equip(*grunt, GruntStart::tool(object));
        }
        grunt->mind = state_.isPlayers(*grunt) ? Mind() : mindOf(object);
        // So that they do not all think in the same tick.
        grunt->mind.thinkIn = static_cast<int>(state_.indexOf(*grunt)) * figures::tick % figures::thinkEvery;
        if (behaviour != nullptr) {
            grunt->colour = behaviour->colour;
            equip(*grunt, behaviour->tool);
            equip(*grunt, behaviour->toy);
        } else if (!state_.isPlayers(*grunt)) {
            grunt->colour = GruntStart::colour(object);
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
                stage_->creationOrder.push_back(state_.grunts.size());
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
        if (options_.start) {
            gatherCompanions(state_.indexOf(*first));
        }
        return {};
    }

    /// Free tiles that can be walked to from `start`, nearest first. None is a switch, which he would press.
    std::vector<Cell> placesAround(Cell start, std::size_t count) const {
        std::vector<Cell> reached{start};
        std::set<Cell> seen{start};
        std::vector<Cell> places;
        for (std::size_t next = 0; next < reached.size() && places.size() < count; ++next) {
            const Cell cell = reached[next];
            if (state_.gruntAt(cell) == nullptr && !switchKind(state_.attributeAt(cell))) {
                places.push_back(cell);
            }
            for (const Direction direction : allDirections) {
                const Cell beside = cell + offsetOf(direction);
                if (isSafeGround(state_.attributeAt(beside)) && seen.insert(beside).second) {
                    reached.push_back(beside);
                }
            }
        }
        return places;
    }

    /// The player's other grunts come first, with what they carry, and then new ones.
    void gatherCompanions(std::size_t leader) {
        const int team = state_.grunts[leader].team;
        const auto count =
            static_cast<std::size_t>(std::clamp(options_.setting("grunts", 1), 1, fullTeam) - 1);
        std::size_t next = leader + 1;
        for (const Cell cell : placesAround(state_.grunts[leader].at, count)) {
            while (next < state_.grunts.size() && state_.grunts[next].team != team) {
                ++next;
            }
            if (next < state_.grunts.size()) {
                moveTo(state_, state_.grunts[next], cell);
                state_.grunts[next].from = cell;
            } else if (place(team, cell) != nullptr) {
                stage_->creationOrder.push_back(next);
            }
            ++next;
        }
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
    // A map may hold any number there.
    constexpr int farthestSense = 1000;
    const Cell home = object.tile();
    const auto margin = [&](NumberProperty side) { return std::clamp(side(object), 0, longestSide); };
    Mind mind{.behaviour = static_cast<Conduct>(behaviourNumbered(GruntStart::behaviour(object)) != nullptr
                                                    ? GruntStart::behaviour(object)
                                                    : 0),
              .sense = std::clamp(GruntStart::senseRange(object), 0, farthestSense),
              .post = home,
              .wander = Area::spanning(home - Cell{margin(Margins::left), margin(Margins::above)},
                                       home + Cell{margin(Margins::right), margin(Margins::below)})};
    if (mind.behaviour == Conduct::ObjectGuard) {
        const Cell guarded = GruntStart::guardedTile(object);
        const bool guards = guarded != Cell{} && Size{longestSide, longestSide}.contains(guarded);
        mind.behaviour = guards ? Conduct::ObjectGuard : Conduct::PostGuard;
        mind.post = guards ? guarded : home;
    }
    return mind;
}

int startingToolOf(const Object& object) {
    const Behaviour* const behaviour = behaviourNumbered(GruntStart::behaviour(object));
    return behaviour != nullptr && behaviour->tool != 0 ? behaviour->tool : GruntStart::tool(object);
}

} // namespace maze::gruntz
