#include "tests/editor/designer.h"

#include <QApplication>
#include <QListWidget>
#include <QTreeWidget>

using namespace testing;

namespace {

/// Has a set open, of which any step to the right wins each level.
struct Curator : Designer {
    Curator() {
        QDir(folder.path()).mkpath("easy");
        for (const char* const name : {"easy/one.asx", "easy/two.asx", "easy/spare.asx"}) {
            writeInto(folder, name, levelText("P."));
        }
        writeInto(folder, "easy/info", "name: Easy\nend: <b>Well done\n");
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

    void aCategorysInfoIsEdited() {
        const Curator me;
        me.pick(-1);
        QVERIFY(me.inDialogs([&] { me.press(Qt::Key_F2); }, {[&] { me.type("Gentle\r"); }}));
        COMPARE_TEXT(contentsOf(me.folder.filePath("easy/info")), "name: Gentle\nend: <b>Well done\n");
        QCOMPARE(me.tree().topLevelItem(0)->text(0), "Gentle");
    }

    void theWholeSetIsCheckedAndMended() {
        const Curator me;
        writeInto(me.folder, "easy/two.asx", levelText(".."));
        me.clickButton("Check the Whole Set");
        QTRY_VERIFY(Designer::visibleText(*me.window).contains("Levels: 2, errors: 1"));
        auto* const problems = me.find<QListWidget>("setProblems");
        QVERIFY(problems->item(0)->text().startsWith("easy/two: "));
        me.click(problems->viewport(), problems->visualItemRect(problems->item(1)).center());
        me.clickButton("Add it to the list");
        QVERIFY(me.list().ends_with("easy/two\neasy/spare\n"));
    }

    void theSetsCheckRunsTheStoredWins() {
        const Curator me;
        writeInto(me.folder, "easy/two.asx.win.json", R"({"ticks": 1})");
        me.clickButton("Check the Whole Set");
        QTRY_VERIFY(Designer::visibleText(*me.window).contains("Levels: 2, errors: 1"));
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
        QTRY_COMPARE(me.document().fileName(), "two.asx");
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
        QTRY_VERIFY(closing.contains("<b>Well done"));
    }
};

MAZE_SUITE(SetPanelTest)
#include "set_panel_test.moc"
