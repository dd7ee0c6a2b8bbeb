#include "editor/shell/recovery_bar.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/workspace.h"

#include <QFile>
#include <QMessageBox>

namespace editor {
namespace {

bool holdsNoWork(const Recovery::Leftover& leftover) {
    return leftover.contents && !leftover.contents->level;
}

} // namespace

RecoveryBar::RecoveryBar(Workspace& workspace, QWidget* parent) : NoticeBar(parent), workspace_(workspace) {}

RecoveryBar::~RecoveryBar() {
    // That a saved level was open is worth one offer only.
    for (const Recovery::Leftover& leftover : leftovers_) {
        if (holdsNoWork(leftover)) {
            QFile::remove(leftover.file);
        }
    }
}

void RecoveryBar::offer() {
    leftovers_ = workspace_.recovery().claimLeftovers();
    std::erase_if(leftovers_, [this](const Recovery::Leftover& leftover) {
        const bool isMoot =
            holdsNoWork(leftover) &&
            (workspace_.pageFor(leftover.contents->path) != nullptr || !pathExists(leftover.contents->path));
        return isMoot && QFile::remove(leftover.file);
    });
    showOffer();
}

void RecoveryBar::showOffer() {
    constexpr qsizetype mostNames = 8;
    QStringList names;
    QStringList lines;
    for (const Recovery::Leftover& leftover : leftovers_) {
        if (!leftover.contents) {
            lines
                << tr("A level cannot be recovered: %1").arg(toQString(leftover.contents.error().describe()));
        } else if (names.size() < mostNames) {
            const QString& name = leftover.contents->name;
            names << (holdsNoWork(leftover) ? name : tr("%1 (not saved)").arg(name));
        } else if (names.size() == mostNames) {
            names << QStringLiteral("…");
        }
    }
    std::vector<Choice> choices{{tr("Discard"), [this] { askToDiscard(); }},
                                {tr("Later"), [this] { hide(); }}};
    if (!names.isEmpty()) {
        lines.prepend(tr("Mazewright ended unexpectedly while these levels were open: %1")
                          .arg(names.join(QStringLiteral(", "))));
        choices.insert(choices.begin(), {tr("Restore"), [this] { restore(); }});
    }
    if (leftovers_.empty()) {
        hide();
    } else {
        present(lines.mid(0, 3).join(u'\n'), choices);
    }
}

void RecoveryBar::restore() {
    for (const Recovery::Leftover& leftover : leftovers_) {
        if (leftover.contents) {
            workspace_.restore(*leftover.contents);
        }
    }
    // The old copies go only once there are new ones.
    const bool hasNewCopies = workspace_.recovery().flush();
    std::erase_if(leftovers_, [hasNewCopies](const Recovery::Leftover& leftover) {
        if (leftover.contents && hasNewCopies) {
            QFile::remove(leftover.file);
        }
        return leftover.contents.has_value();
    });
    showOffer();
}

void RecoveryBar::askToDiscard() {
    if (std::ranges::all_of(leftovers_, holdsNoWork) ||
        QMessageBox::question(this, tr("Discard Recovered Levels"),
                              tr("The changes that were not saved will be gone for good."),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Discard) {
        for (const Recovery::Leftover& leftover : leftovers_) {
            QFile::remove(leftover.file);
        }
        leftovers_.clear();
        hide();
    }
}

} // namespace editor
