#include "editor/document/recovery.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document_file.h"

#include <QDir>
#include <QPointer>
#include <QUuid>

namespace editor {
namespace {

/// Leaves more than a second of the promised two for writing.
constexpr int delayMs = 600;

std::unique_ptr<QLockFile> tryToLock(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + QStringLiteral(".lock"));
    // However old it is, a lock holds while its process lives.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

QFileInfoList filesIn(const QString& folder) {
    return QDir(folder).entryInfoList({QStringLiteral("*.recovery")}, QDir::Files, QDir::Name);
}

} // namespace

QString Recovery::rootFolder() {
    return userDataFolder() + QStringLiteral("/recovery");
}

Recovery::Recovery() : folder_(rootFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128)) {
    timer_.setSingleShot(true);
    timer_.setInterval(delayMs);
    connect(&timer_, &QTimer::timeout, this, &Recovery::writeDue);
}

Recovery::~Recovery() {
    writer_.finish();
    QDir(folder_).removeRecursively();
    for (const auto& [folder, lock] : claimed_) {
        if (filesIn(folder).isEmpty()) {
            QDir(folder).removeRecursively();
        }
    }
}

void Recovery::keep(Document& document) {
    files_[&document] =
        QStringLiteral("%1/%2.recovery").arg(folder_).arg(++filesMade_, 4, 10, QLatin1Char('0'));
    connect(&document, &Document::changed, this, [this, &document](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level || aspect == Document::Aspect::File) {
            markDue(document);
        }
    });
    connect(&document, &QObject::destroyed, this, [this, gone = &document] {
        due_.erase(gone);
        const QString file = files_.extract(gone).mapped();
        writer_.enqueue([file](BackgroundTask::Control&) { return QFile::remove(file); },
                        [](bool /*removed*/) {});
    });
    markDue(document);
}

void Recovery::markDue(Document& document) {
    due_.insert(&document);
    // Not restarted, or steady painting would put it off for ever.
    if (!timer_.isActive()) {
        timer_.start();
    }
}

bool Recovery::flush() {
    writer_.finish();
    const int earlierFailures = failures_;
    writeDue();
    writer_.finish();
    return failures_ == earlierFailures;
}

void Recovery::writeDue() {
    if (writer_.isBusy()) {
        // A slow disk must not make copies pile up.
        timer_.start();
        return;
    }
    if (!lock_ && QDir().mkpath(rootFolder())) {
        lock_ = tryToLock(folder_);
    }
    for (Document* const document : due_) {
        write(*document);
    }
    due_.clear();
}

void Recovery::write(Document& document) {
    const bool isStored = !document.path().isEmpty() && !document.isModified();
    RecoveryFile kept{.name = document.fileName(),
                      .path = document.path(),
                      .fingerprint = document.file().fingerprint(),
                      .level = isStored ? nullptr : document.snapshot()};
    writer_.enqueue(
        [kept = std::move(kept), folder = folder_, file = files_[&document]](BackgroundTask::Control&) {
            QDir().mkpath(folder);
            return kept.write(file);
        },
        [this, owner = QPointer(&document)](const maze::Result<void>& written) {
            failures_ += written ? 0 : 1;
            if (written || owner.isNull() || hasComplained_) {
                return;
            }
            hasComplained_ = true;
            Q_EMIT owner->messagePosted(
                tr("Unsaved work would not survive a crash: %1").arg(toQString(written.error().describe())));
        });
}

std::vector<Recovery::Leftover> Recovery::claimLeftovers() {
    std::vector<Leftover> found;
    for (const QFileInfo& entry :
         QDir(rootFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        auto lock = entry.filePath() == folder_ ? nullptr : tryToLock(entry.filePath());
        if (!lock) {
            continue;
        }
        claimed_[entry.filePath()] = std::move(lock);
        for (const QFileInfo& file : filesIn(entry.filePath())) {
            if (!RecoveryFile::isOfLaterRelease(file.filePath())) {
                found.push_back({file.filePath(), RecoveryFile::read(file.filePath())});
            }
        }
    }
    return found;
}

} // namespace editor
