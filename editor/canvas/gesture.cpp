#include "editor/canvas/gesture.h"

#include <QCoreApplication>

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

QString nameOf(Tool tool) {
    switch (tool) {
    case Tool::Brush: return QCoreApplication::translate("Tool", "Brush");
    case Tool::Line: return QCoreApplication::translate("Tool", "Line");
    case Tool::Rectangle: return QCoreApplication::translate("Tool", "Filled Rectangle");
    case Tool::Frame: return QCoreApplication::translate("Tool", "Rectangle Outline");
    case Tool::Fill: return QCoreApplication::translate("Tool", "Fill");
    case Tool::Eraser: return QCoreApplication::translate("Tool", "Eraser");
    case Tool::Picker: return QCoreApplication::translate("Tool", "Picker");
    case Tool::Select: return QCoreApplication::translate("Tool", "Select and Move");
    case Tool::Wand: return QCoreApplication::translate("Tool", "Magic Wand");
    case Tool::SelectSame: return QCoreApplication::translate("Tool", "Select Same Tile");
    case Tool::SelectObjects: return QCoreApplication::translate("Tool", "Select Objects");
    case Tool::PlaceObject: return QCoreApplication::translate("Tool", "Place Object");
    case Tool::Link: return QCoreApplication::translate("Tool", "Link");
    }
    return {};
}

} // namespace editor
