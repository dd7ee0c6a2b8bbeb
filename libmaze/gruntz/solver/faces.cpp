#include "libmaze/gruntz/solver/faces.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz::solver {

void Faces::reset(const State& state) {
    state_ = &state;
    size_ = state.tiles.size();
    present_.clear();
    for (const Cell cell : state.tiles.cells()) {
        const TileId tile = state.tiles[cell];
        const Attribute fort = state.stage->fortGround[cell];
        present_.push_back({tile, fort != Attribute::Clear ? fort : state.attributeOf(tile)});
    }
    listOf_.assign(present_.size(), 0);
    lists_.clear();
    finds_ = {};
    flips_.clear();
    blasts_.clear();
    redFlips_.reset();
    mayBreakBlueBrick_ = false;
    changed_.clear();

    for (const Timer& timer : state.timers) {
        const Trigger& trigger = state.stage->triggers[timer.trigger];
        setOff(trigger, given);
        if (trigger.kind == Trigger::Kind::Secret && timer.isFlipped) {
            add(trigger.cell, timer.replaced, given);
        }
    }
    for (const Swap& swap : state.swaps) {
        add(state.stage->triggers[swap.trigger].cell, swap.tile, given);
    }
    for (const Fuse& bomb : state.bombs) {
        blast(bomb.cell, given);
    }
}

const Faces::Face* Faces::find(Cell cell, bool (*matches)(Attribute)) const {
    const auto faces = at(cell);
    const auto found = std::ranges::find_if(faces, matches, &Face::ground);
    return found == faces.end() ? nullptr : &*found;
}

void Faces::add(Cell cell, TileId tile, FactId cause) {
    const auto known = at(cell);
    if (!size_.contains(cell) || isFort(known.front().ground) ||
        std::ranges::find(known, tile, &Face::tile) != known.end()) {
        return;
    }
    std::uint32_t& list = listOf_[indexIn(size_, cell)];
    if (list == 0) {
        lists_.push_back({known.front()});
        list = static_cast<std::uint32_t>(lists_.size());
    }
    lists_[list - 1].push_back({tile, state_->attributeOf(tile), cause});
    changed_.push_back(cell);
}

void Faces::setOff(const Trigger& trigger, FactId cause) {
    if (trigger.kind == Trigger::Kind::Secret) {
        add(trigger.cell, static_cast<TileId>(trigger.value), cause);
    } else if (trigger.kind == Trigger::Kind::Flip && flips_.emplace(trigger.cell, cause).second) {
        changed_.push_back(trigger.cell);
    }
}

void Faces::blast(Cell centre, FactId cause) {
    for (const Cell step : threeByThree) {
        if (size_.contains(centre + step) && blasts_.emplace(centre + step, cause).second &&
            find(centre + step, isBreakable) != nullptr) {
            changed_.push_back(centre + step);
        }
    }
}

void Faces::release(Cell cell, const Hider& hider, FactId cause) {
    const int item = state_->stage->hidden[hider.contents].gift.id;
    if (item == item::litBomb) {
        blast(cell, cause);
    } else if (item != 0 && std::ranges::count(findsAt(cell), hider.contents, &Find::contents) == 0) {
        finds_[cell].push_back({hider.contents, item, cause});
        changed_.push_back(cell);
    }
}

void Faces::uncover(Cell cell, TileId usual, FactId cause) {
    const Hider* const hider = state_->hidden.find(cell);
    const Hidden* const hidden = hider != nullptr ? &state_->stage->hidden[hider->contents] : nullptr;
    if (hidden == nullptr || hidden->revealed[Hidden::centre] == 0) {
        add(cell, usual, cause);
    } else {
        const int number = hidden->revealed[Hidden::centre];
        const TileId revealed = hasPicture(number) ? static_cast<TileId>(number) : tile::ground;
        add(cell, revealed, cause);
        // What is revealed may be a cover again, which then hides nothing.
        if (isCover(state_->attributeOf(revealed))) {
            add(cell, usual, cause);
        }
    }
    if (hider != nullptr) {
        release(cell, *hider, cause);
    }
}

void Faces::smashGiantRock(Cell cell, FactId cause) {
    bool isKnown = false;
    for (const Cell offset : threeByThree) {
        const Hider* const rock = state_->giantRocks.find(cell + offset);
        if (rock == nullptr) {
            continue;
        }
        isKnown = true;
        const Hidden& hidden = state_->stage->hidden[rock->contents];
        std::size_t part = 0;
        for (const Cell step : threeByThree) {
            const int number = hidden.revealed.at(part++);
            add(cell + offset + step, hasPicture(number) ? static_cast<TileId>(number) : tile::ground, cause);
        }
        release(cell + offset, *rock, cause);
    }
    if (!isKnown) {
        add(cell, tile::ground, cause);
    }
}

void Faces::smash(Cell cell, Face face, FactId cause) {
    if (face.ground == Attribute::GiantRock) {
        smashGiantRock(cell, cause);
    } else if (isRock(face.ground)) {
        uncover(cell, workedTile(face.tile, face.ground), cause);
    } else if (isStack(face.ground)) {
        add(cell, tile::brickPad, cause);
        for (const int brick : bricksOf(face.tile)) {
            mayBreakBlueBrick_ = mayBreakBlueBrick_ || brick == item::blueBrick;
            if (brick == item::blackBrick) {
                blast(cell, cause);
            }
        }
    }
}

void Faces::dig(Cell cell, Face face, FactId cause) {
    if (face.ground == Attribute::Mound) {
        uncover(cell, workedTile(face.tile, face.ground), cause);
    } else if (face.ground == Attribute::Hole) {
        add(cell, workedTile(face.tile, face.ground), cause);
    }
}

void Faces::flipAllRed(FactId cause) {
    if (redFlips_) {
        return;
    }
    redFlips_ = cause;
    for (const Cell cell : state_->tiles.cells()) {
        if (find(cell, isRedPyramid) != nullptr) {
            changed_.push_back(cell);
        }
    }
}

std::optional<Cell> Faces::takeChanged() {
    if (changed_.empty()) {
        return std::nullopt;
    }
    const Cell cell = changed_.back();
    changed_.pop_back();
    const auto flip = flips_.find(cell);
    const auto blown = blasts_.find(cell);
    // The list grows meanwhile, so this cannot be a range loop.
    for (std::size_t index = 0; index != at(cell).size();) {
        const Face face = at(cell)[index++];
        if (flip != flips_.end() && isRedPyramid(face.ground)) {
            flipAllRed(flip->second);
        }
        if (flip != flips_.end() && canFlip(face.ground)) {
            add(cell, toggled(face.tile, face.ground), flip->second);
        } else if (redFlips_ && isRedPyramid(face.ground)) {
            add(cell, toggled(face.tile, face.ground), *redFlips_);
        }
        if (blown != blasts_.end()) {
            smash(cell, face, blown->second);
        }
    }
    return cell;
}

} // namespace maze::gruntz::solver
