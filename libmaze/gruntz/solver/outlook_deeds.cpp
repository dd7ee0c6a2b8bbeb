#include "libmaze/gruntz/solver/outlook.h"

#include "libmaze/gruntz/objects/addresses.h"

namespace maze::gruntz::solver {

namespace {

/// Whether having it can open a way, other than at a checkpoint.
bool opensWays(int item) {
    constexpr std::array tools{item::bomb,       item::gauntlets, item::shovel, item::spring,
                               item::timeBombs,  item::toob,      item::wings,  item::warpstone,
                               item::brickTools, item::spongeGun};
    return std::ranges::find(tools, item) != tools.end();
}

bool isGrouped(Attribute kind) {
    return kind == Attribute::PurpleSwitch || kind == Attribute::CheckpointSwitch;
}

/// By a secret switch, or by what a giant rock reveals.
bool mayBeReplaced(const State& state, Cell cell) {
    for (const Cell step : threeByThree) {
        if (state.giantRocks.contains(cell + step)) {
            return true;
        }
    }
    return std::ranges::any_of(state.stage->triggers, [cell](const Trigger& trigger) {
        return trigger.kind == Trigger::Kind::Secret && trigger.cell == cell;
    });
}

} // namespace

void Outlook::gain(int item, FactId cause) {
    if (item <= 0 || item > item::litBomb || has(item)) {
        return;
    }
    had_.at(static_cast<std::size_t>(item)) = cause;
    const auto isRequired = [item](const auto& each) { return each.second.requiredItem == item; };
    mustRevisitAll_ =
        mustRevisitAll_ || opensWays(item) || std::ranges::any_of(state_->stage->switches, isRequired);
    isWild_ = isWild_ || item::castsSpell(item) || item == item::conversion || item == item::blueBrick ||
              item == item::blackBrick;
    mayBeKnockedOffArrows_ =
        mayBeKnockedOffArrows_ || (isProof() && (item == item::spongeGun || item == item::wings));
    for (const auto& [cell, team] : state_->pads) {
        if (item == item::straw && team == 0) {
            offer(Mover::Grunt, cell, 1, cause);
        }
    }
}

void Outlook::take(int item, Cell cell, FactId cause) {
    if (item == item::warpstone) {
        offer(Mover::Carrier, cell, 1, cause);
    }
    if (item == item::megaphone) {
        makeCall(cause);
    } else {
        gain(item, cause);
    }
}

bool Outlook::makeCall(FactId cause) {
    const std::vector<int>& calls = state_->stage->calls;
    if (state_->stage->megaphonesStopped || callsMade_ >= calls.size() ||
        !item::isCallable(calls[callsMade_])) {
        return false;
    }
    // Each call needs all before it.
    const FactId all = facts_.both(had_[item::megaphone].value_or(given), cause);
    had_[item::megaphone] = all;
    const int called = calls[callsMade_++];
    if (called == item::warpstone && !stoneAnywhere_) {
        stoneAnywhere_ = all;
        mustRevisitAll_ = true;
    }
    gain(called, all);
    return true;
}

void Outlook::takePickup(Mover mover, std::size_t index, FactId here) {
    const Pickup& pickup = state_->pickups[index];
    const int item = pickup.gift.id == item::toyBox ? pickup.gift.toy : pickup.gift.id;
    if (mover == Mover::Other) {
        // An enemy takes only toy boxes.
        isWild_ = isWild_ || (pickup.gift.id == item::toyBox && item == item::scroll);
        return;
    }
    if (item == item::coin || !takenPickups_.insert(index).second) {
        return;
    }
    const FactId cause = facts_.afterDeed(here, pickup.cell);
    take(item, pickup.cell, cause);
    // One that comes back calls the whole queue.
    while (item == item::megaphone && pickup.respawn > 0 && makeCall(cause)) {
    }
}

void Outlook::pickUp(Mover mover, Cell cell, FactId here) {
    if (const std::size_t* const lying = state_->lying.find(cell)) {
        takePickup(mover, *lying, here);
    }
    for (const std::size_t index : state_->respawning) {
        if (state_->pickups[index].cell == cell) {
            takePickup(mover, index, here);
        }
    }
    if (mover == Mover::Other) {
        return;
    }
    for (const Faces::Find& find : faces_.findsAt(cell)) {
        if (takenFinds_.insert(find.contents).second) {
            take(find.item, cell, facts_.afterDeed(facts_.both(here, find.cause), cell));
        }
    }
}

void Outlook::useTeleporters(Mover mover, Cell cell, FactId here) {
    const auto ride = [&](Cell to, FactId with) {
        offer(mover, to, 4, facts_.afterDeed(facts_.both(here, with), cell));
    };
    if (state_->secretTeleporters.contains(cell) && !openedTeleporters_.contains(cell)) {
        openedTeleporters_[cell] = facts_.afterDeed(here, cell);
        mustRevisitAll_ = true;
    }
    const auto use = [&](const Teleporter& teleporter, FactId with) {
        if (teleporter.cell == cell) {
            ride(teleporter.destination, with);
        }
        if (teleporter.wayBack == cell) {
            ride(teleporter.cell, with);
        }
    };
    for (const Teleporter& teleporter : state_->teleporters) {
        use(teleporter, given);
    }
    for (const auto& [trigger, cause] : openedTeleporters_) {
        use(*state_->secretTeleporters.find(trigger), cause);
    }
}

void Outlook::useTools(Mover mover, Cell cell, FactId here) {
    const auto gauntlets = toolFor(mover, item::gauntlets);
    const auto shovel = toolFor(mover, item::shovel);
    const auto timeBombs = toolFor(mover, item::timeBombs);
    // It kills him, so someone else must be left.
    const auto bomb = mover == Mover::Other || ownGrunts_ > 1 ? toolFor(mover, item::bomb) : std::nullopt;
    if (!gauntlets && !shovel && !timeBombs && !bomb) {
        return;
    }
    const auto isPunchable = [this](TileId tile) {
        return has(item::brickTools) || hasOthers_ ||
               std::ranges::count(bricksOf(tile), item::goldBrick) == 0;
    };
    // A time bomb is laid beside him, and a bomb goes off in the pit or the rock in which he dies.
    const bool reachesFar = timeBombs || (bomb && isProof());
    for (const Cell near : Area{cell, {1, 1}}.grown(reachesFar ? 2 : 1)) {
        const bool isBeside = distanceBetween(cell, near) <= 1;
        for (std::size_t index = 0; index != faces_.at(near).size();) {
            const Faces::Face face = faces_.at(near)[index++];
            const auto with = [&](FactId tool) {
                return facts_.afterDeed(facts_.both(facts_.both(here, tool), face.cause), near);
            };
            if (!isBreakable(face.ground)) {
                if (shovel && isBeside && isCover(face.ground)) {
                    faces_.dig(near, face, with(*shovel));
                }
            } else if (gauntlets && isBeside && isPunchable(face.tile)) {
                faces_.smash(near, face, with(*gauntlets));
            } else if (const auto explosive = timeBombs ? timeBombs : bomb) {
                faces_.smash(near, face, with(*explosive));
            }
        }
    }
}

void Outlook::fire(Cell cell, FactId cause) {
    const auto source = state_->stage->switches.find(cell);
    if (source == state_->stage->switches.end() || !fired_.insert(cell).second) {
        return;
    }
    for (const std::size_t index : source->second.targets) {
        faces_.setOff(state_->stage->triggers[index], cause);
    }
}

/// Whether stepping off may fail to undo what stepping on did: its own tile may be swapped meanwhile, or a
/// target may swap a tile, or flip at only one of the two moments.
bool Outlook::mayOutlastPress(Cell cell) const {
    const std::vector<Trigger>& triggers = state_->stage->triggers;
    const auto isUnsteady = [&](std::size_t index) {
        const Trigger& target = triggers[index];
        return target.kind != Trigger::Kind::Checkpoint &&
               (isCover(state_->attributeAt(target.cell)) || mayBeReplaced(*state_, target.cell));
    };
    const auto source = state_->stage->switches.find(cell);
    return mayBeReplaced(*state_, cell) || (source != state_->stage->switches.end() &&
                                            std::ranges::any_of(source->second.targets, isUnsteady));
}

void Outlook::tryGroup(const Trigger& trigger, Attribute kind, Mover mover) {
    FactId all = given;
    int toStandOn = 0;
    // A list may name a switch twice.
    const std::set<std::int32_t> members(trigger.switches.begin(), trigger.switches.end());
    for (const std::int32_t address : members) {
        const Attribute ground = faces_.at(tileAt(address)).front().ground;
        if (isPressedSwitch(ground)) {
            continue;
        }
        const auto member = stoodOn_.find(tileAt(address));
        if (member == stoodOn_.end()) {
            return;
        }
        all = facts_.both(all, member->second);
        toStandOn += ground == kind ? 1 : 0;
    }
    // What purple switches open closes as soon as anyone steps off, so it takes one more to go through.
    const bool isHeld = kind == Attribute::PurpleSwitch && std::cmp_equal(toStandOn, members.size());
    const bool othersMayHelp =
        kind == Attribute::PurpleSwitch && hasOthers_ && (isProof() || mover == Mover::Other);
    const bool mayStick = isProof() && std::ranges::any_of(trigger.switches, [this](std::int32_t address) {
                              return mayOutlastPress(tileAt(address));
                          });
    if (toStandOn + (isHeld ? 1 : 0) > ownGrunts_ && !othersMayHelp && !mayStick) {
        return;
    }
    for (const std::int32_t address : trigger.switches) {
        fire(tileAt(address), all);
    }
    if (question_.settlesForCheckpoint && kind == Attribute::CheckpointSwitch && toStandOn > 0 && !goal_) {
        goal_ = all;
    }
}

/// It may be the last of a group that another kind of switch belongs to.
void Outlook::tryGroups(Mover mover, const Switch& source, Attribute kind) {
    for (const std::size_t index : source.targets) {
        const Trigger& trigger = state_->stage->triggers[index];
        for (const std::int32_t address : trigger.switches) {
            const Attribute other = switchKind(faces_.at(tileAt(address)).back().ground).value_or(kind);
            if (isGrouped(kind) || isGrouped(other)) {
                tryGroup(trigger, isGrouped(kind) ? kind : other, mover);
                break;
            }
        }
    }
}

/// A hold switch is of no use to one who is alone, if stepping off undoes what it did.
bool Outlook::movesTargets(Mover mover, Cell cell, Attribute kind, bool isDown) const {
    if (isGrouped(kind)) {
        return isDown && isProof();
    }
    const bool hasHelp = ownGrunts_ != 1 || (hasOthers_ && (isProof() || mover == Mover::Other));
    return isDown || kind != Attribute::HoldSwitch || hasHelp || mayOutlastPress(cell);
}

void Outlook::press(Mover mover, Cell cell, Attribute kind, FactId cause) {
    const auto found = state_->stage->switches.find(cell);
    const Switch source = found != state_->stage->switches.end() ? found->second : Switch();
    const Attribute present = faces_.at(cell).front().ground;
    const bool isDown = isPressedSwitch(present);
    const bool staysDown = isDown && state_->gruntAt(cell) == nullptr;
    const int item =
        source.requiredItem > 0 && source.requiredItem <= item::litBomb ? source.requiredItem : 0;
    if (kind == Attribute::CheckpointSwitch && !isDown) {
        if (mover == Mover::Other || (item != 0 && !has(item))) {
            return;
        }
        cause = facts_.both(cause, had_.at(static_cast<std::size_t>(item)).value_or(given));
    }
    // An orange switch comes up again, and so may any that a map starts with pressed.
    if (staysDown && !isProof() && kind != Attribute::OrangeSwitch) {
        return;
    }
    cause = stoodOn_.try_emplace(cell, facts_.afterDeed(cause, cell)).first->second;

    if (movesTargets(mover, cell, kind, isDown)) {
        fire(cell, cause);
    }
    if (kind == Attribute::OrangeSwitch) {
        for (const std::int32_t partner : source.partners) {
            fire(tileAt(partner), cause);
        }
    }
    tryGroups(mover, source, kind);
}

} // namespace maze::gruntz::solver
