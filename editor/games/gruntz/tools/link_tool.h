#pragma once

#include "editor/games/gruntz/map_canvas.h"
#include "editor/games/gruntz/map_marks.h"
#include "editor/games/gruntz/object_edits.h"
#include "libmaze/gruntz/edit/linking.h"
#include "libmaze/gruntz/object_fields.h"

namespace editor::gruntz {

class LinkGesture final : public Gesture {
public:
    explicit LinkGesture(MapCanvas& canvas) : canvas_(canvas) {}

    Preview preview(const Drag& drag) const override {
        const maze::Cell to = drag.to.cell;
        if (!canvas_.board().contains(to)) {
            return {};
        }
        if (const auto owner = switchForBox(drag)) {
            return {.selection = Selection(linkableIn(canvas_.level().survey(), *owner, boxOf(drag))),
                    .frame = boxOf(drag)};
        }
        Preview shown{.frame = {to, {1, 1}}};
        if (const auto source = sourceOf(drag)) {
            const maze::Cell from = canvas_.level().objects()[*source].tile();
            shown.drawing = [&canvas = canvas_, from, to](QPainter& painter, maze::Area exposed) {
                MapMarks{canvas, painter, exposed}.newLink(from, to);
            };
        }
        return shown;
    }

    void commit(const Drag& drag) override {
        if (const auto owner = switchForBox(drag)) {
            canvas_.edit(MapCanvas::tr("Link Targets"),
                         [&](maze::gruntz::Draft& draft) { return linkBox(draft, *owner, boxOf(drag)); });
            Q_EMIT canvas_.wiringWanted();
            return;
        }
        using Meaning = maze::gruntz::LinkClick::Meaning;
        const maze::gruntz::LinkClick click =
            interpretLinkClick(canvas_.level(), canvas_.selected(), drag.from.cell, drag.to.cell);
        switch (click.meaning) {
        case Meaning::Link:
            canvas_.selectObject(click.object);
            linkSelected(canvas_, drag.to.cell);
            break;
        case Meaning::ChooseSource:
            canvas_.selectObject(click.object);
            Q_EMIT canvas_.wiringWanted();
            Q_EMIT canvas_.document().messagePosted(MapCanvas::tr(
                "Now click what it should lead to. A second click removes a link, and Esc lets go."));
            break;
        case Meaning::Nothing:
            Q_EMIT canvas_.document().messagePosted(
                MapCanvas::tr("Start a link on a switch, a teleporter, or a hazard that follows a path."));
            break;
        }
    }

private:
    static maze::Area boxOf(const Drag& drag) { return maze::Area::spanning(drag.from.cell, drag.to.cell); }

    std::optional<maze::Cell> switchForBox(const Drag& drag) const {
        return switchLinkedByBox(canvas_.level(), canvas_.selected(), drag.from.cell, drag.to.cell);
    }

    /// What is being dragged from, or else what is selected.
    std::optional<std::size_t> sourceOf(const Drag& drag) const {
        const auto dragged = drag.hasMoved ? linkSourceAt(canvas_.level(), drag.from.cell) : std::nullopt;
        if (dragged) {
            return dragged;
        }
        const std::span<const std::size_t> selected = canvas_.selected();
        if (selected.size() == 1 && linkFieldOf(canvas_.level(), selected.front())) {
            return selected.front();
        }
        return std::nullopt;
    }

    MapCanvas& canvas_;
};

class LinkTool final : public ToolFor<MapCanvas> {
public:
    LinkTool()
        : ToolFor({.id = "gruntz.link",
                   .name = Tool::tr("Link"),
                   .icon = "link",
                   .keys = {Qt::Key_K},
                   .help = Tool::tr("Drag from a switch, teleporter or hazard to its target. Or click one, "
                                    "and then each target, or drag a box round many.")}) {}

private:
    Preview hover(MapCanvas& canvas, const Pointer& pointer) const override {
        return LinkGesture(canvas).preview({pointer, pointer});
    }

    std::unique_ptr<Gesture> press(MapCanvas& canvas, const Pointer& /*pointer*/) const override {
        return std::make_unique<LinkGesture>(canvas);
    }
};

} // namespace editor::gruntz
