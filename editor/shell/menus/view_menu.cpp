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
        .add(menu, {"view.zoomIn",
                    ViewMenu::tr("Zoom &In"),
                    "zoom-in",
                    {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                    Mode::WithLevel,
                    [=] { board()->zoomIn(); },
                    hasBoard})
        ->setAutoRepeat(true);
    commands
        .add(menu, {"view.zoomOut",
                    ViewMenu::tr("Zoom &Out"),
                    "zoom-out",
                    {Qt::CTRL | Qt::Key_Minus},
                    Mode::WithLevel,
                    [=] { board()->zoomOut(); },
                    hasBoard})
        ->setAutoRepeat(true);
    commands.add(menu, {"view.actualSize",
                        ViewMenu::tr("&Actual Size"),
                        nullptr,
                        {Qt::CTRL | Qt::Key_0},
                        Mode::WithLevel,
                        [=] { board()->setZoom(1); },
                        hasBoard});
    commands.add(menu, {"view.fit",
                        ViewMenu::tr("&Fit Level"),
                        "zoom-fit",
                        {Qt::CTRL | Qt::Key_Slash},
                        Mode::WithLevel,
                        [=] { board()->fit(); },
                        hasBoard});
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
    commands.add(menu, {"view.grid",
                        ViewMenu::tr("Show &Grid"),
                        "grid",
                        {Qt::CTRL | Qt::Key_G},
                        Mode::Editing,
                        [&] { preferences.setShowsGrid(!preferences.showsGrid()); },
                        {},
                        [&] { return preferences.showsGrid(); }});
    commands.add(menu, {"view.wrapping",
                        ViewMenu::tr("Show Across &Wrapping Edges"),
                        nullptr,
                        {},
                        Mode::Editing,
                        [&] { preferences.setShowsWrapping(!preferences.showsWrapping()); },
                        {},
                        [&] { return preferences.showsWrapping(); },
                        {},
                        [](const LevelPage& page) {
                            return page.document().level().capability<maze::TileMap>() != nullptr;
                        }});
    addThemes(menu->addMenu(ViewMenu::tr("&Theme")), commands, preferences);
    menu->addSeparator();
    const auto turn = [&](int step) {
        workspace.setCurrentIndex(maze::floorMod(workspace.currentIndex() + step, workspace.count()));
    };
    const auto severalTabs = [&] { return workspace.count() > 1; };
    commands.add(menu, {"view.nextTab",
                        ViewMenu::tr("&Next Tab"),
                        nullptr,
                        {Qt::CTRL | Qt::Key_Tab},
                        Mode::Always,
                        [=] { turn(1); },
                        severalTabs});
    commands.add(menu, {"view.previousTab",
                        ViewMenu::tr("Pre&vious Tab"),
                        nullptr,
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
                        Mode::Always,
                        [=] { turn(-1); },
                        severalTabs});
    menu->addSeparator();
}

} // namespace editor
