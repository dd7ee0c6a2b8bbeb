#pragma once

#include <QWidget>

class QLabel;

namespace editor {

/// A coloured strip that says something and offers choices, without interrupting. It begins hidden.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Warning, Plain, Good };
    struct Choice {
        QString label;
        std::function<void()> run;
    };

    explicit NoticeBar(QWidget* parent);

    /// The text is shown as typed.
    void present(const QString& text, const std::vector<Choice>& choices = {}, Tone tone = Tone::Warning);
    void setText(const QString& text);

private:
    QLabel* mark_;
    QLabel* text_;
    QList<QWidget*> buttons_;
};

} // namespace editor
