#pragma once

#include "editor/document/disk_watch.h"
#include "libmaze/core/level.h"

namespace editor {

class Document;

/// A digest of what is stored at a level's path. Empty if nothing is. Recovery files keep it, so it must stay
/// the same from release to release.
QByteArray fingerprintOf(const QString& path);

/// The file or folder of an open level: saves it, and notices what other programs do to it and to the winning
/// run beside it.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    /// How the file stands to what the designer has last seen of it.
    enum class State : std::uint8_t { AsSeen, Changed, Unusable, Gone };

    DocumentFile(Document& document, QString path, QByteArray fingerprint);

    /// Empty while the level has no file.
    const QString& path() const { return path_; }
    /// Until there is a file, a name made from the title.
    QString name() const;
    /// For a level that has neither a file nor a title.
    void suggestName(QString name) { suggestedName_ = std::move(name); }
    State state() const { return state_; }
    /// Why the stored version is unusable.
    const QString& trouble() const { return trouble_; }
    /// Of the version that the designer has last seen.
    const QByteArray& fingerprint() const { return fingerprint_; }

    /// Replaces whatever is there.
    maze::Result<void> saveAs(const QString& path);
    /// For when Mazewright itself has renamed a file, which may be this one.
    void followRename(const QString& from, const QString& to);

    /// Brings `state` up to date. An unedited level is loaded again, unless reloading is suspended.
    void refresh();
    void setReloadSuspended(bool suspended);
    /// Signals if the winning run beside the level has come, gone or changed.
    void refreshWin();

    /// These two resolve a difference from the stored version. Reloading is one undo step.
    bool reload();
    void keepOwnVersion();
    /// Takes on a recovered version as one undo step. False if it cannot, or has edits of its own.
    bool recover(const maze::Level& level, const QByteArray& fingerprint);

Q_SIGNALS:
    /// The path or the state.
    void changed();
    void saved();
    void storedWinChanged();

private:
    void setState(State state);

    Document& document_;
    QString path_;
    QString suggestedName_;
    QByteArray fingerprint_;
    QByteArray winFingerprint_;
    State state_ = State::AsSeen;
    QString trouble_;
    bool isReloadSuspended_ = false;
    DiskWatch watch_;
};

} // namespace editor
