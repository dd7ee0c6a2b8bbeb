#include "editor/tools/tool_box.h"

namespace editor {

ToolBox::ToolBox(Tools tools) : tools_(std::move(tools)), inHand_(tools_.front().get()) {}

const Tool* ToolBox::find(std::string_view id) const {
    const auto found = std::ranges::find_if(tools_, [id](const auto& tool) { return tool->info().id == id; });
    return found == tools_.end() ? nullptr : found->get();
}

const Tool& ToolBox::firstOf(ToolGroup group) const {
    return **std::ranges::find(tools_, group, [](const auto& tool) { return tool->info().group; });
}

void ToolBox::takeTool(const Tool& tool) {
    inHand_ = &tool;
    Q_EMIT taken();
    Q_EMIT changed();
}

} // namespace editor
