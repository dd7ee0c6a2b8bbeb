#include "editor/shell/samples.h"
#include "libmaze/core/random.h"
#include "tests/editor/designer.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>

using namespace testing;

namespace {

/// Someone who clicks and types anything.
class Monkey : public Designer {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed), answers_(seed) {
        // Whatever dialog comes up is answered at random, or it would wait for ever.
        QObject::connect(&answerTimer_, &QTimer::timeout, window.get(), [this] { answer(); });
        answerTimer_.start(20);
    }

    void act() {
        switch (below(12)) {
        case 0:
        case 1:
        case 2: runCommand(); break;
        case 3:
        case 4: usePanel(); break;
        case 5:
            press(pick(QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return,
                             Qt::Key_Escape, Qt::Key_Delete, Qt::Key_T, Qt::Key_Y, Qt::Key_1}));
            break;
        case 6: press(Qt::CTRL | (below(3) == 0 ? Qt::Key_Y : Qt::Key_Z)); break;
        default: useBoard();
        }
        for (int ticks = below(100); ticks > 0 && page().playPane() != nullptr; --ticks) {
            page().playPane()->session().stepOnce();
        }
        if (below(page().playPane() != nullptr ? 15 : 80) == 0) {
            window->commands()["play.toggle"]->trigger();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window->activateWindow();
        QCoreApplication::processEvents();
    }

private:
    int below(qsizetype limit) {
        return static_cast<int>(random_.below(static_cast<std::uint64_t>(std::max<qsizetype>(1, limit))));
    }
    template <typename T>
    T pick(const QList<T>& list) {
        return list.value(below(list.size()));
    }
    QPoint somewhereIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    void answer() {
        if (QWidget* const popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            // Nothing is to be read from or written to the real disk.
            const bool mayAccept = !dialog->inherits("QFileDialog") && !dialog->inherits("QMessageBox");
            dialog->done(mayAccept && answers_.oneIn(2) ? QDialog::Accepted : QDialog::Rejected);
        }
    }

    void runCommand() {
        QList<QAction*> actions;
        for (const auto& entry : window->commands().entries()) {
            const std::string& id = entry.command.id;
            if (entry.action->isEnabled() && !id.starts_with("file.") && !id.starts_with("help.") &&
                !id.starts_with("theme.") && id != "edit.preferences" && id != "challenge.fromQuestions") {
                actions << entry.action;
            }
        }
        pick(actions)->trigger();
    }

    void useBoard() {
        QWidget* const board = page().board() != nullptr ? page().board() : static_cast<QWidget*>(&page());
        const auto point = [&] {
            return board->mapTo(window.get(), (somewhereIn(*board) + somewhereIn(*board)) / 2);
        };
        const Qt::MouseButton button = below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
        const Qt::KeyboardModifiers modifiers = pick(
            QList{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
        const QPoint from = point();
        const QPoint to = below(2) == 0 ? from : point();
        QTest::mouseMove(window->windowHandle(), from);
        QTest::mousePress(window->windowHandle(), button, modifiers, from);
        QTest::mouseMove(window->windowHandle(), to);
        if (below(10) == 0) {
            runCommand();
        }
        QTest::mouseRelease(window->windowHandle(), button, modifiers, to);
    }

    void usePanel() {
        QList<QWidget*> widgets = window->findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            const bool isControl = widget->inherits("QAbstractItemView") || widget->inherits("QLineEdit") ||
                                   widget->inherits("QComboBox") || widget->inherits("QCheckBox") ||
                                   widget->inherits("QSlider");
            return !isControl || !widget->isVisible() || !widget->isEnabled();
        });
        QWidget* const widget = pick(widgets);
        if (auto* const line = qobject_cast<QLineEdit*>(widget)) {
            line->setFocus(Qt::TabFocusReason);
            type(pick(QStringList{"0\r", "7\r", "12\r", "-1\r", "3,4\r", "a: <b>\r", "\b\r"}));
        } else if (qobject_cast<QComboBox*>(widget) != nullptr) {
            QTest::keyClick(widget, below(2) == 0 ? Qt::Key_Down : Qt::Key_End);
        } else if (widget != nullptr) {
            click(widget, somewhereIn(*widget));
        }
    }

    maze::Random random_;
    /// Apart, since a timer decides when it is drawn from.
    maze::Random answers_;
    QTimer answerTimer_;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whateverIsDoneCanBeUndoneAndDoneAgain() {
        const int steps = qEnvironmentVariableIsSet("MAZEWRIGHT_RANDOM_STEPS")
                              ? qEnvironmentVariableIntValue("MAZEWRIGHT_RANDOM_STEPS")
                              : 400;
        Monkey monkey(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MAZEWRIGHT_RANDOM_SEED")));
        editor::Workspace& workspace = monkey.window->workspace();
        std::map<editor::Document*, maze::FileSet> originals;
        for (const QString& sample : editor::sampleResources()) {
            if (sample.contains(u"/1-") || sample.contains(u"/3-")) {
                workspace.openSample(sample);
                originals[&monkey.document()] = monkey.document().level().files();
            }
        }
        for (int step = 0; step < steps; ++step) {
            if (step % 40 == 0) {
                workspace.setCurrentIndex(step / 40 % workspace.count());
            }
            monkey.act();
        }
        int edits = 0;
        for (editor::LevelPage* const page : workspace.pages()) {
            page->stopPlaying();
            editor::Document& document = page->document();
            const maze::FileSet edited = document.level().files();
            const int index = document.undoStack().index();
            edits += index;
            QVERIFY(document.level().game().read(edited).value()->files() == edited);
            document.undoStack().setIndex(0);
            QVERIFY(document.level().files() == originals.at(&document));
            document.undoStack().setIndex(index);
            QVERIFY(document.level().files() == edited);
        }
        QVERIFY(edits > 0);
    }
};

MAZE_SUITE(RandomUseTest)
#include "random_use_test.moc"
