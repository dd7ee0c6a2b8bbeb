#pragma once

#include <QWidget>

class QLabel;

namespace editor {

/// A dark card that floats at the top or bottom of its parent and lets the mouse through.
class MessageCard : public QWidget {
    Q_OBJECT

public:
    explicit MessageCard(QWidget* parent);

    /// Parts that are empty are left out. All of them are shown as typed.
    void present(const QString& heading, const QString& body, const QString& hint = {});
    /// `edge` is Qt::AlignTop or Qt::AlignBottom.
    void setEdge(Qt::Alignment edge);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    QLabel* heading_;
    QLabel* body_;
    QLabel* hint_;
    Qt::Alignment edge_ = Qt::AlignBottom;
};

} // namespace editor
