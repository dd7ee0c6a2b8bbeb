#include "editor/art/notice_bar.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace editor {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent), text_(plainLabel()) {
    setAutoFillBackground(true);
    setPalette(QPalette(QColor(0xFF, 0xF8, 0xE4), QColor(0xFF, 0xE6, 0xA8)));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* const mark = new QLabel;
    mark->setPixmap(icon("warning").pixmap(QSize(18, 18), devicePixelRatioF()));
    text_->setObjectName(QStringLiteral("notice"));
    text_->setWordWrap(true);
    text_->setMinimumWidth(60);
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(mark);
    layout->addWidget(text_, 1);
    hide();
}

void NoticeBar::present(const QString& text, const std::vector<Choice>& choices) {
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
        buttons_ << button;
    }
    show();
}

} // namespace editor
