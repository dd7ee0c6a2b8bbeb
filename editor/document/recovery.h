#pragma once

#include "editor/common/background_task.h"
#include "editor/document/document.h"
#include "editor/document/recovery_file.h"

#include <QLockFile>

#include <map>
#include <set>

namespace editor {

/// Keeps a fresh copy of every open level, in a folder of this editor's own that is locked while it runs. A
/// folder that nobody has locked was left by a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery();
    /// Removes this editor's copies, since it is ending in good order.
    ~Recovery() override;

    /// Until the document is destroyed.
    void keep(Document& document);
    /// Writes what is due and waits for it. False if a copy could not be written.
    bool flush();
    /// Whether the copies are up to date.
    bool isIdle() const { return due_.empty() && !writer_.isBusy(); }

    struct Leftover {
        QString file;
        maze::Result<RecoveryFile> contents;
    };
    /// What crashed editors have left. No other editor is offered it while this one runs.
    std::vector<Leftover> claimLeftovers();

private:
    void markDue(Document& document);
    void writeDue();
    void write(Document& document);
    static QString rootFolder();

    QString folder_;
    std::unique_ptr<QLockFile> lock_;
    std::map<QString, std::unique_ptr<QLockFile>> claimed_;
    std::map<Document*, QString> files_;
    std::set<Document*> due_;
    int filesMade_ = 0;
    int failures_ = 0;
    bool hasComplained_ = false;
    QTimer timer_;
    /// Its queue keeps writes and removals in their order.
    BackgroundTask writer_;
};

} // namespace editor
