#include "editor/games/mcminos/mcminos_ui.h"

#include "editor/art/icons.h"
#include "editor/canvas/minimap.h"
#include "editor/canvas/tile_canvas.h"
#include "editor/canvas/tools/tile_tools.h"
#include "editor/games/mcminos/level_art.h"
#include "editor/games/mcminos/run_view.h"
#include "editor/games/mcminos/sets/level_set_panel.h"
#include "editor/games/mcminos/sets/set_dialogs.h"
#include "editor/panels/tile_palette.h"
#include "libmaze/mcminos/edit/placement.h"
#include "libmaze/mcminos/game.h"
#include "libmaze/mcminos/sets/release.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace editor::mcminos {
namespace {

class Ui final : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(editor::mcminos::Ui)

public:
    explicit Ui(Preferences& preferences) : preferences_(preferences), realGame_(preferences) {}

    const maze::Game& game() const override { return maze::mcminos::game(); }

    QImage render(const maze::Level& level, int tilePixels) override {
        const Level& mine = Level::of(level);
        return LevelArt(art_, mine)
            .render(mine.planes(), mine.source().plane().tiles.cells(), tilePixels, Quality::Sharp);
    }

    QIcon emblem() override { return picture("player"); }

    QIcon picture(const std::string& name) override {
        return lazyIcon([art = art_, name](int pixels) {
            return art->sprites().image(name, pixels).copy(0, 0, pixels, pixels);
        });
    }

    EditorWidgets createEditor(Document& document) override {
        const auto art = std::make_shared<LevelArt>(art_, Level::of(document.level()));
        auto* const canvas = new TileCanvas(document, paintBox_, art, preferences_);
        auto* const palette = new TilePalette(paintBox_, art);
        QObject::connect(palette, &Palette::chosen, canvas, qOverload<>(&QWidget::setFocus));
        return {
            canvas,
            {{Panel::Palette, tr("Palette"), palette}, {Panel::Minimap, tr("Minimap"), new Minimap(*canvas)}},
            {[this](const std::string& name) { return picture(name); }}};
    }

    PlayView* createPlayView(PlaySession& session, const Document& document) override {
        return new RunView(
            session, art_,
            storyOf(Level::of(document.level()), QFileInfo(document.fileName()).completeBaseName()));
    }

    SetPanel* createSetPanel(const SetPanelHost& host) override {
        return new LevelSetPanel(*this, host, realGame_);
    }

    Tools tools() const override { return tileTools(); }

    std::vector<Command> commands(CommandHost& host) override {
        return {{.id = "level.peas",
                 .text = tr("Fill Reachable Floor with &Peas"),
                 .icon = "peas",
                 .keys = {Qt::CTRL | Qt::Key_E},
                 .mode = Mode::Editing,
                 .run = [&host] { fillWithPeas(host.currentView().document()); }},
                {.id = "mcminos.newSet",
                 .text = tr("New McMinos Level Se&t…"),
                 .run = [&host] { askNewSet(host); },
                 .menu = Menu::File},
                {.id = "mcminos.realGame",
                 .text = tr("Play in the Real Ga&me"),
                 .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_F5},
                 .mode = Mode::Editing,
                 .run =
                     [this, &host] {
                         realGame_.play(filesForGame(Level::of(host.currentView().document().level())),
                                        host.dialogParent());
                     },
                 .menu = Menu::Play}};
    }

    std::vector<GamePath> paths() const override { return {RealGame::jarPath()}; }

    ReachLegend reachLegend() const override {
        return {.text = tr("Green can be reached as it is. Yellow with a lock needs a key, "
                           "and pink with a spark needs explosives."),
                .looks = {{.color = QColor(90, 220, 120)},
                          {.color = QColor(255, 214, 64), .badge = "unlock"},
                          {.color = QColor(255, 110, 200), .badge = "blast"}}};
    }

    std::vector<KeyHelp> keyHelp() const override {
        return {{tr("Arrows, W A S D"), tr("Move; with Shift, hold a direction while paused")},
                {tr("Click"), tr("Walk there, or push the rock beside him")},
                {tr("Double-click"), tr("Use a key on a door up to two cells away")},
                {tr("1 to 7"), tr("Chocolate, key, bomb, dynamite, mine, umbrella, medicine")},
                {tr("Space, Enter, Q"), tr("Pause and choose a tool; use the chosen one")},
                {tr("T, M"), tr("Game menu")},
                {tr("+, -"), tr("Zoom")},
                {tr("<, >"), tr("Size of the toolbox")},
                {tr("9"), tr("Copy a screenshot")},
                {tr("0"), tr("Hide or show the toolbox")}};
    }

private:
    static void fillWithPeas(Document& document) {
        const maze::mcminos::Source& source = Level::of(document.level()).source();
        std::vector<maze::CellEdit> edits = peasForWalkableFloor(source);
        if (const Selection& selection = document.selection(); !selection.empty()) {
            std::erase_if(edits, [&](maze::CellEdit edit) { return !selection.contains(edit.cell); });
        }
        if (edits.empty()) {
            Q_EMIT document.messagePosted(source.playerStart()
                                              ? tr("There is no bare floor that McMinos can reach.")
                                              : tr("Place McMinos first: peas go where he can walk."));
        }
        document.apply({tr("Fill with Peas"), [&](maze::Level& level) {
                            return level.capability<maze::TileMap>()->paint(0, edits);
                        }});
    }

    const Preferences& preferences_;
    RealGame realGame_;
    std::shared_ptr<BoardArt> art_ = std::make_shared<BoardArt>();
    PaintBox paintBox_{tools(), maze::mcminos::tileSet()};
};

} // namespace

std::unique_ptr<GameUi> createUi(Preferences& preferences) {
    return std::make_unique<Ui>(preferences);
}

} // namespace editor::mcminos
