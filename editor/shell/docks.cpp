#include "editor/shell/docks.h"

#include "editor/shell/dock_title.h"
#include "editor/shell/set_dock.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QStackedWidget>

namespace editor {
namespace {

/// Holds the panels of all open levels, and asks for the same room whichever is on top.
class PanelStack final : public QStackedWidget {
public:
    explicit PanelStack(QSize size) : size_(size) {}
    QSize sizeHint() const override { return size_; }
    QSize minimumSizeHint() const override { return {150, 28}; }

private:
    QSize size_;
};

QStackedWidget& stackOf(const QDockWidget& dock) {
    return *static_cast<QStackedWidget*>(dock.widget());
}

bool isInFront(const QDockWidget& dock) {
    // Qt does not hide a dock whose tab is behind another, but moves it out of the window.
    return !dock.isHidden() && dock.geometry().right() >= 0;
}

QString titleOf(Panel panel) {
    switch (panel) {
    case Panel::Palette: return Docks::tr("Palette");
    case Panel::Properties: return Docks::tr("Properties");
    case Panel::Minimap: return Docks::tr("Minimap");
    case Panel::Problems: return Docks::tr("Problems");
    }
    return {};
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace) : window_(window), workspace_(workspace) {
    growTimer_.setSingleShot(true);
    connect(&growTimer_, &QTimer::timeout, this, &Docks::makeRoomForTable);
    // The names are stored with the layout.
    const auto add = [&](Panel panel, const char* name, QSize size) {
        auto* const added = new QDockWidget(titleOf(panel), &window);
        added->setObjectName(name);
        added->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        added->setWidget(new PanelStack(size));
        added->setTitleBarWidget(new DockTitle(*added));
        docks_[static_cast<std::size_t>(panel)] = added;
    };
    const int em = window.fontMetrics().height();
    add(Panel::Palette, "palette", {258, 400});
    add(Panel::Properties, "properties", {std::max(280, em * 19), 460});
    add(Panel::Minimap, "minimap", {200, 118});
    add(Panel::Problems, "problems",
        {400, (window.screen()->availableSize().height() > 900 ? 5 : 3) * (em + 12)});
    arrange();
    connect(&workspace, &Workspace::pageAdded, this, &Docks::adopt);
}

void Docks::arrange() {
    window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window_.addDockWidget(Qt::LeftDockWidgetArea, &dock(Panel::Palette));
    window_.addDockWidget(Qt::RightDockWidgetArea, &dock(Panel::Properties));
    window_.addDockWidget(Qt::RightDockWidgetArea, &dock(Panel::Minimap));
    window_.addDockWidget(Qt::BottomDockWidgetArea, &dock(Panel::Problems));
}

void Docks::addCommands(QMenu* menu, Commands& commands) {
    setDock_ = new SetDock(window_, dock(Panel::Palette), workspace_, commands);
    connect(&workspace_, &Workspace::setWanted, this, [this](GameUi* game, const QString& folder) {
        setDock_->open(*game, folder);
        if (away_) {
            away_->inFront << setDock_;
        }
    });
    QMenu* const panels = menu->addMenu(tr("&Panels"));
    for (const Panel panel : allPanels) {
        QDockWidget* const shown = &dock(panel);
        commands.add(panels, {.id = "panel." + shown->objectName().toStdString(),
                              .text = titleOf(panel),
                              .mode = Mode::Editing,
                              .run =
                                  [this, shown, panel] {
                                      if (shown->isHidden()) {
                                          reveal(panel);
                                      } else {
                                          shown->hide();
                                      }
                                  },
                              .checked = [shown] { return !shown->isHidden(); }});
    }
    connect(panels, &QMenu::aboutToShow, &commands, &Commands::refresh);
    panels->addSeparator();
    const auto reset = [this] {
        std::ranges::for_each(allPanels, [this](Panel panel) { reveal(panel); });
        arrange();
        for (QDockWidget* const each : docks_) {
            window_.resizeDocks({each}, {each->sizeHint().height()}, Qt::Vertical);
        }
        for (QDockWidget* const side : {&dock(Panel::Palette), &dock(Panel::Properties)}) {
            window_.resizeDocks({side}, {side->sizeHint().width()}, Qt::Horizontal);
        }
    };
    commands.add(panels,
                 {.id = "panel.reset", .text = tr("&Reset Layout"), .mode = Mode::Editing, .run = reset});

    const auto toggle = [this] {
        hiddenByDesigner_ = !hiddenByDesigner_;
        follow();
    };
    QAction* const hide = commands.add(menu, {.id = "panel.hideAll",
                                              .text = tr("&Hide Panels"),
                                              .keys = {Qt::Key_Tab},
                                              .mode = Mode::Editing,
                                              .run = toggle,
                                              .checked = [this] { return hiddenByDesigner_; }});
    // Within the panels, Tab has to go on moving between fields.
    hide->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    workspace_.addAction(hide);
    commands.add(menu, {.id = "panel.focusNext",
                        .text = tr("Go to Next Pane&l"),
                        .keys = {Qt::Key_F6},
                        .mode = Mode::Editing,
                        .run = [this] { focusNext(); }});
    const auto search = [this] {
        reveal(Panel::Palette);
        workspace_.page()->panel(Panel::Palette)->setFocus(Qt::ShortcutFocusReason);
    };
    commands.add(menu, {.id = "panel.search",
                        .text = tr("&Search Palette"),
                        .icon = "search",
                        .keys = {Qt::CTRL | Qt::Key_F},
                        .mode = Mode::Editing,
                        .run = search});
}

void Docks::adopt(LevelPage* page) {
    for (const Panel panel : allPanels) {
        stackOf(dock(panel)).addWidget(page->panel(panel));
    }
    connect(page, &LevelPage::panelWanted, this, &Docks::reveal);
    TabbedPanel* const tables = page->panel(Panel::Problems);
    connect(tables, &QStackedWidget::currentChanged, this, [this](int index) {
        if (index > 0) {
            // Not at once, or the map would move between the two halves of a double click.
            growTimer_.start(QApplication::doubleClickInterval());
        }
    });
}

void Docks::makeRoomForTable() {
    if (workspace_.page() == nullptr) {
        return;
    }
    const TabbedPanel& panel = *workspace_.page()->panel(Panel::Problems);
    QDockWidget& bottom = dock(Panel::Problems);
    const int wanted = std::min(panel.currentWidget()->sizeHint().height(), window_.height() / 4);
    if (panel.isVisible() && panel.currentIndex() > 0 && panel.height() < wanted &&
        QApplication::mouseButtons() == Qt::NoButton) {
        window_.resizeDocks({&bottom}, {bottom.height() + wanted - panel.height()}, Qt::Vertical);
    }
}

void Docks::follow() {
    const LevelPage* const page = workspace_.page();
    if (page == nullptr || page->playPane() != nullptr || hiddenByDesigner_) {
        putAway();
    } else {
        bringBack();
    }
    if (page == nullptr) {
        return;
    }
    for (const Panel panel : allPanels) {
        stackOf(dock(panel)).setCurrentWidget(page->panel(panel));
        static_cast<DockTitle*>(dock(panel).titleBarWidget())->showTabsOf(page->panel(panel));
    }
}

void Docks::putAway() {
    if (away_) {
        return;
    }
    Away away;
    for (QDockWidget* const each : docks_) {
        if (!each->isHidden()) {
            away.docks << each;
        }
        if (isInFront(*each)) {
            away.inFront << each;
        }
    }
    if (isInFront(*setDock_)) {
        away.inFront << setDock_;
    }
    away_ = away;
    setVisibleTogether(away.docks, false);
}

void Docks::bringBack() {
    if (!away_) {
        return;
    }
    const Away away = *away_;
    away_.reset();
    setVisibleTogether(away.docks, true);
    // This makes the tabs that raising chooses from.
    window_.layout()->activate();
    std::ranges::for_each(away.inFront, &QWidget::raise);
}

void Docks::setVisibleTogether(const QList<QDockWidget*>& docks, bool visible) {
    // Laid out one by one, the first would take the room of the others, and not give all of it back.
    window_.layout()->setEnabled(false);
    for (QDockWidget* const each : docks) {
        each->setVisible(visible);
    }
    window_.layout()->setEnabled(true);
    window_.layout()->invalidate();
}

QString Docks::openSet() const {
    return setDock_->folder();
}

bool Docks::isSetInFront() const {
    return away_ ? away_->inFront.contains(setDock_) : isInFront(*setDock_);
}

void Docks::sendSetBack() {
    if (away_) {
        away_->inFront.removeAll(setDock_);
    }
}

void Docks::reveal(Panel panel) {
    hiddenByDesigner_ = false;
    follow();
    dock(panel).show();
    dock(panel).raise();
}

void Docks::focusNext() {
    LevelPage* const page = workspace_.page();
    QList<QWidget*> stops{page};
    if (setDock_->isVisible()) {
        stops << setDock_->widget();
    }
    for (const Panel panel : {Panel::Palette, Panel::Properties, Panel::Problems}) {
        if (page->panel(panel)->isVisible()) {
            stops << page->panel(panel);
        }
    }
    QWidget* const focus = QApplication::focusWidget();
    const auto current = std::ranges::find_if(
        stops, [&](const QWidget* stop) { return stop == focus || stop->isAncestorOf(focus); });
    stops.value(current - stops.begin() + 1, page)->setFocus(Qt::TabFocusReason);
}

QByteArray Docks::saveLayout() {
    const QList<QDockWidget*> hidden = away_ ? away_->docks : QList<QDockWidget*>();
    setVisibleTogether(hidden, true);
    const QByteArray layout = window_.saveState();
    setVisibleTogether(hidden, false);
    return layout;
}

void Docks::restoreLayout(const QByteArray& layout) {
    window_.restoreState(layout);
    // It keeps its place, but has nothing to show until a set is opened.
    setDock_->hide();
    follow();
}

} // namespace editor
