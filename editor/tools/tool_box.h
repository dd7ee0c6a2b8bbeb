#pragma once

#include "editor/tools/tool.h"

#include <QObject>

namespace editor {

/// A game's tools, one of which is in hand. A subclass adds what the game's palettes hand out.
class ToolBox : public QObject {
    Q_OBJECT

public:
    /// The first is in hand to begin with.
    explicit ToolBox(Tools tools);

    const Tool& tool() const { return *inHand_; }
    bool holds(std::string_view id) const { return inHand_->info().id == id; }
    bool holds(ToolGroup group) const { return inHand_->info().group == group; }

    /// Null if the game has no such tool.
    const Tool* find(std::string_view id) const;
    /// The game must have a tool of this group.
    const Tool& firstOf(ToolGroup group) const;

    void takeTool(const Tool& tool);
    void takeFirstOf(ToolGroup group) { takeTool(firstOf(group)); }

Q_SIGNALS:
    /// A tool or an entry of a palette has been taken up. `changed` follows.
    void taken();
    void changed();

private:
    Tools tools_;
    const Tool* inHand_;
};

} // namespace editor
