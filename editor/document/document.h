#pragma once

#include "editor/document/selection.h"
#include "libmaze/core/level.h"

#include <QObject>
#include <QUndoStack>

namespace editor {

class DocumentChecks;
class DocumentFile;

/// One undo step.
struct Edit {
    /// Its name in the Undo menu.
    QString label;
    maze::Operation operation;
    /// What is selected afterwards, if that changes.
    std::optional<Selection> selection = {};
    /// Edits in a row with the same key, unless it is empty, are one step.
    QString mergeKey = {};
    /// Whether to select the objects that the operation adds, if it adds any.
    bool selectsAdded = false;
    /// It puts another version in the place of the whole level, so neither locks nor mirrors count.
    bool replacesAll = false;
};

/// An open level with its undo history and selection. Its file and its problems are kept by `file` and
/// `checks`.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Aspect : std::uint8_t { Level, Selection, Problems, File };

    /// For a level that has no file yet, `path` is empty.
    explicit Document(std::unique_ptr<maze::Level> level, QString path = {}, QByteArray fingerprint = {});
    static maze::Result<std::unique_ptr<Document>> open(const QString& path);
    ~Document() override;

    /// It changes only through `apply` and the undo stack.
    const maze::Level& level() const { return *level_; }
    /// A copy of the level as it is now, for another thread.
    std::shared_ptr<const maze::Level> snapshot() const { return level_->clone(); }

    DocumentFile& file() const { return *file_; }
    /// Empty while the level has no file.
    const QString& path() const;
    QString fileName() const;
    bool isModified() const;

    DocumentChecks& checks() const { return *checks_; }
    const std::vector<maze::Problem>& problems() const;

    QUndoStack& undoStack() { return undoStack_; }
    /// Grows with every edit, undo and redo.
    std::uint64_t revision() const { return revision_; }

    /// False if nothing changed. If that is because the edit was refused, `messagePosted` gives the reason.
    bool apply(const Edit& edit);
    /// Makes an operation, and perhaps more; or refuses it and leaves the level as it was.
    using Filter = std::function<maze::Result<maze::Change>(maze::Level&, const maze::Operation&)>;
    /// Every edit has to pass this, whichever part of the window it comes from. Undo and redo do not.
    void setLockGuard(Filter guard) { lockGuard_ = std::move(guard); }
    const Filter& lockGuard() const { return lockGuard_; }
    /// Repeats an edit in its mirror images, which have to pass the lock guard too.
    void setMirror(Filter mirror) { mirror_ = std::move(mirror); }
    /// Takes on another version of the whole level, as one undo step.
    maze::Result<void> replaceLevel(const maze::Level& other, const QString& label);

    const Selection& selection() const { return selection_; }
    void select(Selection selection);

Q_SIGNALS:
    void changed(editor::Document::Aspect aspect);
    /// Something to tell the designer in passing.
    void messagePosted(const QString& message);
    /// A fix needs the designer to choose a value for this field.
    void choiceWanted(const maze::Place& place);

private:
    class UndoStep;
    void levelChanged(const Selection& selection);

    std::unique_ptr<maze::Level> level_;
    Filter lockGuard_;
    Filter mirror_;
    QUndoStack undoStack_;
    Selection selection_;
    std::uint64_t revision_ = 0;
    std::unique_ptr<DocumentFile> file_;
    std::unique_ptr<DocumentChecks> checks_;
};

} // namespace editor
