#include "editor/shell/dock_title.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace editor {

class DockTitle::Tab final : public QAbstractButton {
public:
    Tab() {
        setFont(scaledFont(font(), 1, QFont::DemiBold));
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    void present(const QString& title, bool current, bool alone) {
        setText(title);
        current_ = current;
        alone_ = alone;
        // A lone title is a handle to drag the dock by.
        setAttribute(Qt::WA_TransparentForMouseEvents, alone);
        setFocusPolicy(alone ? Qt::NoFocus : Qt::TabFocus);
        update();
    }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(text()) + 12, fontMetrics().height() + 10};
    }
    QSize minimumSizeHint() const override { return {24, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(palette().color(current_ || underMouse() || hasFocus() ? QPalette::WindowText
                                                                              : QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(6, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() - 6));
        if (current_ && !alone_) {
            painter.fillRect(6, height() - 4, width() - 12, 2, palette().highlight());
        }
    }

private:
    bool current_ = false;
    bool alone_ = true;
};

DockTitle::DockTitle(QDockWidget& dock) : row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(2, 1, 4, 1);
    row_->setSpacing(0);
    row_->addStretch();
    auto* const close = new QToolButton;
    close->setIcon(icon("close"));
    close->setIconSize({12, 12});
    close->setFixedSize(20, fontMetrics().height() + 10);
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::NoFocus);
    close->setAccessibleName(tr("Close %1").arg(dock.windowTitle()));
    connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    row_->addWidget(close);
}

void DockTitle::showTabsOf(TabbedPanel* panel) {
    if (panel != panel_) {
        panel_ = panel;
        connect(panel, &QStackedWidget::currentChanged, this, &DockTitle::follow, Qt::UniqueConnection);
    }
    follow();
}

void DockTitle::follow() {
    const int count = panel_ ? panel_->count() : 0;
    while (tabs_.size() < count) {
        const auto index = static_cast<int>(tabs_.size());
        tabs_ << new Tab;
        row_->insertWidget(index, tabs_.last());
        connect(tabs_.last(), &QAbstractButton::clicked, this,
                [this, index] { panel_->setCurrentIndex(index); });
    }
    for (int index = 0; index < tabs_.size(); ++index) {
        tabs_[index]->setVisible(index < count);
        if (index < count) {
            tabs_[index]->present(panel_->widget(index)->windowTitle(), index == panel_->currentIndex(),
                                  count == 1);
        }
    }
}

} // namespace editor
