#include "editor/widgets/time_box.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace editor {

QString secondsText(int milliseconds) {
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return QCoreApplication::translate("TimeBox", "%1 s")
        .arg(plain.toString(milliseconds / 1000.0, 'f', QLocale::FloatingPointShortest));
}

std::optional<int> parseTime(const QString& text) {
    // What stands in brackets behind it is only shown.
    static const QRegularExpression form(
        QStringLiteral(R"(^\s*(?:(\d+):)?(\d*[.,]?\d+)\s*(ms|s|sec|min)?\s*(?:\(.*)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    constexpr double second = 1000;
    constexpr double minute = 60 * second;
    const double number = match.captured(2).replace(u',', u'.').toDouble();
    const QString unit = match.captured(3).toLower();
    double milliseconds = number * second;
    if (!match.captured(1).isEmpty()) {
        milliseconds += match.captured(1).toDouble() * minute;
    } else if (unit == u"min") {
        milliseconds = number * minute;
    } else if (unit == u"ms" || (unit.isEmpty() && number >= second)) {
        milliseconds = number;
    }
    return milliseconds <= std::numeric_limits<int>::max()
               ? std::optional(static_cast<int>(std::lround(milliseconds)))
               : std::nullopt;
}

TimeBox::TimeBox(QWidget* parent) : QSpinBox(parent) {
    setSingleStep(500);
    setMaximum(std::numeric_limits<int>::max());
}

QString TimeBox::textFromValue(int value) const {
    return QCoreApplication::translate("TimeBox", "%1 (%2 ms)").arg(secondsText(value)).arg(value);
}

std::optional<int> TimeBox::read(const QString& text) const {
    // Either half of what is shown may have been edited.
    const QString shown = textFromValue(value());
    const bool keepsSeconds = text.contains(u'(') && text.section(u'(', 0, 0) == shown.section(u'(', 0, 0);
    const auto time = parseTime(keepsSeconds ? text.section(u'(', 1).remove(u')') : text);
    return time && *time >= minimum() && *time <= maximum() ? time : std::nullopt;
}

int TimeBox::valueFromText(const QString& text) const {
    return read(text).value_or(value());
}

QValidator::State TimeBox::validate(QString& text, int& /*position*/) const {
    return read(text) || text == specialValueText() ? QValidator::Acceptable : QValidator::Intermediate;
}

} // namespace editor
