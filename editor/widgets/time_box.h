#pragma once

#include <QSpinBox>

namespace editor {

/// "1.5 s"
QString secondsText(int milliseconds);

/// Takes "30000 ms", "30 s", "2 min" and "2:00". A bare number is seconds, and from 1000 on milliseconds.
std::optional<int> parseTime(const QString& text);

/// Holds milliseconds, and shows them beside the seconds.
class TimeBox final : public QSpinBox {
public:
    explicit TimeBox(QWidget* parent = nullptr);

protected:
    QString textFromValue(int value) const override;
    int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

private:
    std::optional<int> read(const QString& text) const;
};

} // namespace editor
