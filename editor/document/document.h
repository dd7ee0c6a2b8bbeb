#pragma once

#include "editor/document/disk_watch.h"
#include "editor/document/selection.h"
#include "libmaze/core/level.h"

#include <QObject>
#include <QTimer>
#include <QUndoStack>

#include <future>
#include <stop_token>

namespace editor {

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
    /// For putting another version in the place of the whole level.
    bool ignoresLocks = false;
};

/// An open level, with its file, undo history, selection and problems.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Aspect : std::uint8_t { Level, Selection, Problems, File };

    /// How the level's file stands to what the designer has last seen of it.
    enum class Stored : std::uint8_t { AsSeen, Changed, Unusable, Gone };

    /// For a level that has no file yet, `path` is empty.
    explicit Document(std::unique_ptr<maze::Level> level, QString path = {}, QByteArray fingerprint = {});
    static maze::Result<std::unique_ptr<Document>> open(const QString& path);
    ~Document() override;

    /// It changes only through `apply` and the undo stack.
    const maze::Level& level() const { return *level_; }
    const QString& path() const { return path_; }
    /// Until there is a file, a name made from the title.
    QString fileName() const;
    /// For a level that has neither a file nor a title.
    void suggestName(QString name) { suggestedName_ = std::move(name); }
    bool isModified() const { return !undoStack_.isClean() || stored_ != Stored::AsSeen; }
    QUndoStack& undoStack() { return undoStack_; }
    /// Grows with every edit, undo and redo.
    std::uint64_t revision() const { return revision_; }

    /// False if nothing changed. If that is because the edit was refused, `messagePosted` gives the reason.
    bool apply(const Edit& edit);
    /// Makes an operation, or refuses it and leaves the level as it was.
    using Guard = std::function<maze::Result<maze::Change>(maze::Level&, const maze::Operation&)>;
    /// Every edit has to pass this, whichever part of the window it comes from. Undo and redo do not.
    void setLockGuard(Guard guard) { lockGuard_ = std::move(guard); }

    /// Replaces whatever is there.
    maze::Result<void> saveAs(const QString& path);
    /// For when Mazewright itself has renamed a file, which may be this one.
    void followRename(const QString& from, const QString& to);
    Stored stored() const { return stored_; }
    /// Why the stored version is unusable.
    const QString& storedTrouble() const { return storedTrouble_; }
    const QByteArray& fingerprint() const { return fingerprint_; }
    /// Brings `stored` up to date. An unedited level follows its file.
    void lookAtStorage();
    /// While reloading is suspended, it does not.
    void setReloadSuspended(bool suspended);
    /// These two resolve a difference from the stored version. Loading is one undo step.
    bool loadStored();
    void keepOwnVersion();
    /// Takes on a recovered version as one undo step. False if it cannot, or has edits of its own.
    bool recover(const maze::Level& level, const QByteArray& fingerprint);

    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// They follow an edit as soon as another thread has checked a copy of the level. What is wrong with the
    /// stored winning run may follow a little later.
    const std::vector<maze::Problem>& problems() const { return problems_; }
    bool isChecking() const { return checkedRevision_ != revision_; }
    void applyFix(std::size_t problem, std::size_t fix);
    /// For when something outside the level has changed what its problems are.
    void checkAgain();
    /// Checks again if the winning run beside the level has come, gone or changed.
    void lookAtWin();
    /// Applies the first fix of every problem of this kind, as one step. It spares a designer's text, and
    /// says so.
    void fixAll(maze::ProblemKind kind);

Q_SIGNALS:
    void changed(editor::Document::Aspect aspect);
    void saved();
    void storedWinChanged();
    /// Something to tell the designer in passing.
    void messagePosted(const QString& message);
    /// A fix needs the designer to choose a value for this field.
    void choiceWanted(const maze::Place& place);

private:
    class Command;
    maze::Result<void> replaceLevel(const maze::Level& other, const QString& label);
    void setStored(Stored stored, const QString& trouble = {});
    void levelChanged(const Selection& selection);
    maze::CheckOptions checkOptions() const;
    void beginChecking();
    void startCheck();
    void takeOwnProblems(std::vector<maze::Problem> problems);
    void finishCheck();
    void setProblems(std::vector<maze::Problem> problems);

    std::unique_ptr<maze::Level> level_;
    QString path_;
    QByteArray fingerprint_;
    Stored stored_ = Stored::AsSeen;
    QString storedTrouble_;
    bool isReloadSuspended_ = false;
    DiskWatch watch_;
    QString suggestedName_;
    Guard lockGuard_;
    QUndoStack undoStack_;
    Selection selection_;
    std::vector<maze::Problem> problems_;
    std::uint64_t revision_ = 0;
    std::uint64_t checkedRevision_ = 0;
    QByteArray winFingerprint_;
    QTimer checkTimer_;
    std::stop_source checkStop_;
    std::uint64_t revisionInCheck_ = 0;
    std::future<std::vector<maze::Problem>> runningCheck_;
};

} // namespace editor
