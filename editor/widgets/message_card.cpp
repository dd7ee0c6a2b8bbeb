#include "editor/widgets/message_card.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace editor {

MessageCard::MessageCard(QWidget* parent)
    : QWidget(parent), heading_(plainLabel({}, this)), body_(plainLabel({}, this)),
      hint_(plainLabel({}, this)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QPalette colors;
    colors.setColor(QPalette::WindowText, Qt::white);
    colors.setColor(QPalette::PlaceholderText, QColor(0xB4, 0xBC, 0xD4));
    setPalette(colors);
    heading_->setFont(scaledFont(font(), 1.3, QFont::DemiBold));
    makeQuiet(hint_);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 9, 16, 10);
    layout->setSpacing(4);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    for (QLabel* const label : {heading_, body_, hint_}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        layout->addWidget(label);
    }
    parent->installEventFilter(this);
    hide();
}

void MessageCard::present(const QString& heading, const QString& body, const QString& hint) {
    for (const auto& [label, text] :
         {std::pair(heading_, heading), std::pair(body_, body), std::pair(hint_, hint)}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    place();
    show();
    raise();
}

void MessageCard::setEdge(Qt::Alignment edge) {
    edge_ = edge;
    place();
}

void MessageCard::place() {
    constexpr int margin = 12;
    constexpr int widest = 580;
    const QSize room = parentWidget()->size();
    int wanted = 0;
    for (const QLabel* const label : {heading_, body_, hint_}) {
        wanted = std::max(wanted, label->fontMetrics().size(0, label->text()).width() + 36);
    }
    const int width = std::min({wanted, widest, room.width() - (2 * margin)});
    layout()->invalidate();
    const int height = std::min(layout()->totalHeightForWidth(width), room.height() - (2 * margin));
    setGeometry((room.width() - width) / 2, edge_ == Qt::AlignTop ? margin : room.height() - height - margin,
                width, height);
}

bool MessageCard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return QWidget::eventFilter(watched, event);
}

void MessageCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 60));
    painter.setBrush(QColor(18, 20, 30, 232));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
}

} // namespace editor
