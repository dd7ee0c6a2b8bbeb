#include "editor/shell/hand_over.h"
#include "tests/editor/designer.h"

#include <QDialog>
#include <QProcess>

using namespace testing;

namespace {

/// At an editor that receives levels, as the real one does.
struct Receiver : Designer {
    Receiver() {
        QObject::connect(&handOver, &editor::HandOver::received, window.get(),
                         &editor::MainWindow::openInFront);
        writeInto(folder, "Größe 迷路.asx", levelText("P.k"));
    }

    /// Starts the real program, as a double click does.
    std::unique_ptr<QProcess> start(const QStringList& arguments) const {
        auto process = std::make_unique<QProcess>();
        process->setWorkingDirectory(folder.path());
        process->start(QCoreApplication::applicationDirPath() + "/mazewright", arguments);
        return process;
    }

    qsizetype tabs() const { return window->workspace().pages().size(); }

    editor::HandOver handOver;
};

bool ends(const QProcess& process) {
    return QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 60'000) &&
           process.exitCode() == 0;
}

} // namespace

class HandOverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoubleClickedLevelOpensInTheRunningEditor() {
        const Receiver me;
        QVERIFY(ends(*me.start({"Größe 迷路.asx"})));
        AWAIT_EQUAL(me.tabs(), 1);
        COMPARE_TEXT(me.grid(), "P.k");
        QCOMPARE(me.document().fileName(), "Größe 迷路.asx");
    }

    void itWaitsForADialogToClose() {
        const Receiver me;
        QDialog dialog(me.window.get());
        dialog.open();
        QVERIFY(ends(*me.start({"Größe 迷路.asx"})));
        QCoreApplication::processEvents();
        QCOMPARE(me.tabs(), 0);
        dialog.close();
        AWAIT_EQUAL(me.tabs(), 1);
    }

    void anExportIsNeverHandedOver() {
        const Receiver me;
        QVERIFY(ends(*me.start({"--export-image", "level.png", "Größe 迷路.asx"})));
        QVERIFY(QFile::exists(me.folder.filePath("level.png")));
        QCOMPARE(me.tabs(), 0);
    }

    void theFirstEditorKeepsItsLevels() {
        editor::HandOver alone;
        QVERIFY(!alone.giveToRunningEditor({"level.asx"}));
    }
};

MAZE_SUITE(HandOverTest)
#include "hand_over_test.moc"
