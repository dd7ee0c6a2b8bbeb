#include "tests/editor/victim.h"

#include "libmaze/core/saving.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"
#include "tests/support/challenge.h"
#include "tests/support/gruntz.h"

#include <QTextStream>

namespace testing {

int runVictim(const QString& folder) {
    const Designer me;
    editor::Workspace& workspace = me.window->workspace();
    const auto open = [&](const char* name, const maze::Level& level) {
        const QString path = folder + u'/' + name;
        workspace.open(maze::saveLevel(level, path.toStdString()) ? path : QString());
        me.moveTo({0, 0});
    };
    open("level.asx", *maze::readLevel(levelText("P. ")).value());
    me.click({2, 0});
    open("map.wwd", maze::gruntz::Level(Map()));
    me.drag({1, 1}, {5, 1});
    open("Maze", Example().level);
    me.click({1, -1});
    me.press(Qt::Key_Delete);
    open("clean.asx", *maze::readLevel(levelText("P.")).value());
    me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_N); }, {[&] { me.press(Qt::Key_Return); }});
    me.click({3, 3});
    for (int index = 0; const editor::LevelPage* const page : workspace.pages()) {
        if (!maze::writeFile((folder + u'/' + QString::number(index++)).toStdString(),
                             maze::jsonFormOf(page->document().level()))) {
            return 1;
        }
    }
    if (!QTest::qWaitFor([&] { return workspace.recovery().isIdle(); }, 60'000)) {
        return 1;
    }
    QTextStream(stdout) << "ready" << Qt::endl;
    return QCoreApplication::exec();
}

} // namespace testing
