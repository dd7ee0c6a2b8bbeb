// The Tools and Level menus: every game's tools, and the commands for a level that is a grid of tiles.
#include "editor/canvas/tile_canvas.h"
#include "editor/shell/commands.h"
#include "editor/shell/dialogs/go_to_dialog.h"
#include "editor/shell/dialogs/replace_dialog.h"
#include "editor/shell/dialogs/resize_dialog.h"

#include <QCoreApplication>
#include <QMenu>

namespace editor {
namespace {

struct TileMenus {
    Q_DECLARE_TR_FUNCTIONS(editor::TileMenus)
};

/// Adds commands that are on offer only while a tile canvas is being edited.
struct TileCommands {
    Commands& commands;
    Workspace& workspace;

    struct Spec {
        std::string id;
        QString text;
        const char* icon = nullptr;
        QKeySequence key;
        std::function<void(TileCanvas&)> run;
        std::function<bool(const Workbench&)> checked = {};
        std::function<bool(const Workbench&)> enabled = {};
        bool needsLayers = false;
    };

    void add(QMenu* menu, const Spec& spec) const {
        const auto canvas = [&tabs = workspace] { return qobject_cast<TileCanvas*>(&tabs.page()->view()); };
        Command command{spec.id,
                        spec.text,
                        spec.icon,
                        {},
                        Mode::Editing,
                        [canvas, run = spec.run] { run(*canvas()); },
                        [canvas, enabled = spec.enabled] { return !enabled || enabled(canvas()->bench()); }};
        command.applies = [needsLayers = spec.needsLayers](EditView& view) {
            const auto* const tiles = qobject_cast<TileCanvas*>(&view);
            return tiles != nullptr && (!needsLayers || tiles->bench().layers.count() > 1);
        };
        if (!spec.key.isEmpty()) {
            command.keys << spec.key;
        }
        if (spec.checked) {
            command.checked = [canvas, checked = spec.checked] { return checked(canvas()->bench()); };
        }
        commands.add(menu, std::move(command));
    }
};

/// It is on offer for the levels of every game that has the tool.
Command commandFor(const ToolInfo& tool, Workspace& workspace) {
    const auto choose = [&workspace, id = tool.id] {
        EditView& view = workspace.currentView();
        view.chooseTool(*view.toolBox().find(id));
    };
    return {.id = tool.id,
            .text = tool.name,
            .icon = tool.icon,
            .keys = tool.keys,
            .mode = Mode::Editing,
            .run = choose,
            .checked = [&workspace, id = tool.id] { return workspace.currentView().toolBox().holds(id); },
            .applies = [id = tool.id](EditView& view) { return view.toolBox().find(id) != nullptr; },
            .objectKeys = tool.objectKeys};
}

void addMirrors(QMenu* menu, const TileCommands& tiles) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         bool maze::Symmetry::* axis) {
        tiles.add(menu, {std::string("tool.") + name, text, name, key,
                         [axis](TileCanvas& canvas) {
                             maze::Symmetry symmetry = canvas.bench().paintBox.symmetry();
                             symmetry.*axis = !(symmetry.*axis);
                             canvas.bench().paintBox.setSymmetry(symmetry);
                         },
                         [axis](const Workbench& bench) { return bench.paintBox.symmetry().*axis; }});
    };
    add("mirror-horizontal", TileMenus::tr("&Mirror Painting Left and Right"), Qt::Key_M,
        &maze::Symmetry::leftRight);
    add("mirror-vertical", TileMenus::tr("Mirror Painting &Top and Bottom"), Qt::SHIFT | Qt::Key_M,
        &maze::Symmetry::topBottom);
}

void addPlaneCommands(QMenu* menu, const TileCommands& tiles) {
    using Question = std::function<bool(const Workbench&)>;
    const auto add = [&](const char* id, const QString& text, const QKeySequence& key, void (*run)(Layers&),
                         const Question& checked, const Question& enabled) {
        tiles.add(menu, {id, text, nullptr, key, [run](TileCanvas& canvas) { run(canvas.bench().layers); },
                         checked, enabled, true});
    };
    add(
        "plane.front", TileMenus::tr("Paint on the Plane in Fr&ont"), Qt::CTRL | Qt::Key_PageUp,
        [](Layers& layers) { layers.setCurrent(layers.current() + 1); }, {},
        [](const Workbench& bench) { return bench.planeIndex + 1 < bench.layers.planeCount(); });
    add(
        "plane.behind", TileMenus::tr("Paint on the Plane &Behind"), Qt::CTRL | Qt::Key_PageDown,
        [](Layers& layers) { layers.setCurrent(layers.current() - 1); }, {},
        [](const Workbench& bench) { return bench.planeIndex > 0; });
    add(
        "plane.hide", TileMenus::tr("&Hide This Plane"), Qt::CTRL | Qt::Key_H,
        [](Layers& layers) { layers.setHidden(layers.current(), !layers[layers.current()].hidden); },
        [](const Workbench& bench) { return bench.layers[bench.planeIndex].hidden; }, {});
    add(
        "plane.lock", TileMenus::tr("&Lock This Plane"), Qt::CTRL | Qt::Key_L,
        [](Layers& layers) { layers.setLocked(layers.current(), !layers[layers.current()].locked); },
        [](const Workbench& bench) { return bench.layers[bench.planeIndex].locked; }, {});
    add(
        "plane.highlight", TileMenus::tr("H&ighlight This Plane"), Qt::Key_H,
        [](Layers& layers) { layers.setHighlightsCurrent(!layers.highlightsCurrent()); },
        [](const Workbench& bench) { return bench.layers.highlightsCurrent(); }, {});
}

} // namespace

void addToolCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    const TileCommands tiles{commands, workspace};
    for (const std::vector<ToolInfo>& group : workspace.games().toolGroups()) {
        for (const ToolInfo& tool : group) {
            commands.add(menu, commandFor(tool, workspace));
        }
        menu->addSeparator();
    }
    addMirrors(menu, tiles);
    menu->addSeparator();
    addPieceCommands(menu, commands, workspace);
}

void addLevelCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    const TileCommands tiles{commands, workspace};
    tiles.add(menu, {"level.resize", TileMenus::tr("&Resize…"), "resize", Qt::CTRL | Qt::Key_R,
                     [](TileCanvas& canvas) { ResizeDialog(canvas).exec(); }});
    tiles.add(menu,
              {"level.replace", TileMenus::tr("&Find and Replace Tile…"), "replace",
               Qt::CTRL | Qt::SHIFT | Qt::Key_F, [](TileCanvas& canvas) { ReplaceDialog(canvas).exec(); }});
    tiles.add(menu, {"level.goTo", TileMenus::tr("&Go to Cell…"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                     askGoToCell});
    menu->addSeparator();
    addPlaneCommands(menu, tiles);
    menu->addSeparator();
    addGameCommands(menu, Menu::Level, commands, workspace);
}

} // namespace editor
