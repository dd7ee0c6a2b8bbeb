#include "editor/tools/ink.h"

#include "editor/common/words.h"
#include "editor/tools/tool.h"

namespace editor {

QString describeRefusals(std::span<const maze::RefusedCell> refusals) {
    const auto& [cell, reason] = refusals.front();
    if (refusals.size() == 1) {
        return Tool::tr("Not painted at %1, %2: %3").arg(cell.x).arg(cell.y).arg(toQString(reason));
    }
    return Tool::tr("Not painted at %1, %2 and %3 more: %4")
        .arg(cell.x)
        .arg(cell.y)
        .arg(refusals.size() - 1)
        .arg(toQString(reason));
}

} // namespace editor
