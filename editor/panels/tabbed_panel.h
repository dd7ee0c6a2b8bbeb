#pragma once

#include <QStackedWidget>

namespace editor {

/// What one level shows in one dock: a widget, or several that take turns.
class TabbedPanel : public QStackedWidget {
    Q_OBJECT

public:
    TabbedPanel() {
        connect(this, &QStackedWidget::currentChanged, this, [this] { setFocusProxy(currentWidget()); });
    }

    /// Takes the widget over. Its window title names its tab.
    void add(QWidget* widget, const QString& title) {
        widget->setWindowTitle(title);
        addWidget(widget);
    }

    /// Brings a widget to the front of the panel that it is in.
    static void bringForward(QWidget* widget) {
        if (auto* const panel = qobject_cast<TabbedPanel*>(widget->parentWidget())) {
            panel->setCurrentWidget(widget);
        }
    }
};

} // namespace editor
