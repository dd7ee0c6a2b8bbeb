#include "editor/games/challenge/room_menu.h"

#include "libmaze/challenge/questions/table.h"

#include <QCoreApplication>
#include <QMenu>

namespace editor::challenge {
namespace {

struct RoomMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::challenge::RoomMenu)
};

} // namespace

void showRoomMenu(MazeCanvas& canvas, std::size_t room, QPoint position) {
    auto* const menu = new QMenu(&canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCommand = [&](const char* id) {
        if (auto* const action = canvas.window()->findChild<QAction*>(id)) {
            menu->addAction(action);
        }
    };
    const auto addEdit = [&](const QString& text, const std::function<maze::Result<void>(Maze&)>& operation) {
        menu->addAction(text, &canvas, [&canvas, text, operation] { canvas.edit(text, operation); });
    };
    const auto addBrush = [&](const QString& text, const Brush& brush) {
        addEdit(text, [&canvas, room, brush](Maze& edited) {
            return paint(edited, brush, room, maze::Direction::Up, canvas.level().data());
        });
    };
    const Room& clicked = canvas.maze().rooms()[room];
    const bool isPlain = clicked.number != maze::challenge::entrance && !canvas.maze().isExit(clicked.number);

    addCommand("play.fromHere");
    menu->addSeparator();
    if (clicked->challenge() != maze::challenge::ChallengeKind::None) {
        addEdit(RoomMenu::tr("Remove the Question"),
                [room](Maze& edited) { return removeQuestion(edited, room); });
    } else if (isPlain) {
        addBrush(RoomMenu::tr("Add a Word Challenge"), {Brush::Kind::Challenge, "Word"});
        addBrush(RoomMenu::tr("Add a Number Challenge"), {Brush::Kind::Challenge, "Number"});
    }
    if (isPlain) {
        if (clicked->keptSecret().empty()) {
            addBrush(RoomMenu::tr("Add a Secret"), {Brush::Kind::Secret, Brush::newSecret});
        }
        addBrush(RoomMenu::tr("Make It the Entrance"), {Brush::Kind::Entrance, ""});
        addBrush(RoomMenu::tr("Make It the Exit"), {Brush::Kind::Exit, ""});
    }
    menu->addSeparator();
    for (const char* const id : {"edit.cut", "edit.copy", "challenge.duplicate", "edit.delete"}) {
        addCommand(id);
    }
    menu->popup(position);
}

} // namespace editor::challenge
