#include "editor/art/flat_style.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace editor {
namespace {

constexpr const char* primaryProperty = "primary";
constexpr int fieldHeight = 24;

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return has(option, QStyle::State_Enabled) &&
           (isDefault || (widget != nullptr && widget->property(primaryProperty).toBool()));
}

void drawBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border,
             qreal radius = 4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor borderOf(const QStyleOption& option) {
    return has(option, QStyle::State_HasFocus)
               ? option.palette.highlight().color()
               : mixed(lineColor(option.palette), option.palette.text().color(), 0.08F);
}

void drawField(QPainter& painter, const QStyleOption& option) {
    drawBox(painter, option.rect, option.palette.base().color(), borderOf(option));
}

void drawButton(QPainter& painter, const QStyleOption& option, bool primary, bool bordered) {
    const QColor accent = option.palette.highlight().color();
    const QColor text = option.palette.text().color();
    QColor fill = bordered ? option.palette.button().color() : option.palette.window().color();
    QColor border = bordered ? borderOf(option) : QColor(Qt::transparent);
    if (primary) {
        fill = accent;
        border = accent;
    } else if (has(option, QStyle::State_On)) {
        fill = mixed(fill, accent, has(option, QStyle::State_Enabled) ? 0.22F : 0.08F);
        border = mixed(fill, accent, has(option, QStyle::State_Enabled) ? 0.6F : 0.1F);
    }
    if (has(option, QStyle::State_Sunken)) {
        fill = mixed(fill, text, 0.16F);
    } else if (has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled)) {
        fill = mixed(fill, text, 0.08F);
    }
    drawBox(painter, option.rect, fill, border);
}

void drawChevron(QPainter& painter, const QStyleOption& option, const QRect& rect, bool up) {
    const QPointF centre = QRectF(rect).center();
    const qreal rise = up ? -1.5 : 1.5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(withAlpha(option.palette.text().color(), 180), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({centre + QPointF(-3, -rise), centre + QPointF(0, rise), centre + QPointF(3, -rise)}));
    painter.restore();
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    if (!has(option, QStyle::State_On)) {
        drawBox(painter, option.rect, option.palette.base().color(),
                mixed(borderOf(option), option.palette.text().color(), 0.15F), 3);
        return;
    }
    const QColor fill = has(option, QStyle::State_Enabled) ? option.palette.highlight().color()
                                                           : option.palette.text().color();
    drawBox(painter, option.rect, fill,
            has(option, QStyle::State_HasFocus) ? option.palette.text().color() : fill, 3);
    const QRectF box = option.rect;
    const auto at = [&](qreal x, qreal y) {
        return box.topLeft() + QPointF(box.width() * x, box.height() * y);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.26, 0.52), at(0.44, 0.7), at(0.75, 0.32)}));
    painter.restore();
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    const QRect rect = option.rect;
    if (has(option, QStyle::State_Selected)) {
        painter.fillRect(rect, backdropColor(option.palette));
        painter.fillRect(rect.x(), rect.y(), rect.width(), 2, option.palette.highlight());
    } else if (has(option, QStyle::State_MouseOver)) {
        painter.fillRect(rect, mixed(option.palette.window().color(), backdropColor(option.palette), 0.5F));
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::makePrimary(QWidget* button) {
    button->setProperty(primaryProperty, true);
}

void FlatStyle::polish(QApplication* application) {
    QProxyStyle::polish(application);
    application->installEventFilter(this);
}

bool FlatStyle::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Alt) {
            areMenusKeyed_ = true;
            setAltHeld(event->type() == QEvent::KeyPress);
        }
        break;
    case QEvent::MouseButtonPress: areMenusKeyed_ = isAltHeld_; break;
    // After Alt+Tab, the release goes to another program.
    case QEvent::WindowDeactivate: setAltHeld(false); break;
    default: break;
    }
    return QProxyStyle::eventFilter(watched, event);
}

void FlatStyle::setAltHeld(bool held) {
    if (std::exchange(isAltHeld_, held) == held) {
        return;
    }
    for (QWidget* const window : QApplication::topLevelWidgets()) {
        window->update();
    }
}

bool FlatStyle::underlinesMnemonics(const QWidget* widget) const {
    const auto* const bar = qobject_cast<const QMenuBar*>(widget);
    const bool isMenuInUse =
        qobject_cast<const QMenu*>(widget) != nullptr || (bar != nullptr && bar->hasFocus());
    return isAltHeld_ || (areMenusKeyed_ && isMenuInUse);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand: drawButton(*painter, *option, isPrimary(*option, widget), true); break;
    case PE_PanelButtonTool: drawButton(*painter, *option, false, !has(*option, State_AutoRaise)); break;
    case PE_IndicatorCheckBox: drawCheckBox(*painter, *option); break;
    case PE_PanelLineEdit:
        if (const auto* const frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            drawField(*painter, *option);
        }
        break;
    case PE_Frame: drawBox(*painter, option->rect, Qt::transparent, borderOf(*option), 2); break;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(option->rect.center().x(), option->rect.y() + 5, 1, option->rect.height() - 10,
                          lineColor(option->palette));
        break;
    case PE_IndicatorDockWidgetResizeHandle: {
        const QRect rect = option->rect;
        painter->fillRect(rect.width() > rect.height() ? QRect(rect.x(), rect.center().y(), rect.width(), 1)
                                                       : QRect(rect.center().x(), rect.y(), 1, rect.height()),
                          lineColor(option->palette));
        break;
    }
    case PE_PanelStatusBar:
        painter->fillRect(0, 0, option->rect.width(), 1, lineColor(option->palette));
        break;
    case PE_IndicatorTabClose:
        if (has(*option, State_Raised)) {
            drawBox(*painter, option->rect, withAlpha(option->palette.text().color(), 40), Qt::transparent);
        }
        icon("close").paint(painter, option->rect.adjusted(3, 3, -3, -3));
        break;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* const dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
    if (element == CE_ToolBar) {
        if (widget == nullptr || widget->parentWidget() == widget->window()) {
            painter->fillRect(0, option->rect.bottom(), option->rect.width(), 1, lineColor(option->palette));
        }
    } else if (element == CE_TabBarTabShape) {
        drawTab(*painter, *option);
    } else if (element == CE_DockWidgetTitle && dock != nullptr) {
        painter->save();
        painter->setFont(scaledFont(painter->font(), 1, QFont::DemiBold));
        painter->setPen(option->palette.windowText().color());
        painter->drawText(option->rect.adjusted(8, 0, 0, 0), Qt::AlignVCenter, dock->title);
        painter->restore();
    } else if (element == CE_PushButtonLabel && button != nullptr && isPrimary(*option, widget)) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
        onAccent.icon = QIcon(
            button->icon.pixmap(button->iconSize, painter->device()->devicePixelRatio(), QIcon::Selected));
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto partOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, *option);
        drawChevron(*painter, *option, partOf(SC_ComboBoxArrow), false);
        break;
    case CC_SpinBox:
        drawField(*painter, *option);
        drawChevron(*painter, *option, partOf(SC_SpinBoxUp).translated(0, 1), true);
        drawChevron(*painter, *option, partOf(SC_SpinBoxDown).translated(0, -1), false);
        break;
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.window());
        drawBox(*painter, partOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                withAlpha(option->palette.text().color(), has(*option, State_MouseOver) ? 120 : 64),
                Qt::transparent, 3);
        break;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    // Our scroll bars have no arrows, so nothing must react where they would be.
    if (control == CC_ScrollBar && (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)) {
        return {};
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox: return fusion.expandedTo({0, fieldHeight});
    case CT_PushButton: return (fusion + QSize(10, 0)).expandedTo({0, fieldHeight + 4});
    case CT_TabBarTab: return fusion.expandedTo({0, fieldHeight + 6});
    default: return fusion;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 10;
    case PM_DockWidgetSeparatorExtent: return 3;
    case PM_DockWidgetTitleMargin: return 4;
    case PM_ToolBarItemSpacing: return 2;
    case PM_ToolBarSeparatorExtent: return 13;
    case PM_TabBarTabShiftVertical: return 0;
    case PM_MessageBoxIconSize: return 36;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText: return 0;
    case SH_UnderlineShortcut: return underlinesMnemonics(widget) ? 1 : 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return icon("close");
    case SP_MessageBoxWarning:
    case SP_MessageBoxQuestion: return icon("warning");
    case SP_MessageBoxCritical: return icon("error");
    case SP_MessageBoxInformation: return icon("note");
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace editor
