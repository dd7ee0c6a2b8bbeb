#pragma once

#include "editor/panels/tabbed_panel.h"

#include <QPointer>

class QDockWidget;
class QHBoxLayout;

namespace editor {

/// A dock's title bar, which doubles as the tabs of its panel so that they take no further row.
class DockTitle : public QWidget {
    Q_OBJECT

public:
    explicit DockTitle(QDockWidget& dock);

    void showTabsOf(TabbedPanel* panel);

private:
    class Tab;
    void follow();

    QPointer<TabbedPanel> panel_;
    QHBoxLayout* row_;
    QList<Tab*> tabs_;
};

} // namespace editor
