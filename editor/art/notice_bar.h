#pragma once

#include <QWidget>

class QLabel;

namespace editor {

/// An amber strip that says something and offers choices, without interrupting. It begins hidden.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString label;
        std::function<void()> run;
    };

    explicit NoticeBar(QWidget* parent);

    /// The text is shown as typed.
    void present(const QString& text, const std::vector<Choice>& choices = {});

private:
    QLabel* text_;
    QList<QWidget*> buttons_;
};

} // namespace editor
