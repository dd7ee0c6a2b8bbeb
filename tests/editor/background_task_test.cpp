#include "editor/common/background_task.h"
#include "tests/support/suite.h"

#include <QTest>

#include <thread>

using editor::BackgroundTask;

namespace {

/// Work that goes on until it is asked to stop.
QString endless(BackgroundTask::Control& control) {
    while (!control.stopToken().stop_requested()) {
        std::this_thread::yield();
    }
    return "stopped";
}

auto returning(const char* word) {
    return [word](BackgroundTask::Control&) { return QString(word); };
}

struct Listener {
    QStringList heard;
    std::function<void(const QString&)> note = [this](const QString& word) { heard << word; };
    BackgroundTask task;
};

} // namespace

class BackgroundTaskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workRunsInAnotherThreadAndDoneInThisOne() {
        const std::thread::id own = std::this_thread::get_id();
        std::thread::id worker;
        std::thread::id receiver;
        BackgroundTask task;
        task.start([](BackgroundTask::Control&) { return std::this_thread::get_id(); },
                   [&](std::thread::id id) {
                       worker = id;
                       receiver = std::this_thread::get_id();
                   });
        QTRY_VERIFY(!task.isBusy());
        QVERIFY(worker != own);
        QVERIFY(receiver == own);
    }

    void aNewJobTakesThePlaceOfEarlierOnes() {
        Listener me;
        me.task.start(endless, me.note);
        me.task.start(returning("second"), me.note);
        me.task.start(returning("third"), me.note);
        QTRY_COMPARE(me.heard, QStringList{"third"});
    }

    void queuedJobsAndTheirReportsKeepTheirOrder() {
        Listener me;
        me.task.enqueue(
            [&me](BackgroundTask::Control& control) {
                control.report([&me] { me.note("news"); });
                return QString("first");
            },
            me.note);
        me.task.enqueue(returning("second"), me.note);
        me.task.finish();
        QCOMPARE(me.heard.join(u' '), "news first second");
    }

    void aJobThatIsAskedToStopStillDelivers() {
        Listener me;
        me.task.start(endless, me.note);
        me.task.requestStop();
        QTRY_COMPARE(me.heard, QStringList{"stopped"});
    }

    void nothingIsHeardOfACancelledJob() {
        Listener me;
        me.task.start(
            [&me](BackgroundTask::Control& control) {
                control.report([&me] { me.note("news"); });
                return endless(control);
            },
            me.note);
        me.task.cancel();
        QVERIFY(!me.task.isBusy());
        me.task.finish();
        QCOMPARE(me.heard, QStringList());
    }
};

MAZE_SUITE(BackgroundTaskTest)
#include "background_task_test.moc"
