#include "editor/tools/selection_edits.h"

namespace editor {
namespace {

std::vector<maze::CellEdit> erasing(const Workbench& bench, const Selection& cells) {
    return maze::patternOn(cells.cells(), maze::Stamp({1, 1}, bench.paintBox.tileSet().blank()), {}, false);
}

Selection selectionOf(std::span<const maze::CellEdit> edits) {
    std::vector<maze::Cell> cells;
    std::ranges::transform(edits, std::back_inserter(cells), &maze::CellEdit::cell);
    return Selection(std::move(cells));
}

/// Takes a shared change back if it is made, and makes it if it is not.
class ToggleStep final : public maze::Change::Step {
public:
    /// With `isToggled`, the first toggle has already happened.
    ToggleStep(std::shared_ptr<SharedChange> shared, bool isToggled)
        : shared_(std::move(shared)), skipsNext_(isToggled) {}

    void toggle(maze::Level& level) override {
        if (skipsNext_) {
            skipsNext_ = false;
            return;
        }
        if (shared_->isMade) {
            shared_->change.undo(level);
        } else {
            shared_->change.redo(level);
        }
        shared_->isMade = !shared_->isMade;
    }

private:
    std::shared_ptr<SharedChange> shared_;
    bool skipsNext_;
};

} // namespace

Selection wholeSelection(const Workbench& bench) {
    const Selection selection = bench.document.selection().within(bench.plane().tiles.size());
    return selection.combined(selectionOf(bench.map().plan(bench.planeIndex, erasing(bench, selection))),
                              Selection::Combine::Add);
}

void eraseSelectedTiles(Workbench& bench, const QString& label) {
    bench.paint(label, erasing(bench, bench.document.selection()));
}

LiftedTiles::LiftedTiles(Workbench& bench, bool leaveCopy) : bench_(bench) {
    const std::optional<Floating>& floating = bench.floating;
    const bool isStillFloating = floating && floating->revision == bench.document.revision() &&
                                 floating->selection.isSameAs(bench.document.selection());
    if (isStillFloating && !leaveCopy) {
        lift_ = floating->lift;
        return;
    }
    const Selection lifted = wholeSelection(bench);
    const maze::TileGrid& tiles = bench.plane().tiles;
    lift_ = {tiles, maze::capture(tiles, lifted.cells()), maze::Grid<maze::Cell>(lifted.bounds().size),
             lifted.bounds().origin, leaveCopy};
    for (const maze::Cell cell : lifted.cells()) {
        lift_.sources[cell - lift_.origin] = cell;
        lift_.underneath[cell] = leaveCopy ? tiles[cell] : bench.paintBox.tileSet().blank();
    }
}

bool LiftedTiles::transform(maze::Transform transform) {
    maze::Stamp turned = maze::transformed(lift_.stamp, transform, bench_.map().tileSet());
    if (turned.width() > lift_.underneath.width() || turned.height() > lift_.underneath.height()) {
        return false;
    }
    move({(lift_.stamp.width() - turned.width()) / 2, (lift_.stamp.height() - turned.height()) / 2});
    lift_.stamp = std::move(turned);
    lift_.sources = maze::transformedGrid(lift_.sources, transform);
    return true;
}

maze::Cell LiftedTiles::clampedOrigin() const {
    return {std::clamp(lift_.origin.x, 0, lift_.underneath.width() - lift_.stamp.width()),
            std::clamp(lift_.origin.y, 0, lift_.underneath.height() - lift_.stamp.height())};
}

Preview LiftedTiles::preview() const {
    const maze::TileGrid& tiles = bench_.plane().tiles;
    std::vector<maze::CellEdit> placed;
    maze::addStamp(placed, lift_.stamp, clampedOrigin());
    Preview preview{.selection = selectionOf(placed)};
    for (const maze::Cell cell : tiles.cells()) {
        if (tiles[cell] != lift_.underneath[cell]) {
            preview.edits.push_back({cell, lift_.underneath[cell]});
        }
    }
    preview.edits.insert(preview.edits.end(), placed.begin(), placed.end());
    return preview;
}

void LiftedTiles::putDown(const QString& label) {
    lift_.origin = clampedOrigin();
    std::vector<maze::CellMove> moves;
    for (const maze::Cell cell : lift_.stamp.cells()) {
        if (lift_.stamp[cell]) {
            moves.push_back({lift_.sources[cell], lift_.origin + cell});
        }
    }
    const auto carry = [&](maze::Level& level) -> maze::Result<maze::Change> {
        maze::Change all = lift_.putDown
                               ? maze::Change::make(level, std::make_unique<ToggleStep>(lift_.putDown, false))
                               : maze::Change();
        auto change = bench_.carrier(level, [&](maze::Level& same) {
            return same.capability<maze::TileMap>()->carry(bench_.planeIndex, preview().edits, moves,
                                                           lift_.copies);
        });
        if (!change) {
            all.undo(level);
            return change;
        }
        lift_.putDown =
            change->empty() ? nullptr : std::make_shared<SharedChange>(SharedChange{std::move(*change)});
        if (lift_.putDown) {
            all.append(maze::Change::make(level, std::make_unique<ToggleStep>(lift_.putDown, true)));
        }
        return all;
    };
    const Selection selection = preview().selection.value_or(Selection());
    const auto& floating = bench_.floating;
    const bool staysPut = lift_.putDown && floating && floating->lift.origin == lift_.origin &&
                          floating->lift.sources == lift_.sources && floating->lift.stamp == lift_.stamp;
    if (staysPut) {
        return;
    }
    // A move that was refused has been taken back, so the tiles cannot move on from there.
    if (bench_.apply({label, carry, selection}) || !lift_.putDown) {
        bench_.floating = {lift_, bench_.document.revision(), selection};
    }
}

} // namespace editor
