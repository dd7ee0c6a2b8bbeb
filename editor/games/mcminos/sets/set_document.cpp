#include "editor/games/mcminos/sets/set_document.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "libmaze/core/saving.h"

namespace editor::mcminos {

class SetDocument::UndoStep final : public QUndoCommand {
public:
    UndoStep(SetDocument& document, const QString& label, SetEdit edit)
        : QUndoCommand(label), document_(document), edit_(std::move(edit)) {}

    // One that fails leaves the history.
    void undo() override { setObsolete(!document_.make(edit_.inverse())); }
    void redo() override { setObsolete(!document_.make(edit_)); }

private:
    SetDocument& document_;
    SetEdit edit_;
};

SetDocument::SetDocument(LevelSet set) : set_(std::move(set)), watch_([this] { return pathsToWatch(); }) {
    watch_.rearm();
    connect(&watch_, &DiskWatch::changed, this, &SetDocument::reread);
}

QString SetDocument::fileOf(const std::string& level) const {
    return fromPath(set_.fileOf(level));
}

void SetDocument::apply(const QString& label, const maze::Result<SetEdit>& edit) {
    if (!edit) {
        Q_EMIT failed(toQString(edit.error().describe()));
    } else if (edit->before != edit->after) {
        undoStack_.push(new UndoStep(*this, label, *edit));
    }
}

bool SetDocument::make(const SetEdit& edit) {
    const auto made = set_.apply(edit);
    if (!made) {
        Q_EMIT failed(toQString(made.error().describe()));
    } else if (edit.renamed) {
        Q_EMIT levelRenamed(fileOf(edit.renamed->first), fileOf(edit.renamed->second));
    }
    reread();
    return made.has_value();
}

void SetDocument::reread() {
    const QStringList watched = pathsToWatch();
    set_ = LevelSet::open(set_.folder()).value_or(set_);
    if (pathsToWatch() != watched) {
        watch_.rearm();
    }
    Q_EMIT changed();
}

QStringList SetDocument::pathsToWatch() const {
    const QString folder = fromPath(set_.folder());
    QStringList paths{folder, folder + u'/' + QLatin1String(LevelSet::listName)};
    for (const std::string& category : set_.list().categories()) {
        if (maze::isInnerName(category)) {
            paths << folder + u'/' + toQString(category);
        }
    }
    return paths;
}

} // namespace editor::mcminos
