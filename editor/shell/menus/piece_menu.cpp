// The commands for what is in hand, in any game: turning it, slots and prefabs.
#include "editor/common/words.h"
#include "editor/prefabs/prefab_panel.h"
#include "editor/shell/commands.h"

#include <QCoreApplication>
#include <QMenu>

namespace editor {
namespace {

struct PieceMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::PieceMenu)
};

void storePiece(EditView& view, int slot) {
    std::optional<maze::Fragment> piece = view.pieceInHand();
    if (!piece && view.hasSelection()) {
        piece = view.selectedPiece();
    }
    if (!piece) {
        Q_EMIT view.document().messagePosted(
            PieceMenu::tr("Select something, or take up a stamp, to store it."));
        return;
    }
    const auto stored = PrefabLibrary::store(slot, *piece);
    Q_EMIT view.document().messagePosted(
        stored ? PieceMenu::tr("Stamp stored. Press %1 to take it up again.").arg(slot)
               : toQString(stored.error().describe()));
    Q_EMIT view.toolChanged();
}

void recallPiece(EditView& view, int slot) {
    if (const auto piece = PrefabLibrary::recall(view.document().level().game(), slot)) {
        view.offerPiece(*piece);
    } else {
        Q_EMIT view.document().messagePosted(toQString(piece.error().describe()));
    }
}

void addSlots(QMenu* menu, Commands& commands, Workspace& workspace) {
    QMenu* const store = menu->addMenu(PieceMenu::tr("&Store Stamp"));
    QMenu* const recall = menu->addMenu(PieceMenu::tr("Re&call Stamp"));
    for (int slot = 1; slot <= PrefabLibrary::slotCount; ++slot) {
        const auto key = static_cast<Qt::Key>(Qt::Key_0 + slot);
        commands.add(store, {.id = "stamp.store" + std::to_string(slot),
                             .text = PieceMenu::tr("Store Stamp &%1").arg(slot),
                             .keys = {Qt::CTRL | key},
                             .mode = Mode::Editing,
                             .run = [&workspace, slot] { storePiece(workspace.currentView(), slot); }});
        commands.add(recall, {.id = "stamp.recall" + std::to_string(slot),
                              .text = PieceMenu::tr("Recall Stamp &%1").arg(slot),
                              .keys = {key},
                              .mode = Mode::Editing,
                              .run = [&workspace, slot] { recallPiece(workspace.currentView(), slot); },
                              .enabled =
                                  [&workspace, slot] {
                                      return PrefabLibrary::hasStored(
                                          workspace.page()->document().level().game(), slot);
                                  }});
    }
}

} // namespace

void addPieceCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         maze::Transform transform) {
        commands.add(menu, {.id = std::string("stamp.") + name,
                            .text = text,
                            .icon = name,
                            .keys = {key},
                            .mode = Mode::Editing,
                            .run = [&workspace, transform] { workspace.currentView().transform(transform); },
                            .enabled = [&workspace] { return workspace.currentView().canTransform(); }});
    };
    add("flip-horizontal", PieceMenu::tr("Flip &Horizontally"), Qt::Key_X, maze::Transform::FlipHorizontally);
    add("flip-vertical", PieceMenu::tr("Flip &Vertically"), Qt::Key_Y, maze::Transform::FlipVertically);
    add("rotate-right", PieceMenu::tr("Rotate &Right"), Qt::Key_Z, maze::Transform::RotateClockwise);
    add("rotate-left", PieceMenu::tr("Rotate &Left"), Qt::SHIFT | Qt::Key_Z,
        maze::Transform::RotateAnticlockwise);
    addSlots(menu, commands, workspace);
    const auto save = [&workspace] {
        if (saveSelectionAsPrefab(workspace.currentView(), workspace.prefabs())) {
            workspace.page()->showPrefabs();
        }
    };
    commands.add(menu, {.id = "prefab.save",
                        .text = PieceMenu::tr("Save Selection as &Prefab…"),
                        .keys = {Qt::CTRL | Qt::Key_B},
                        .mode = Mode::Editing,
                        .run = save,
                        .enabled = [&workspace] { return workspace.currentView().hasSelection(); }});
}

} // namespace editor
