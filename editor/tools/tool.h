#pragma once

#include "editor/tools/gesture.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace editor {

class EditView;

/// The tools of a group stand together in the menu and on the tool bar, the plainest first.
enum class ToolGroup : std::uint8_t { Painting, Selecting, Objects };

/// All that the window needs to offer a tool.
struct ToolInfo {
    /// Also that of its command, under which the settings keep the designer's own keys.
    std::string id;
    /// It may mark a mnemonic.
    QString name;
    const char* icon = nullptr;
    ToolGroup group = ToolGroup::Objects;
    QList<QKeySequence> keys = {};
    /// Its keys while a tool for objects is in hand, if they are others.
    std::optional<QList<QKeySequence>> objectKeys = {};
    /// For a palette to show while it is in hand.
    QString help = {};
    /// Whether it paints with the ink in hand.
    bool usesInk = false;
    /// One without a command is taken up from a palette only.
    bool hasCommand = true;

    QString plainName() const { return QString(name).remove(u'&'); }
};

/// What the left button does in a view. A tool has no state, so one can serve many views: what is in hand
/// is in a `ToolBox`, and what a drag has done so far in its `Gesture`. To write one, derive from `ToolFor`.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(editor::Tool)

public:
    explicit Tool(ToolInfo info) : info_(std::move(info)) {}
    virtual ~Tool() = default;

    const ToolInfo& info() const { return info_; }

    /// `EditView` calls these three. `ToolFor` says what they do.
    virtual Preview hoverIn(EditView& view, const Pointer& pointer) const = 0;
    virtual std::unique_ptr<Gesture> pressIn(EditView& view, const Pointer& pointer) const = 0;
    virtual bool doubleClickIn(EditView& view, const Pointer& pointer) const = 0;

private:
    ToolInfo info_;
};

using Tools = std::vector<std::unique_ptr<const Tool>>;

/// A tool for the games whose view is a `View`. No other game may list it, since the cast is not checked.
template <typename View>
class ToolFor : public Tool {
public:
    using Tool::Tool;

    Preview hoverIn(EditView& view, const Pointer& pointer) const final {
        return hover(static_cast<View&>(view), pointer);
    }
    std::unique_ptr<Gesture> pressIn(EditView& view, const Pointer& pointer) const final {
        return press(static_cast<View&>(view), pointer);
    }
    bool doubleClickIn(EditView& view, const Pointer& pointer) const final {
        return doubleClick(static_cast<View&>(view), pointer);
    }

private:
    /// What to show while no button is down.
    virtual Preview hover(View& /*view*/, const Pointer& /*pointer*/) const { return {}; }
    /// It may select, but must not edit. Null starts no gesture.
    virtual std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) const = 0;
    /// If it returns false, the second click is a press like any other.
    virtual bool doubleClick(View& /*view*/, const Pointer& /*pointer*/) const { return false; }
};

} // namespace editor
