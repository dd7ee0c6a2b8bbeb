#include "editor/art/theme.h"

#include "editor/art/flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

namespace editor {
namespace {

struct Colors {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor link;
};

constexpr Colors lightColors{QColor(0xF4, 0xF5, 0xF8), QColor(0xFF, 0xFF, 0xFF), QColor(0xFF, 0xFF, 0xFF),
                             QColor(0x1F, 0x24, 0x30), QColor(0x62, 0x69, 0x7A), QColor(0x4F, 0x5B, 0xD5),
                             QColor(0x3F, 0x4B, 0xC4)};
constexpr Colors darkColors{QColor(0x26, 0x2A, 0x33), QColor(0x1C, 0x1F, 0x26), QColor(0x32, 0x37, 0x43),
                            QColor(0xE4, 0xE7, 0xEE), QColor(0x9B, 0xA2, 0xB4), QColor(0x5B, 0x67, 0xE8),
                            QColor(0xA5, 0xAD, 0xFF)};

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QPalette paletteOf(const Colors& colors) {
    QPalette palette(colors.button, colors.window);
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colors.link);
    palette.setColor(QPalette::PlaceholderText, colors.quietText);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, mixed(colors.window, colors.text, 0.4F));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.window);
    palette.setColor(QPalette::Disabled, QPalette::Button, colors.window);
    palette.setColor(QPalette::Mid, lineColor(palette));
    return palette;
}

void usePalette(bool dark) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    const QPalette palette = paletteOf(dark ? darkColors : lightColors);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void applyTheme(Theme theme) {
    static QMetaObject::Connection following;
    QObject::disconnect(following);
    QStyleHints* const hints = QApplication::styleHints();
    if (theme != Theme::System) {
        // For the title bars.
        hints->setColorScheme(theme == Theme::Dark ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light);
        usePalette(theme == Theme::Dark);
        return;
    }
    hints->unsetColorScheme();
    const auto follow = [hints] { usePalette(hints->colorScheme() == Qt::ColorScheme::Dark); };
    following =
        QObject::connect(hints, &QStyleHints::colorSchemeChanged, hints, follow, Qt::QueuedConnection);
    follow();
}

#else

void applyTheme(Theme theme) {
    // This Qt cannot be asked for the colour scheme, so judge by the palette that it started with.
    static const bool systemIsDark = isDark(QApplication::palette());
    usePalette(theme == Theme::Dark || (theme == Theme::System && systemIsDark));
}

#endif

QColor mixed(const QColor& from, const QColor& to, float amount) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount),
                            std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QColor backdropColor(const QPalette& palette) {
    return isDark(palette) ? QColor(0x14, 0x16, 0x1B) : QColor(0xDD, 0xE0, 0xE8);
}

QColor lineColor(const QPalette& palette) {
    return mixed(palette.window().color(), palette.color(QPalette::Active, QPalette::WindowText), 0.16F);
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * factor);
    } else {
        font.setPixelSize(qRound(font.pixelSize() * factor));
    }
    font.setWeight(weight);
    return font;
}

void makeQuiet(QWidget* label) {
    label->setForegroundRole(QPalette::PlaceholderText);
}

} // namespace editor
