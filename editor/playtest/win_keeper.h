#pragma once

#include "editor/common/background_task.h"
#include "editor/document/document.h"
#include "libmaze/core/wins.h"

namespace editor {

/// Holds a level's winning replay, stores it beside the level, and runs it again after every edit.
class WinKeeper : public QObject {
    Q_OBJECT

public:
    explicit WinKeeper(Document& document);
    /// Waits until what was to be stored is.
    ~WinKeeper() override;

    /// Null if there is none.
    const maze::Replay* win() const { return win_.get(); }
    bool isVerified() const { return win_ && !isVerifying_ && !failure_; }
    bool isStored() const { return win_ == stored_ && storedFor_ == document_.path(); }
    bool isStoring() const { return storer_.isBusy(); }
    const std::optional<maze::WinFailure>& failure() const { return failure_; }
    /// For the status bar; empty if there is nothing to say.
    QString status() const;

    /// It is stored when the level is next saved.
    void adopt(maze::Replay replay);
    /// Does nothing while the level has no file, or if the run fails.
    void store() { startStoring(maze::StoredWin::Replace); }

Q_SIGNALS:
    void changed();

private:
    void load();
    void startStoring(maze::StoredWin ifItWins);
    /// Puts the run that is on disk in the place of `win_`.
    void preferStored();
    void verify();

    Document& document_;
    std::shared_ptr<const maze::Replay> win_;
    /// The one that `win_` displaced. It comes back if the edit that broke it is undone.
    std::shared_ptr<const maze::Replay> earlier_;
    /// Which is on disk, and beside which level.
    std::shared_ptr<const maze::Replay> stored_;
    QString storedFor_;
    QString trouble_;
    std::optional<maze::WinFailure> failure_;
    bool isVerifying_ = false;
    /// Waits for a pause in the editing.
    QTimer timer_;
    BackgroundTask verifier_;
    /// Apart from the verifier, since an edit after a save must not cancel the storing.
    BackgroundTask storer_;
};

} // namespace editor
