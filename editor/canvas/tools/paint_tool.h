#pragma once

#include "editor/canvas/tile_canvas.h"
#include "editor/canvas/tools/tile_tools.h"
#include "editor/tools/ink.h"

namespace editor {

class PaintGesture final : public Gesture {
public:
    PaintGesture(Workbench& bench, QString label, Shape shape, std::shared_ptr<const Ink> ink,
                 const Pointer& pointer)
        : bench_(bench), label_(std::move(label)), shape_(shape), ink_(std::move(ink)),
          track_{.cells = {pointer.cell}} {
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            track_.joins = bench.strokeEnd;
        }
        // Painting that starts outside the selection is not meant for it.
        if (bench.document.selection().contains(pointer.cell)) {
            mask_ = bench.document.selection();
        }
    }

    void moveTo(const Pointer& pointer) override {
        track_.cells.push_back(pointer.cell);
        track_.isConstrained = pointer.modifiers.testFlag(Qt::ShiftModifier);
    }

    Preview preview(const Drag& /*drag*/) const override {
        const Stroke stroke = shape_(track_, bench_.plane());
        Preview inked = ink_->apply(stroke, mask_, bench_);
        if (!stroke.frame.empty()) {
            inked.frame = stroke.frame;
        }
        return inked;
    }

    void commit(const Drag& /*drag*/) override {
        const Stroke stroke = shape_(track_, bench_.plane());
        const std::optional<Selection> selection = mask_.empty() ? std::optional(Selection()) : std::nullopt;
        const Preview inked = ink_->apply(stroke, mask_, bench_);
        const bool isPainted = bench_.paint(label_, inked.edits, selection);
        if (!inked.refusals.empty()) {
            Q_EMIT bench_.document.messagePosted(describeRefusals(inked.refusals));
        }
        bench_.strokeEnd = stroke.end;
        if (isPainted && bench_.afterStroke) {
            bench_.afterStroke(stroke.end);
        }
    }

private:
    Workbench& bench_;
    QString label_;
    Shape shape_;
    std::shared_ptr<const Ink> ink_;
    Track track_;
    Selection mask_;
};

/// A shape, painted with the ink in hand or with the eraser.
class PaintTool final : public ToolFor<TileCanvas> {
public:
    static std::unique_ptr<Tool> painting(const char* icon, const QString& name, Qt::Key key, Shape shape) {
        ToolInfo info = tileToolInfo(icon, name, key, ToolGroup::Painting);
        info.usesInk = true;
        return std::make_unique<PaintTool>(std::move(info), shape);
    }

    static std::unique_ptr<Tool> erasing(const char* icon, const QString& name, Qt::Key key, Shape shape) {
        return std::make_unique<PaintTool>(tileToolInfo(icon, name, key, ToolGroup::Painting), shape);
    }

    PaintTool(ToolInfo info, Shape shape) : ToolFor(std::move(info)), shape_(shape) {}

private:
    Preview hover(TileCanvas& canvas, const Pointer& pointer) const override {
        const Workbench& bench = canvas.bench();
        if (!bench.layers.isEditable(bench.planeIndex)) {
            return {};
        }
        return press(canvas, pointer)->preview({pointer, pointer});
    }

    std::unique_ptr<Gesture> press(TileCanvas& canvas, const Pointer& pointer) const override {
        const PaintBox& box = canvas.bench().paintBox;
        return std::make_unique<PaintGesture>(canvas.bench(), info().name, shape_,
                                              info().usesInk ? box.ink() : box.eraser(), pointer);
    }

    Shape shape_;
};

} // namespace editor
