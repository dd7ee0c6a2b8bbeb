#pragma once

#include <QProxyStyle>

namespace editor {

/// Fusion without its gradients and bevels, so that the level is the only thing that catches the eye.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    /// Gives a button the accent colour.
    static void makePrimary(QWidget* button);

    using QProxyStyle::polish;
    void polish(QApplication* application) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setAltHeld(bool held);
    bool underlinesMnemonics(const QWidget* widget) const;

    bool isAltHeld_ = false;
    /// From a press of Alt to the next click, menus are taken to be worked with the keyboard.
    bool areMenusKeyed_ = false;
};

} // namespace editor
