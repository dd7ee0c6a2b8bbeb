#pragma once

#include <QWidget>

namespace editor {

/// What the window does for a panel that belongs to no one level.
struct SetPanelHost {
    std::function<void(const QString& path)> open;
    /// Opens a level and plays it. `ended` is called once, when it has been won or could not be started.
    std::function<void(const QString& path, std::function<void(bool won)> ended)> play;
    /// Whether a level's tab has edits that are not in its file.
    std::function<bool(const QString& path)> hasUnsavedEdits;
    /// Lets an open level follow its file.
    std::function<void(const QString& from, const QString& to)> renamed;
};

/// Shows a set of one game's levels.
class SetPanel : public QWidget {
public:
    /// False if it has had to say why it cannot.
    virtual bool open(const QString& folder) = 0;
};

} // namespace editor
