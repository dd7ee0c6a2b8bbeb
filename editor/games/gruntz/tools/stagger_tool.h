#pragma once

#include "editor/games/gruntz/map_canvas.h"
#include "editor/games/gruntz/map_labels.h"
#include "editor/widgets/time_box.h"
#include "libmaze/gruntz/edit/timing.h"
#include "libmaze/gruntz/objects/views.h"

namespace editor::gruntz {

class StaggerGesture final : public Gesture {
public:
    StaggerGesture(MapCanvas& canvas, maze::Cell start) : canvas_(canvas), path_{start} {}

    void moveTo(const Pointer& pointer) override {
        const std::vector<maze::Cell> steps = maze::lineCells(path_.back(), pointer.cell);
        path_.insert(path_.end(), steps.begin() + 1, steps.end());
    }

    Preview preview(const Drag& /*drag*/) const override {
        const auto draw = [&canvas = canvas_, delays = delays()](QPainter& painter, maze::Area exposed) {
            for (const auto& [index, delay] : delays) {
                const maze::Cell cell = canvas.level().objects()[index].tile();
                paintLabel({canvas, painter, exposed}, {cell.x + 0.5, cell.y - 0.2},
                           secondsText(delay).remove(u' '));
            }
        };
        return {.selection = Selection(path_), .drawing = draw};
    }

    void commit(const Drag& /*drag*/) override {
        const std::map<std::size_t, int> wanted = delays();
        if (wanted.empty() || path_.size() == 1) {
            Q_EMIT canvas_.document().messagePosted(
                MapCanvas::tr("Drag along targets that have times: those of a timer or secret switch, or "
                              "automatic bridges."));
            return;
        }
        canvas_.edit(MapCanvas::tr("Stagger"), [&](maze::gruntz::Draft& draft) {
            for (const auto& [index, delay] : wanted) {
                maze::gruntz::TileTrigger::delay.set(draft[index], delay);
            }
            return maze::Result<void>();
        });
        Q_EMIT canvas_.wiringWanted();
    }

private:
    std::map<std::size_t, int> delays() const {
        return staggeredDelays(canvas_.level().survey(), canvas_.selected(), path_,
                               canvas_.box().staggerStep());
    }

    MapCanvas& canvas_;
    std::vector<maze::Cell> path_;
};

class StaggerTool final : public ToolFor<MapCanvas> {
public:
    StaggerTool()
        : ToolFor(
              {.id = "gruntz.stagger",
               .name = Tool::tr("Stagger"),
               .icon = "stagger",
               .keys = {Qt::Key_G},
               .help = Tool::tr(
                   "Drag along the selected targets to delay each a step more. The step is under Wiring.")}) {
    }

private:
    std::unique_ptr<Gesture> press(MapCanvas& canvas, const Pointer& pointer) const override {
        return canvas.level().isGruntz() ? std::make_unique<StaggerGesture>(canvas, pointer.cell) : nullptr;
    }
};

} // namespace editor::gruntz
