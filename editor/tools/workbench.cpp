#include "editor/tools/workbench.h"

namespace editor {

bool Workbench::paint(const QString& label, const std::vector<maze::CellEdit>& edits,
                      std::optional<Selection> selection) const {
    return apply(
        {label,
         [&](maze::Level& level) { return level.capability<maze::TileMap>()->paint(planeIndex, edits); },
         std::move(selection)});
}

bool Workbench::apply(const Edit& edit) const {
    if (!layers.isEditable(planeIndex)) {
        Q_EMIT document.messagePosted(layers.refusalFor(planeIndex));
        return false;
    }
    return document.apply(edit);
}

} // namespace editor
