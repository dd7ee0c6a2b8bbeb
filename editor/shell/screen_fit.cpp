#include "editor/shell/screen_fit.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

namespace editor {
namespace {

/// The window system tells the real size of a frame only once the window is on the screen.
constexpr QSize frameAllowance(8, 40);

/// The buttons stay in sight, below what scrolls.
void makeScroll(QDialog& dialog) {
    QWidget* const focus = dialog.focusWidget();
    auto* const buttons = dialog.findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly);
    const QMargins margins = dialog.layout()->contentsMargins();
    if (buttons != nullptr) {
        dialog.layout()->removeWidget(buttons);
    }
    auto* const content = new QWidget;
    content->setLayout(dialog.layout());
    content->layout()->setContentsMargins(0, 0, 0, 0);
    QWidget* const area = scrollable(content);
    auto* const column = new QVBoxLayout(&dialog);
    column->setContentsMargins(margins);
    column->addWidget(area);
    if (buttons != nullptr) {
        column->addWidget(buttons);
    }
    dialog.setMinimumSize(0, 0);
    dialog.setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    area->show();
    if (focus != nullptr) {
        focus->setFocus();
    }
}

void fit(QWidget& window) {
    const QSize room = window.screen()->availableSize() - frameAllowance;
    const QSize fitting = window.size().boundedTo(room);
    if (fitting == window.size() || window.isMaximized() || window.isFullScreen()) {
        return;
    }
    auto* const dialog = qobject_cast<QDialog*>(&window);
    const QSize least = window.minimumSize().expandedTo(window.minimumSizeHint());
    if (dialog != nullptr && dialog->layout() != nullptr && least.boundedTo(room) != least) {
        makeScroll(*dialog);
    }
    window.resize(fitting);
}

class ScreenFit final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // A spontaneous one comes back from being minimised, and a message box sizes itself.
        if (event->type() != QEvent::Show || event->spontaneous() ||
            qobject_cast<QMessageBox*>(watched) != nullptr) {
            return false;
        }
        if (qobject_cast<QDialog*>(watched) != nullptr || qobject_cast<QMainWindow*>(watched) != nullptr) {
            fit(*static_cast<QWidget*>(watched));
        }
        return false;
    }
};

} // namespace

void fitWindowsToScreen() {
    qApp->installEventFilter(new ScreenFit(qApp));
}

QWidget* scrollable(QWidget* content) {
    auto* const area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace editor
