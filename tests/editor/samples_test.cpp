#include "editor/shell/samples.h"
#include "libmaze/core/json.h"
#include "libmaze/core/wins.h"
#include "tests/editor/designer.h"

#include <QAction>

using namespace testing;

class SamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachOpensWithItsWin_data() {
        QTest::addColumn<QString>("sample");
        for (const QString& sample : editor::sampleResources()) {
            QTest::newRow(qPrintable(sample)) << sample;
        }
    }

    void eachOpensWithItsWin() {
        QFETCH(const QString, sample);
        QVERIFY(editor::readSample(sample).has_value());
        const Designer me;
        me.window->workspace().openSample(sample);
        AWAIT(Designer::visibleText(*me.window).contains(u"Winnable: verified"));
        QVERIFY(!me.document().isModified());
        QVERIFY(me.window->commands()["play.watchWin"]->isEnabled());
    }

    void theWinOfACardCanBeWatched() {
        const Designer me;
        me.clickButton("First bites");
        AWAIT(Designer::visibleText(*me.window).contains(u"Winnable: verified"));
        me.window->commands()["play.watchWin"]->trigger();
        AWAIT(me.page().playPane() != nullptr);
        const maze::Json peas = me.snapshot()["peasLeft"];
        AWAIT(me.snapshot()["peasLeft"] < peas);
    }

    void savingTheCopyStoresTheWinBesideIt() {
        const Designer me;
        me.window->workspace().openSample(":/samples/gruntz/1-Megaphones.wwd");
        const QString copy = me.folder.filePath("mine.wwd");
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_S); }, {[&] { me.type(copy + u'\r'); }}));
        AWAIT(maze::hasWinBeside(copy.toStdString()));
    }
};

MAZE_SUITE(SamplesTest)
#include "samples_test.moc"
