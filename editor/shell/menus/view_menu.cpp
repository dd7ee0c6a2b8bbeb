#include "editor/art/theme.h"
#include "editor/shell/commands.h"

#include <QCoreApplication>
#include <QMenu>

namespace editor {
namespace {

struct ViewMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::ViewMenu)
};

void addZoom(QMenu* menu, Commands& commands, Workspace& workspace) {
    const auto board = [&] { return workspace.page()->board(); };
    const auto hasBoard = [=] { return board() != nullptr; };
    commands
        .add(menu, {.id = "view.zoomIn",
                    .text = ViewMenu::tr("Zoom &In"),
                    .icon = "zoom-in",
                    .keys = {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                    .mode = Mode::WithLevel,
                    .run = [=] { board()->zoomIn(); },
                    .enabled = hasBoard})
        ->setAutoRepeat(true);
    commands
        .add(menu, {.id = "view.zoomOut",
                    .text = ViewMenu::tr("Zoom &Out"),
                    .icon = "zoom-out",
                    .keys = {Qt::CTRL | Qt::Key_Minus},
                    .mode = Mode::WithLevel,
                    .run = [=] { board()->zoomOut(); },
                    .enabled = hasBoard})
        ->setAutoRepeat(true);
    commands.add(menu, {.id = "view.actualSize",
                        .text = ViewMenu::tr("&Actual Size"),
                        .keys = {Qt::CTRL | Qt::Key_0},
                        .mode = Mode::WithLevel,
                        .run = [=] { board()->setZoom(1); },
                        .enabled = hasBoard});
    commands.add(menu, {.id = "view.fit",
                        .text = ViewMenu::tr("&Fit Level"),
                        .icon = "zoom-fit",
                        .keys = {Qt::CTRL | Qt::Key_Slash},
                        .mode = Mode::WithLevel,
                        .run = [=] { board()->fit(); },
                        .enabled = hasBoard});
}

void addThemes(QMenu* menu, Commands& commands, Preferences& preferences) {
    const auto add = [&](const char* id, const QString& text, Theme theme) {
        commands.add(menu, {.id = id,
                            .text = text,
                            .run =
                                [&preferences, theme] {
                                    applyTheme(theme);
                                    preferences.setTheme(theme);
                                },
                            .checked = [&preferences, theme] { return preferences.theme() == theme; }});
    };
    add("theme.system", ViewMenu::tr("As the &System"), Theme::System);
    add("theme.light", ViewMenu::tr("&Light"), Theme::Light);
    add("theme.dark", ViewMenu::tr("&Dark"), Theme::Dark);
}

} // namespace

void addViewCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    addZoom(menu, commands, workspace);
    menu->addSeparator();
    Preferences& preferences = workspace.preferences();
    commands.add(menu, {.id = "view.grid",
                        .text = ViewMenu::tr("Show &Grid"),
                        .icon = "grid",
                        .keys = {Qt::CTRL | Qt::Key_G},
                        .mode = Mode::Editing,
                        .run = [&] { preferences.setShowsGrid(!preferences.showsGrid()); },
                        .checked = [&] { return preferences.showsGrid(); }});
    commands.add(menu, {.id = "view.wrapping",
                        .text = ViewMenu::tr("Show Across &Wrapping Edges"),
                        .mode = Mode::Editing,
                        .run = [&] { preferences.setShowsWrapping(!preferences.showsWrapping()); },
                        .checked = [&] { return preferences.showsWrapping(); },
                        .applies =
                            [](EditView& view) {
                                return view.document().level().capability<maze::TileMap>() != nullptr;
                            }});
    addThemes(menu->addMenu(ViewMenu::tr("&Theme")), commands, preferences);
    menu->addSeparator();
    const auto turn = [&](int step) {
        workspace.setCurrentIndex(maze::floorMod(workspace.currentIndex() + step, workspace.count()));
    };
    const auto severalTabs = [&] { return workspace.count() > 1; };
    commands.add(menu, {.id = "view.nextTab",
                        .text = ViewMenu::tr("&Next Tab"),
                        .keys = {Qt::CTRL | Qt::Key_Tab},
                        .run = [=] { turn(1); },
                        .enabled = severalTabs});
    commands.add(menu, {.id = "view.previousTab",
                        .text = ViewMenu::tr("Pre&vious Tab"),
                        .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
                        .run = [=] { turn(-1); },
                        .enabled = severalTabs});
    menu->addSeparator();
}

} // namespace editor
