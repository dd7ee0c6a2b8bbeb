#include "editor/games/gruntz/gruntz_ui.h"

#include "editor/art/icons.h"
#include "editor/canvas/minimap.h"
#include "editor/canvas/tools/tile_tools.h"
#include "editor/games/gruntz/installed_game.h"
#include "editor/games/gruntz/megaphone_table.h"
#include "editor/games/gruntz/mend_dialog.h"
#include "editor/games/gruntz/object_edits.h"
#include "editor/games/gruntz/object_list.h"
#include "editor/games/gruntz/object_palette.h"
#include "editor/games/gruntz/play/run_view.h"
#include "editor/games/gruntz/replace_objects_dialog.h"
#include "editor/games/gruntz/terrain_palette.h"
#include "editor/games/gruntz/tools/link_tool.h"
#include "editor/games/gruntz/tools/place_tool.h"
#include "editor/games/gruntz/tools/select_objects_tool.h"
#include "editor/games/gruntz/tools/stagger_tool.h"
#include "editor/games/gruntz/wiring/wiring_table.h"
#include "editor/panels/layer_list.h"
#include "editor/panels/tabbed_panel.h"
#include "editor/panels/tile_palette.h"
#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/objects/decorations.h"
#include "libmaze/gruntz/play/stage.h"

#include <QMenu>

namespace editor::gruntz {
namespace {

MapCanvas& canvasOf(EditView& view) {
    return static_cast<MapCanvas&>(view);
}

/// Those of the designer's archive, or else those that we know.
void offerNames(maze::Field& field, const MapArt& art, const Level& map) {
    std::set<std::string> names;
    if (field.topic == "sound") {
        names = soundNames(map.survey());
    } else if (field.topic == "imageSet") {
        names = sceneryNames(map.survey());
        if (const maze::gruntz::Archive* const archive = art.gameArt().archive()) {
            std::ranges::copy_if(archive->imageSets(map.area()), std::inserter(names, names.end()),
                                 [](const std::string& name) { return !name.starts_with("GRUNTZ_"); });
        }
    }
    for (const std::string& name : names) {
        field.choices.push_back(
            {name, maze::gruntz::nameOfResource(name), {}, field.topic == "sound" ? "" : "set:" + name});
    }
}

FieldServices servicesFor(const std::shared_ptr<const MapArt>& art, const Level& map) {
    return {
        .pictures =
            [art](const std::string& name) {
                return lazyIcon([art, name](int pixels) { return art->picture(name, pixels); });
            },
        .complete = [art, &map](maze::Field& field) { offerNames(field, *art, map); },
        .nameOfRawField =
            [](const std::string& key) { return toQString(maze::gruntz::rawField(key, false, {}).label); }};
}

class Ui final : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(editor::gruntz::Ui)

public:
    explicit Ui(Preferences& preferences) : preferences_(preferences), installed_(preferences, art_) {}

    const maze::Game& game() const override { return maze::gruntz::game(); }

    QImage render(const maze::Level& level, int tilePixels) override {
        installed_.loadArt();
        const Level& map = Level::of(level);
        return MapArt(art_, map).render(map.planes(), map.planes()[map.mainPlane()].tiles.cells(), tilePixels,
                                        Quality::Sharp);
    }

    QIcon picture(const std::string& name) override {
        return lazyIcon([art = art_, name](int pixels) { return art->sprites().image(name, pixels); });
    }

    QIcon emblem() override { return picture("object-grunt#ff9a2e"); }

    EditorWidgets createEditor(Document& document) override {
        if (const QString trouble = installed_.loadArt(); !trouble.isEmpty()) {
            QTimer::singleShot(0, &document,
                               [&document, trouble] { Q_EMIT document.messagePosted(trouble); });
        }
        const Level& map = Level::of(document.level());
        const auto art = std::make_shared<const MapArt>(art_, map, &document);
        auto* const canvas = new MapCanvas(document, box(), art, preferences_);
        QObject::connect(&preferences_, &Preferences::changed, canvas, [this, &document] {
            if (const QString trouble = installed_.loadArt(); !trouble.isEmpty()) {
                Q_EMIT document.messagePosted(trouble);
            }
        });
        EditorWidgets widgets{canvas, {}, servicesFor(art, map)};
        if (map.isGruntz()) {
            addPalettes(widgets, *canvas, art);
            auto* const megaphones = new MegaphoneTable(*canvas);
            widgets.tabs.push_back({Panel::Problems, megaphones->windowTitle(), megaphones});
            auto* const wiring = new WiringTable(*canvas);
            widgets.tabs.push_back({Panel::Problems, wiring->windowTitle(), wiring});
        }
        widgets.tabs.push_back({Panel::Palette, tr("On the Map"), new ObjectList(*canvas)});
        widgets.tabs.push_back({Panel::Minimap, tr("Minimap"), new Minimap(*canvas)});
        widgets.tabs.push_back({Panel::Minimap, tr("Planes"), new LayerList(art->layers())});
        return widgets;
    }

    PlayView* createPlayView(PlaySession& session, const Document& document) override {
        return new RunView(session, Level::of(document.level()), art_);
    }

    std::map<std::string, int, std::less<>> usualSetup(const maze::Level& level) const override {
        std::map<std::string, int, std::less<>> setup;
        if (Level::of(level).ratingTopic()) {
            for (const char* const team : std::span(maze::gruntz::leaderSettings).subspan(1)) {
                setup[team] = static_cast<int>(maze::gruntz::Leader::NormalComputer);
            }
        }
        return setup;
    }

    ReachLegend reachLegend() const override {
        return {.text = tr("White can be reached without tools. Pink needs gauntletz or a bomb, orange a "
                           "shovel, blue a toob, "
                           "and violet wingz or a spring."),
                .looks = {{.color = Qt::white},
                          {.color = QColor(255, 110, 200), .badge = "blast"},
                          {.color = QColor(255, 150, 40), .badge = "shovel"},
                          {.color = QColor(60, 230, 255), .badge = "waves"},
                          {.color = QColor(160, 110, 255), .badge = "chevron-up"}}};
    }

    Tools tools() const override {
        Tools all = tileTools();
        all.push_back(std::make_unique<SelectObjectsTool>());
        all.push_back(std::make_unique<PlaceTool>());
        all.push_back(std::make_unique<LinkTool>());
        all.push_back(std::make_unique<StaggerTool>());
        return all;
    }

    std::vector<Command> commands(CommandHost& host) override {
        const auto hasObjects = [&host] { return !host.currentView().selected().empty(); };
        const auto isGruntz = [&host] { return canvasOf(host.currentView()).level().isGruntz(); };
        const auto offerTeams = [&host] {
            auto* const menu = new QMenu(&host.currentView());
            menu->setAttribute(Qt::WA_DeleteOnClose);
            addTeamActions(*menu, canvasOf(host.currentView()));
            menu->popup(QCursor::pos());
        };
        const auto toggle = [this](const char* id, const QString& text, const QKeySequence& key,
                                   bool ObjectBox::Shown::* what) {
            return Command{.id = id,
                           .text = text,
                           .keys = {key},
                           .mode = Mode::Editing,
                           .run = [this, what] { box().toggle(what); },
                           .checked = [this, what] { return box().shown().*what; }};
        };
        return {
            {.id = "gruntz.selectPuzzle",
             .text = tr("Select Pu&zzle"),
             .keys = {Qt::Key_U},
             .mode = Mode::Editing,
             .run = [&host] { selectPuzzle(canvasOf(host.currentView())); },
             .enabled = [&host, isGruntz] { return isGruntz() && host.currentView().hasSelection(); },
             .menu = Menu::Edit},
            {.id = "gruntz.team",
             .text = tr("&Give to Team…"),
             .mode = Mode::Editing,
             .run = offerTeams,
             .enabled = [&host] { return hasTeamObjects(canvasOf(host.currentView())); },
             .menu = Menu::Edit},
            {.id = "gruntz.replace",
             .text = tr("Fin&d and Replace Objects…"),
             .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
             .mode = Mode::Editing,
             .run = [&host] { askToReplaceObjects(canvasOf(host.currentView())); },
             .enabled = isGruntz},
            toggle("gruntz.allLinks", tr("Show All Lin&ks"), Qt::SHIFT | Qt::Key_K,
                   &ObjectBox::Shown::allLinks),
            toggle("gruntz.notes", tr("Show &Notes"), Qt::Key_N, &ObjectBox::Shown::notes),
            {.id = "gruntz.duplicate",
             .text = tr("D&uplicate Objects"),
             .keys = {Qt::CTRL | Qt::Key_D},
             .mode = Mode::Editing,
             .run = [&host] { duplicateSelected(canvasOf(host.currentView())); },
             .enabled = hasObjects,
             .menu = Menu::Edit},
            {.id = "gruntz.properties",
             .text = tr("&Object Properties…"),
             .keys = {Qt::ALT | Qt::Key_Return},
             .mode = Mode::Editing,
             .run = [&host] { Q_EMIT host.currentView().dialogRequested(); },
             .enabled = hasObjects,
             .menu = Menu::Edit},
            {.id = "gruntz.centre",
             .text = tr("Centre Objects on Their T&iles"),
             .mode = Mode::Editing,
             .run = [&host] { centreSelected(canvasOf(host.currentView())); },
             .enabled = hasObjects,
             .menu = Menu::Edit},
            {.id = "gruntz.mendEdges",
             .text = tr("Mend &Edges…"),
             .mode = Mode::Editing,
             .run = [&host] { askToMendEdges(canvasOf(host.currentView())); },
             .enabled = isGruntz},
            {.id = "gruntz.calcCowId",
             .text = tr("Refresh IDs (&CalcCowID)"),
             .mode = Mode::Editing,
             .run = [&host] { calcCowIdOfSelected(canvasOf(host.currentView())); }},
            {.id = "gruntz.custom",
             .text = tr("Copy to the Game's C&ustom Folder"),
             .keys = {Qt::CTRL | Qt::Key_E},
             .mode = Mode::Editing,
             .run = [this,
                     &host] { installed_.copyToCustom(host.currentView().document(), host.dialogParent()); }},
            {.id = "gruntz.archive",
             .text = tr("Use the Game's &Art…"),
             .mode = Mode::Editing,
             .run = [this, &host] { installed_.askForArchive(host.dialogParent()); }},
            {.id = "gruntz.ownArt",
             .text = tr("Use &Mazewright's Art"),
             .mode = Mode::Editing,
             .run = [this] { installed_.forgetArchive(); },
             .enabled = [this] { return installed_.hasArchive(); }}};
    }

    std::vector<GamePath> paths() const override { return InstalledGame::paths(); }

    std::vector<KeyHelp> keyHelp() const override {
        return {{tr("Double-click, Enter"), tr("Edit the selected objects")},
                {tr("Arrows, Shift+arrows"), tr("Nudge objects by a pixel, by a tile")},
                {tr("Ctrl while dragging"), tr("Move objects by pixels")},
                {tr("Alt+click"), tr("Select the object underneath")},
                {tr("Right-click"), tr("In play: walk there, or attack")},
                {tr("T, Y"), tr("In play: use the tool, use the toy")},
                {tr("Tab"), tr("In play: select the next grunt")},
                {tr("Arrows, Space"), tr("In play: pan, pause")}};
    }

private:
    /// Made on first use, since its tables take a moment.
    ObjectBox& box() {
        if (!box_) {
            inks_ = makeTerrainInks();
            box_.emplace(tools()).takeInk(inks_.front());
        }
        return *box_;
    }

    void addPalettes(EditorWidgets& widgets, MapCanvas& canvas, const std::shared_ptr<const MapArt>& art) {
        auto* const tiles =
            new TilePalette(box(), art, terrainEntries(inks_, art, canvas.level().mainPlane()));
        auto* const objects = new ObjectPalette(box(), art, canvas.document());
        for (Palette* const palette : std::array<Palette*, 2>{tiles, objects}) {
            QObject::connect(palette, &Palette::chosen, &canvas, qOverload<>(&QWidget::setFocus));
            QObject::connect(&canvas, &TileCanvas::looksChanged, palette, qOverload<>(&QWidget::update));
        }
        QObject::connect(&box(), &ToolBox::taken, tiles, [this, tiles, objects] {
            if (box().holds(placeToolId)) {
                TabbedPanel::bringForward(objects);
            } else if (box().tool().info().usesInk) {
                TabbedPanel::bringForward(tiles);
            }
        });
        widgets.tabs.push_back({Panel::Palette, tr("Tiles"), tiles});
        widgets.tabs.push_back({Panel::Palette, tr("Objects"), objects});
    }

    Preferences& preferences_;
    std::shared_ptr<GameArt> art_ = std::make_shared<GameArt>();
    InstalledGame installed_;
    TerrainInks inks_;
    std::optional<ObjectBox> box_;
};

} // namespace

std::unique_ptr<GameUi> createUi(Preferences& preferences) {
    return std::make_unique<Ui>(preferences);
}

} // namespace editor::gruntz
