#include "tests/editor/designer.h"

#include "editor/common/paths.h"
#include "libmaze/core/json.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QWheelEvent>

namespace testing {

void waitUntilIdle() {
    // Checks and the like run in the background, and layouts then wait for the event loop.
    QCoreApplication::processEvents();
    const auto isBusy = [](const QWidget* widget) {
        const auto* const window = qobject_cast<const editor::MainWindow*>(widget);
        return window != nullptr && window->isBusy();
    };
    // Asked afresh each time, since events delete windows.
    while (std::ranges::any_of(QApplication::topLevelWidgets(), isBusy)) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
}

namespace {

void activate(QWidget& window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, patienceMs)) {
        qFatal("the window did not become active");
    }
    waitUntilIdle();
}

} // namespace

bool comesTrue(const std::function<bool()>& condition) {
    const bool hasCome = QTest::qWaitFor(condition, patienceMs);
    waitUntilIdle();
    return hasCome;
}

Designer::Designer(bool keepSettings) {
    if (!keepSettings) {
        QSettings().clear();
        QDir(editor::PrefabLibrary::folder()).removeRecursively();
        QDir(editor::userDataFolder() + "/slots").removeRecursively();
    }
    window = std::make_unique<editor::MainWindow>();
    window->start({});
    // Only once it is shown can it be larger than the screen that tests have.
    window->resize(1280, 720);
    activate(*window);
}

Designer::Designer(std::string_view grid, std::string_view header) : Designer() {
    open("level.asx", levelText(grid, header));
}

void Designer::open(const QString& name, std::string_view bytes) {
    window->workspace().open(writeInto(folder, name, bytes));
    waitUntilIdle();
}

maze::Json Designer::snapshot() const {
    return page().playPane()->session().simulation().snapshot();
}

QString Designer::visibleText(const QWidget& root) {
    QStringList texts;
    for (const QLabel* const label : root.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            texts << label->text();
        }
    }
    return texts.join(u'\n');
}

QWidget& Designer::activeWindow() const {
    QWidget* const dialog = QApplication::activeModalWidget();
    if (dialog != nullptr) {
        return *dialog;
    }
    for (QWidget* const other : QApplication::topLevelWidgets()) {
        if (other->isVisible() && other->inherits("editor::PlayerWindow")) {
            return *other;
        }
    }
    return *window;
}

void Designer::press(QKeyCombination key) const {
    QTest::keyClick(activeWindow().windowHandle(), key.key(), key.keyboardModifiers());
    waitUntilIdle();
}

void Designer::hold(Qt::Key key) const {
    QTest::keyPress(activeWindow().windowHandle(), key);
}

void Designer::letGo(Qt::Key key) const {
    QTest::keyRelease(activeWindow().windowHandle(), key);
}

void Designer::type(const QString& text) const {
    for (const QChar character : text) {
        QTest::keyClick(activeWindow().windowHandle(), character.toLatin1());
    }
    waitUntilIdle();
}

void Designer::click(QWidget* widget, std::optional<QPoint> at) const {
    if (widget == nullptr) {
        qFatal("there is no such widget to click");
    }
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), at.value_or(widget->rect().center())));
    waitUntilIdle();
}

void Designer::clickButton(const QString& text) const {
    waitUntilIdle();
    const auto buttons = activeWindow().findChildren<QAbstractButton*>();
    const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
        return button->isVisible() &&
               (button->text().remove(u'&') == text || button->accessibleName() == text);
    });
    if (found == buttons.end()) {
        qFatal("there is no button \"%s\" to click", qPrintable(text));
    }
    QAbstractButton* const button = *found;
    for (QScrollArea* const area : activeWindow().findChildren<QScrollArea*>()) {
        area->ensureWidgetVisible(button, 0, 0);
    }
    // A check box can be much wider than its words, and takes no click beside them.
    if (const auto* const box = qobject_cast<QCheckBox*>(button)) {
        click(button, QPoint(box->height() / 2, box->height() / 2));
    } else {
        click(button);
    }
}

void Designer::chooseTile(const QString& name) const {
    auto* const list = page().panel(editor::Panel::Palette)->currentWidget()->findChild<QListWidget*>();
    const QListWidgetItem* const item = list->findItems(name, Qt::MatchExactly).constLast();
    list->scrollToItem(item);
    click(list->viewport(), list->visualItemRect(item).center());
}

void Designer::choose(const QString& field, const QString& choice) const {
    auto* const box = find<QComboBox>(field);
    click(box);
    const QModelIndex index = box->model()->index(box->findText(choice), 0);
    box->view()->scrollTo(index);
    QTest::mouseMove(box->view()->viewport(), box->view()->visualRect(index).center());
    box->view()->setCurrentIndex(index);
    QTest::keyClick(box->view(), Qt::Key_Return);
    waitUntilIdle();
}

void Designer::dragIn(QWidget* widget, QPoint from, QPoint to) const {
    QWindow* const handle = widget->window()->windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, widget->mapTo(widget->window(), from));
    QTest::mouseMove(handle, widget->mapTo(widget->window(), to));
    QTest::mouseRelease(handle, Qt::LeftButton, {}, widget->mapTo(widget->window(), to));
    waitUntilIdle();
}

void Designer::doubleClick(maze::Cell cell) const {
    moveTo(cell);
    QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, pointOn(cell));
    waitUntilIdle();
}

QPoint Designer::pointOn(maze::Cell cell) const {
    return page().board()->mapTo(window.get(), page().board()->rectOf({cell, {1, 1}}).center().toPoint());
}

void Designer::moveTo(maze::Cell cell) const {
    QTest::mouseMove(window->windowHandle(), pointOn(cell));
    waitUntilIdle();
}

void Designer::buttonDown(maze::Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    moveTo(cell);
    QTest::mousePress(window->windowHandle(), button, modifiers, pointOn(cell));
}

void Designer::buttonUp(maze::Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    const QPoint point = pointOn(cell);
    moveTo(cell);
    QTest::mouseRelease(window->windowHandle(), button, modifiers, point);
    waitUntilIdle();
}

void Designer::drag(maze::Cell from, maze::Cell to, Qt::MouseButton button,
                    Qt::KeyboardModifiers modifiers) const {
    buttonDown(from, button, modifiers);
    buttonUp(to, button, modifiers);
}

void Designer::click(maze::Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    drag(cell, cell, button, modifiers);
}

void Designer::turnWheel(QWidget* widget, QPoint at, QPoint angle, Qt::KeyboardModifiers modifiers) const {
    QWheelEvent event(widget->mapTo(window.get(), at), widget->mapToGlobal(at), {}, angle, Qt::NoButton,
                      modifiers, Qt::NoScrollPhase, false);
    // Only a spontaneous wheel event goes on to a widget's parent.
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(window->windowHandle(), &event);
    waitUntilIdle();
}

bool Designer::inDialogs(const std::function<void()>& open,
                         const std::vector<std::function<void()>>& answers) const {
    std::size_t next = 0;
    bool stuck = false;
    QObject context;
    std::function<void()> poll = [&] {
        // Set up the next look first: an answer may itself wait in a further dialog.
        QTimer::singleShot(20, &context, poll);
        auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || (dialog->property("answering").toBool())) {
            return;
        }
        if (next == answers.size()) {
            stuck = true;
            dialog->reject();
            return;
        }
        const QPointer<QDialog> answered = dialog;
        dialog->setProperty("answering", true);
        activate(*dialog);
        answers[next++]();
        if (answered) {
            answered->setProperty("answering", false);
        }
    };
    QTimer::singleShot(0, &context, poll);
    open();
    const bool allCame = QTest::qWaitFor([&] { return next == answers.size(); });
    if (window->isVisible()) {
        activate(*window);
    }
    return allCame && !stuck;
}

} // namespace testing
