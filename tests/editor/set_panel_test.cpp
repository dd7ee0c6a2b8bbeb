#include "tests/editor/designer.h"

#include <QApplication>
#include <QListWidget>
#include <QTreeWidget>

using namespace testing;

namespace {

/// Has a set open, of which any step to the right wins each level.
struct Curator : Designer {
    /// `more` is there before the set opens, which would otherwise be read again at some later moment.
    explicit Curator(const maze::FileSet& more = {}) {
        QDir(folder.path()).mkpath("easy");
        for (const char* const name : {"easy/one.asx", "easy/two.asx", "easy/spare.asx"}) {
            writeInto(folder, name, levelText("P."));
        }
        writeInto(folder, "easy/info", "name: Easy\nend: <b>Well done\n");
        for (const auto& [name, bytes] : more) {
            writeInto(folder, QString::fromStdString(name), bytes);
        }
        window->workspace().open(writeInto(folder, "list", "; Mine\neasy/one ; first\neasy/two\n"));
        QCoreApplication::processEvents();
    }

    QTreeWidget& tree() const { return *find<QTreeWidget>("levelSet"); }
    void pick(int level) const {
        QTreeWidgetItem* const category = tree().topLevelItem(0);
        click(tree().viewport(),
              tree().visualItemRect(level < 0 ? category : category->child(level)).center());
    }
    std::string list() const { return contentsOf(folder.filePath("list")); }
};

} // namespace

class SetPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void levelsAreAddedRenamedMovedAndRemovedWithUndo() {
        const Curator me;
        me.pick(0);
        me.press(Qt::Key_Return);
        QCOMPARE(me.document().fileName(), "one.asx");
        me.pick(0);
        me.press(Qt::ALT | Qt::Key_Down);
        QVERIFY(me.inDialogs([&] { me.press(Qt::Key_F2); }, {[&] { me.type("uno\r"); }}));
        QVERIFY(me.document().fileName() == "uno.asx");
        QVERIFY(!me.document().isModified());
        QVERIFY(
            me.inDialogs([&] { me.clickButton("New Level in the Set…"); }, {[&] { me.type("three\r"); }}));
        QCOMPARE(me.document().fileName(), "three.asx");
        me.press(Qt::CTRL | Qt::Key_W);
        me.pick(0);
        me.press(Qt::Key_Delete);
        COMPARE_TEXT(me.list(), "; Mine\neasy/uno ; first\neasy/three\n");
        QVERIFY(QFile::exists(me.folder.filePath("easy/two.asx")));
        for (int step = 0; step < 4; ++step) {
            me.press(Qt::CTRL | Qt::Key_Z);
        }
        COMPARE_TEXT(me.list(), "; Mine\neasy/one ; first\neasy/two\n");
        QCOMPARE(me.document().fileName(), "one.asx");
    }

    void levelsAreDraggedWithinAndBetweenCategoriesAndDuplicated() {
        const Curator me;
        const auto drag = [&](QTreeWidgetItem* level, QTreeWidgetItem* below) {
            me.dragIn(me.tree().viewport(), me.tree().visualItemRect(level).center(),
                      me.tree().visualItemRect(below).center() + QPoint(0, 8));
        };
        const auto level = [&](int category, int row) {
            return me.tree().topLevelItem(category)->child(row);
        };
        drag(level(0, 0), level(0, 1));
        COMPARE_TEXT(me.list(), "; Mine\neasy/two\neasy/one ; first\n");
        me.press(Qt::CTRL | Qt::Key_D);
        COMPARE_TEXT(contentsOf(me.folder.filePath("easy/one_2.asx")), levelText("P."));

        QDir(me.folder.path()).mkpath("hard");
        writeInto(me.folder, "hard/last.asx", levelText("P."));
        writeInto(me.folder, "easy/one.asx.win.json", "{}");
        writeInto(me.folder, "list", "easy/one ; first\neasy/two\nhard/last");
        AWAIT_EQUAL(me.tree().topLevelItemCount(), 2);
        drag(level(0, 0), level(1, 0));
        COMPARE_TEXT(me.list().substr(0, 35), "easy/two\nhard/last\nhard/one ; first");
        QVERIFY(QFile::exists(me.folder.filePath("hard/one.asx.win.json")));
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.list(), "easy/one ; first\neasy/two\nhard/last");
        QVERIFY(QFile::exists(me.folder.filePath("easy/one.asx")) &&
                !QFile::exists(me.folder.filePath("hard/one.asx")));
    }

    void aSetIsMadeFromNothingRatedAndExported() {
        const Designer me;
        QVERIFY(me.inDialogs([&] { me.window->commands()["mcminos.newSet"]->trigger(); },
                             {[&] { me.type(me.folder.filePath("Mine") + u'\r'); }}));
        QVERIFY(me.inDialogs([&] { me.clickButton("New Level in the Set…"); },
                             {[&] { me.type("First: Steps!\t9\t7\r"); }}));
        QCOMPARE(me.document().fileName(), "first_steps.asx");
        COMPARE_TEXT(me.value("TITLE") + me.value("LWID") + me.value("LHI"), "First: Steps!97");

        writeInto(me.folder, "Mine/main/first_steps.asx.win.json", "{}");
        QDir(me.folder.path()).mkpath("game");
        QVERIFY(me.inDialogs(
            [&] { me.clickButton("Export for the Game…"); },
            {[&] { me.type(me.folder.filePath("game") + u'\r'); }, [&] { me.clickButton("OK"); }}));
        COMPARE_TEXT(contentsOf(me.folder.filePath("game/levels/list")), "main/first_steps\n");
        QCOMPARE(QDir(me.folder.filePath("game/levels/main")).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"first_steps.asx"});

        me.clickButton("How Hard Is the Set?");
        const QTreeWidgetItem* const row = me.window->findChild<QTreeWidget*>("setRating")->topLevelItem(0);
        AWAIT_EQUAL(row->text(2), "100 %");
        QVERIFY(row->text(6).contains("missing in German"));
    }

    void aCategorysInfoIsEdited() {
        const Curator me;
        me.pick(-1);
        QVERIFY(me.inDialogs([&] { me.press(Qt::Key_F2); }, {[&] { me.type("Gentle\r"); }}));
        COMPARE_TEXT(contentsOf(me.folder.filePath("easy/info")), "name: Gentle\nend: <b>Well done\n");
        QCOMPARE(me.tree().topLevelItem(0)->text(0), "Gentle");
    }

    void theWholeSetIsCheckedAndMended() {
        const Curator me(maze::FileSet{{"easy/two.asx", levelText("..")}});
        me.clickButton("Check the Whole Set");
        AWAIT(Designer::visibleText(*me.window).contains("Levels: 2, errors: 1"));
        auto* const problems = me.find<QListWidget>("setProblems");
        QVERIFY(problems->item(0)->text().startsWith("easy/two: "));
        me.click(problems->viewport(), problems->visualItemRect(problems->item(1)).center());
        me.clickButton("Add it to the list");
        QVERIFY(me.list().ends_with("easy/two\neasy/spare\n"));
    }

    void theSetsCheckRunsTheStoredWins() {
        const Curator me(maze::FileSet{{"easy/two.asx.win.json", R"({"ticks": 1})"}});
        me.clickButton("Check the Whole Set");
        AWAIT(Designer::visibleText(*me.window).contains("Levels: 2, errors: 1"));
        QVERIFY(me.find<QListWidget>("setProblems")->item(0)->text().contains("now fails at tick 1"));
    }

    void itIsPlayedThroughInOrder() {
        const Curator me;
        me.clickButton("Play Through from Here");
        const auto win = [&] {
            me.hold(Qt::Key_Right);
            for (int tick = 0; tick < 1000; ++tick) {
                me.page().playPane()->session().stepOnce();
            }
        };
        QCOMPARE(me.document().fileName(), "one.asx");
        win();
        AWAIT_EQUAL(me.document().fileName(), "two.asx");
        QCOMPARE(me.window->workspace().pages().size(), 1);
        QString closing;
        QTimer reader;
        connect(&reader, &QTimer::timeout, this, [&] {
            if (QWidget* const box = QApplication::activeModalWidget()) {
                closing = Designer::visibleText(*box);
                box->close();
            }
        });
        reader.start(50);
        win();
        AWAIT(closing.contains("<b>Well done"));
    }
};

MAZE_SUITE(SetPanelTest)
#include "set_panel_test.moc"
