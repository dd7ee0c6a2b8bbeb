#include "libmaze/mcminos/solver/outlook.h"

#include "libmaze/mcminos/play/motion.h"

namespace maze::mcminos::solver {

Outlook::Outlook(const State& start, const Layout& layout, Means means)
    : start_(start), board_(start.board.values()), layout_(layout), means_(means), facts_(layout.count()) {
    const bool hasGhosts = !start.ghosts.empty() || !start.setup->castles.empty();
    for (Index index = 0; index < layout.count(); ++index) {
        facts_[index].mayHoldRock = facts_[index].keepsRock = board_[index].rock;
        if (hasGhosts && board_[index].armedMines > 0) {
            blast(index, Charge::Light);
        }
    }
    enter(layout.indexOf(start.player.cell));
    while (!pending_.empty() || !blasts_.empty()) {
        if (blasts_.empty()) {
            const Index index = pending_.back();
            pending_.pop_back();
            facts_[index].pending = false;
            visit(index);
        } else {
            const auto next = blasts_.back();
            blasts_.pop_back();
            layout.forBlast(next.first, [&](Index index) { hit(index, next.second); });
        }
    }
}

bool Outlook::isSolid(Index index) const {
    const Tile ground = board_[index].ground;
    const bool isShut = isBreakableWall(ground) || (ground == Tile::ClosedDoor && !has_[Tool::Key]);
    return ground == Tile::IndestructibleWall || (isShut && !facts_[index].broken);
}

bool Outlook::mayGoOn(Index index) const {
    const Setup& setup = *start_.setup;
    const RestartMode mode = RestartMode::of(setup.settings.restartMode);
    if (setup.rules.allRestartModes && (mode.playerStays || mode.ghostsStay)) {
        return true;
    }
    if (board_[index].ground == Tile::SkullField) {
        // After a death it is still his last cell, so it does nothing if it is the first that he steps on.
        return movesBetween(start_.topology(), layout_.cellOf(index), setup.start) <= 1;
    }
    return board_[index].ground != Tile::OpenHole || has_[Tool::Umbrella];
}

void Outlook::enter(Index index) {
    if (!std::exchange(facts_[index].entered, true)) {
        revisit(index);
    }
}

void Outlook::revisit(Index index) {
    if (facts_[index].entered && !std::exchange(facts_[index].pending, true)) {
        pending_.push_back(index);
    }
}

/// The cells from which he steps onto this one, or pushes a rock onto it.
void Outlook::revisitAround(Index index) {
    for (const Direction direction : allDirections) {
        const Index next = layout_.pushedTo(index, direction);
        revisit(next);
        revisit(layout_.pushedTo(next, direction));
    }
}

void Outlook::gain(Tool tool) {
    if ((tool != Tool::Key || means_ >= Means::Keys) && !std::exchange(has_[tool], true)) {
        for (Index index = 0; index < layout_.count(); ++index) {
            revisit(index);
        }
    }
}

void Outlook::visit(Index index) {
    const Square& square = board_[index];
    for (const Tool tool : allTools) {
        if (square.ground == toolTiles[tool]) {
            gain(tool);
        }
    }
    if (has_[Tool::Dynamite]) {
        blast(index, Charge::Heavy);
    } else if (has_[Tool::Bomb] || has_[Tool::Mine] || square.armedMines > 0) {
        blast(index, Charge::Light);
    }
    if (square.ground == Tile::WarpHole && !std::exchange(hasWarped_, true)) {
        for (const Cell exit : start_.setup->warpHoles) {
            enter(layout_.indexOf(exit));
        }
    }
    for (const Direction direction : allDirections) {
        if (mayGoOn(index) &&
            (isRotating(square.ground) || arrowOf(square.ground).value_or(direction) == direction)) {
            tryStep(index, direction);
        }
    }
}

void Outlook::tryStep(Index from, Direction direction) {
    const Index next = layout_.next(from, direction);
    if (next == nowhere || isSolid(next)) {
        return;
    }
    Facts& facts = facts_[next];
    const Index beyond = layout_.pushedTo(next, direction);
    if (facts.mayHoldRock && !facts.pushes.contains(direction) && !isSolid(beyond) &&
        !facts_[beyond].keepsRock) {
        facts.pushes.set(direction);
        facts.keepsRock = false;
        facts_[beyond].mayHoldRock = true;
        revisitAround(next);
        revisitAround(beyond);
        if (board_[beyond].armedMines > 0) {
            blast(beyond, Charge::Light);
        }
    }
    if (!facts.keepsRock) {
        enter(next);
    }
}

void Outlook::blast(Index centre, Charge charge) {
    bool& had = charge == Charge::Heavy ? facts_[centre].hadHeavyCharge : facts_[centre].hadLightCharge;
    if (means_ == Means::Explosives && !std::exchange(had, true)) {
        blasts_.emplace_back(centre, charge);
    }
}

void Outlook::hit(Index index, Charge charge) {
    const Square& square = board_[index];
    Facts& facts = facts_[index];
    if (!std::exchange(facts.blasted, true) && (isExplosive(square.ground) || square.armedMines > 0)) {
        blast(index, square.ground == Tile::Dynamite ? Charge::Heavy : Charge::Light);
    }
    if (charge == Charge::Heavy && !std::exchange(facts.broken, true)) {
        facts.keepsRock = false;
        revisitAround(index);
    }
}

} // namespace maze::mcminos::solver
