#include "editor/widgets/notice_bar.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace editor {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent), mark_(new QLabel), text_(plainLabel()) {
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    text_->setObjectName(QStringLiteral("notice"));
    text_->setWordWrap(true);
    text_->setMinimumWidth(60);
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(mark_);
    layout->addWidget(text_, 1);
    hide();
}

void NoticeBar::setText(const QString& text) {
    text_->setText(text);
}

void NoticeBar::present(const QString& text, const std::vector<Choice>& choices, Tone tone) {
    const auto index = static_cast<std::size_t>(tone);
    const QColor color =
        std::array{QColor(0xFF, 0xE6, 0xA8), QColor(0xD4, 0xE2, 0xFF), QColor(0xCC, 0xEE, 0xD2)}[index];
    setPalette(QPalette(mixed(color, Qt::white, 0.7F), color));
    mark_->setPixmap(
        icon(std::array{"warning", "note", "ok"}[index]).pixmap(QSize(18, 18), devicePixelRatioF()));
    for (QWidget* const button : std::exchange(buttons_, {})) {
        // One of them may be what has led here.
        button->hide();
        button->deleteLater();
    }
    text_->setText(text);
    for (const Choice& choice : choices) {
        auto* const button = new QPushButton(choice.label);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, choice.run);
        layout()->addWidget(button);
        // A layout would show it only in the next round of events, after the text.
        button->show();
        buttons_ << button;
    }
    show();
}

} // namespace editor
