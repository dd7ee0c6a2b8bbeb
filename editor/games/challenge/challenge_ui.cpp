#include "editor/games/challenge/challenge_ui.h"

#include "editor/art/icons.h"
#include "editor/canvas/minimap.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document_checks.h"
#include "editor/games/challenge/maze_palette.h"
#include "editor/games/challenge/tools/add_rooms_tool.h"
#include "editor/games/challenge/tools/brush_tool.h"
#include "editor/games/challenge/tools/place_rooms_tool.h"
#include "editor/games/challenge/tools/select_and_join_tool.h"
#include "editor/games/challenge/value_editors.h"
#include "editor/games/challenge/walk_view.h"
#include "libmaze/challenge/edit/transfer.h"
#include "libmaze/challenge/game.h"
#include "libmaze/games.h"

#include "editor/games/challenge/pupil_view.h"
#include "editor/games/challenge/questions/handout.h"
#include "editor/games/challenge/questions/new_maze_dialog.h"
#include "editor/games/challenge/questions/print_dialog.h"
#include "editor/games/challenge/wall_picture.h"
#include <QAction>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace editor::challenge {
namespace {

constexpr const char* dataKey = "challenge/data";

MazeCanvas& canvasOf(EditView& view) {
    return static_cast<MazeCanvas&>(view);
}

class Ui final : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(editor::challenge::Ui)

public:
    explicit Ui(Preferences& preferences) : preferences_(preferences) {}

    const maze::Game& game() const override { return maze::challenge::game(); }

    QImage render(const maze::Level& level, int tilePixels) override {
        // A room needs the space of several tiles to show what is in it.
        const Maze& maze = Level::of(level).maze();
        const int cellPixels = 4 * tilePixels;
        const maze::Size size = maze.bounds().size;
        constexpr double mostPixels = 1e8;
        return 1.0 * size.width * size.height * cellPixels * cellPixels > mostPixels
                   ? QImage()
                   : MapPainter::render(*art_, maze, maze.bounds(), cellPixels, Qt::white);
    }

    QImage thumbnail(const maze::Level& level, QSize room) override {
        const Maze& maze = Level::of(level).maze();
        const maze::Area cells = maze.bounds().including(maze.bounds().origin);
        return MapPainter::render(
            *art_, maze, cells,
            std::max(1, std::min(room.width() / cells.size.width, room.height() / cells.size.height)),
            Qt::transparent);
    }

    QIcon picture(const std::string& name) override {
        return lazyIcon([art = art_, name](int pixels) { return art->picture(name, pixels, nullptr); });
    }

    QIcon emblem() override { return picture("challenger-wizard"); }

    QString newLevelCaveat() const override {
        return tr(
            "A maze made from nothing plays here, but expect it not to run in the real program until you "
            "transfer it onto one of that program's own mazes. None of this has been tried there.");
    }

    EditorWidgets createEditor(Document& document) override {
        const Level& level = Level::of(document.level());
        if (givePreferredData(level)) {
            document.checks().checkAgain();
        }
        auto* const canvas = new MazeCanvas(document, std::make_unique<BrushBox>(tools()), art_);
        FieldServices fields{[art = art_, &level](const std::string& name) {
            return lazyIcon(
                [art, &level, name](int pixels) { return art->picture(name, pixels, level.data()); });
        }};
        fields.createEditor = [&document](const maze::Field& field, FieldEditor::Setter set,
                                          QWidget* parent) {
            return createValueEditor(document, field, std::move(set), parent);
        };
        fields.illustrate = [&document, art = art_](const maze::FieldGroup& group) -> QWidget* {
            const auto wall = std::ranges::find(maze::allDirections, group.id, [](maze::Direction each) {
                return maze::challenge::wordOf(each);
            });
            return wall != maze::allDirections.end() ? new WallPicture(document, *wall, art) : nullptr;
        };
        QuestionTable* const questions = makeQuestionTable(*canvas);
        return {canvas,
                {{Panel::Palette, tr("Palette"), new MazePalette(*canvas, art_)},
                 {Panel::Minimap, tr("Minimap"), new Minimap(*canvas)},
                 {Panel::Problems, tr("Questions"), questions,
                  [questions] { return questions->model().refusal(); }}},
                fields};
    }

    PlayView* createPlayView(PlaySession& session, const Document& document) override {
        const Level& level = Level::of(document.level());
        if (!session.isForPlayer()) {
            return new WalkView(session, art_, level.data());
        }
        givePreferredData(level);
        return new PupilView(session, art_, level.data());
    }

    maze::Result<QByteArray> sheetOf(const maze::Level& level, const QString& title) override {
        const Level& maze = Level::of(level);
        return Handout{titleFromFileName(title), maze.solve({})}.pdfOf(maze, *art_);
    }

    Tools tools() const override {
        Tools all;
        all.push_back(std::make_unique<SelectAndJoinTool>());
        all.push_back(std::make_unique<AddRoomsTool>());
        all.push_back(std::make_unique<BrushTool>());
        all.push_back(std::make_unique<PlaceRoomsTool>());
        return all;
    }

    std::vector<Command> commands(CommandHost& host) override {
        const auto transferCurrent = [this, &host] {
            const Level& current = Level::of(host.currentView().document().level());
            host.openUnsaved(transferOnto(host.dialogParent(), current));
        };
        return {
            {.id = "challenge.fromQuestions",
             .text = tr("New Maze from Quest&ions…"),
             .icon = "room",
             .run = [this, &host] { host.openUnsaved(askForQuestions(host)); },
             .menu = Menu::File,
             .isOnStartPage = true},
            {.id = "challenge.fromExisting",
             .text = tr("New from &Existing Maze…"),
             .run = [this, &host] { host.openUnsaved(copyExisting(host.dialogParent())); },
             .menu = Menu::File},
            {.id = "challenge.transfer",
             .text = tr("&Transfer onto a Template…"),
             .mode = Mode::Editing,
             .run = transferCurrent,
             .menu = Menu::File},
            {.id = "challenge.print",
             .text = tr("&Print or Export as PDF…"),
             .mode = Mode::Editing,
             .run = [this, &host] { askToPrint(host.dialogParent(), host.currentView().document(), *art_); },
             .menu = Menu::File},
            {.id = "challenge.duplicate",
             .text = tr("D&uplicate Rooms"),
             .keys = {Qt::CTRL | Qt::Key_D},
             .mode = Mode::Editing,
             .run = [&host] { canvasOf(host.currentView()).duplicate(); },
             .enabled = [&host] { return host.currentView().hasSelection(); },
             .menu = Menu::Edit},
            {.id = "challenge.arrange",
             .text = tr("&Arrange Rooms by Their Passages"),
             .icon = "arrange",
             .mode = Mode::Editing,
             .run = [&host] { canvasOf(host.currentView()).rearrange(); }},
            {.id = "challenge.data",
             .text = tr("Choose the &Data Folder…"),
             .mode = Mode::Editing,
             .run = [this, &host] { askForData(canvasOf(host.currentView())); }}};
    }

    std::vector<GamePath> paths() const override {
        return {{dataKey, tr("Challenge Maze art"), tr("The Data folder, for mazes opened from now on")}};
    }

    std::vector<KeyHelp> keyHelp() const override {
        return {{tr("Drag out of a wall"), tr("Make a row of rooms, or join two")},
                {tr("Double-click"), tr("Add a room by itself")},
                {tr("Arrows"), tr("In play: go ahead, right, back or left")},
                {tr("F8"), tr("In play: open the room's web page")}};
    }

private:
    /// Null if the preferences name none.
    std::shared_ptr<const DataFolder> preferredData() const {
        const QString root = preferences_.gamePath(dataKey);
        return root.isEmpty() ? nullptr : std::make_shared<const DataFolder>(toPath(root));
    }

    /// To a maze that has found none by itself. False if that changes nothing.
    bool givePreferredData(const Level& level) const {
        const auto data = level.data() == nullptr || level.data()->isEmpty() ? preferredData() : nullptr;
        if (data) {
            level.setData(data);
        }
        return data != nullptr;
    }

    static QuestionTable* makeQuestionTable(MazeCanvas& canvas) {
        auto* const table = new QuestionTable(canvas.document());
        QObject::connect(table, &QuestionTable::roomChosen, &canvas, [&canvas](std::size_t room) {
            canvas.selectObject(room);
            canvas.showPlace({0, {}, {}, room});
        });
        table->addButton(tr("New Maze…"), [&canvas] {
            canvas.window()->findChild<QAction*>(QStringLiteral("challenge.fromQuestions"))->trigger();
        });
        return table;
    }

    std::unique_ptr<maze::Level> askForQuestions(CommandHost& host) const {
        const Document* const document = host.currentDocument();
        const auto* const current =
            document != nullptr ? dynamic_cast<const Level*>(&document->level()) : nullptr;
        NewMazeDialog dialog(current != nullptr ? &current->maze() : nullptr, preferredData(), art_,
                             host.dialogParent());
        return dialog.exec() == QDialog::Accepted ? dialog.level() : nullptr;
    }

    void askForData(MazeCanvas& canvas) {
        const QString root = QFileDialog::getExistingDirectory(
            &canvas, tr("Find the Data Folder Beside Challenge Maze.exe"), preferences_.gamePath(dataKey));
        if (root.isEmpty()) {
            return;
        }
        const auto data = std::make_shared<const DataFolder>(toPath(root));
        if (data->isEmpty()) {
            showError(
                &canvas, tr("That is not a Data folder."),
                tr("%1 holds no folder such as Rooms or Challengers.").arg(QDir::toNativeSeparators(root)));
            return;
        }
        preferences_.setGamePath(dataKey, root);
        canvas.level().setData(data);
        canvas.document().checks().checkAgain();
        canvas.document().select(canvas.document().selection());
    }

    std::unique_ptr<maze::Level> askForMaze(QWidget* parent, const QString& title) const {
        const QString folder =
            QFileDialog::getExistingDirectory(parent, title, preferences_.gamePath(dataKey));
        auto level = folder.isEmpty() ? nullptr : maze::openLevel(toPath(folder));
        if (!level) {
            showError(parent, tr("The maze could not be opened."), toQString(level.error().describe()));
        }
        return level ? std::move(*level) : nullptr;
    }

    /// The new maze keeps the Data folder of the one that it came from.
    static std::unique_ptr<maze::Level> withMaze(std::unique_ptr<maze::Level> level, const Maze& maze) {
        static_cast<void>(Level::of(*level).edit([&](Maze& edited) {
            edited = maze;
            return maze::Result<void>();
        }));
        return level;
    }

    std::unique_ptr<maze::Level> copyExisting(QWidget* parent) const {
        auto original = askForMaze(parent, tr("Choose the Maze to Copy"));
        if (!original) {
            return nullptr;
        }
        const Maze copy = withoutLogs(Level::of(*original).maze());
        return withMaze(std::move(original), copy);
    }

    std::unique_ptr<maze::Level> transferOnto(QWidget* parent, const Level& ours) const {
        auto pattern = askForMaze(parent, tr("Choose a Maze of the Real Program as the Template"));
        if (!pattern) {
            return nullptr;
        }
        const auto done = transfer(ours.maze(), Level::of(*pattern).maze());
        if (!done) {
            showError(parent, tr("The maze was not transferred."), toQString(done.error().cause));
            return nullptr;
        }
        return confirm(parent, *done) ? withMaze(std::move(pattern), done->maze) : nullptr;
    }

    static bool confirm(QWidget* parent, const maze::challenge::Transfer& done) {
        QStringList lines{done.leftOut.empty() ? tr("Every value found its line.")
                                               : tr("These found no line:")};
        std::ranges::transform(done.leftOut, std::back_inserter(lines),
                               [](const maze::Text& text) { return "• " + toQString(text); });
        lines << QString()
              << tr("We only assume how answers, formulas, cutscenes, passages to add and a secret's "
                    "challenges are written, so yours may still be wrong for the real program.");
        lines << (done.examples.empty() ? tr("The template has none to compare with.")
                                        : tr("Compare them with the template's own:"));
        std::ranges::transform(done.examples, std::back_inserter(lines),
                               [](const maze::Text& text) { return "• " + toQString(text); });
        QDialog dialog(parent);
        dialog.setWindowTitle(tr("Transfer onto a Template"));
        auto* const report = new QPlainTextEdit(lines.join(u'\n'));
        report->setReadOnly(true);
        report->setAccessibleName(dialog.windowTitle());
        auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        auto* const layout = new QVBoxLayout(&dialog);
        layout->addWidget(plainLabel(tr("The result opens as a new maze. Neither of the two is changed.")));
        layout->addWidget(report);
        layout->addWidget(buttons);
        dialog.resize(600, 380);
        return dialog.exec() == QDialog::Accepted;
    }

    Preferences& preferences_;
    std::shared_ptr<MazeArt> art_ = std::make_shared<MazeArt>();
};

} // namespace

std::unique_ptr<GameUi> createUi(Preferences& preferences) {
    return std::make_unique<Ui>(preferences);
}

} // namespace editor::challenge
