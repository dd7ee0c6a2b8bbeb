#include "editor/games/gruntz/play/event_log.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "libmaze/gruntz/play/figures.h"

#include <QScrollBar>

namespace editor::gruntz {

using maze::gruntz::Event;

QString clockText(std::int64_t milliseconds) {
    const std::int64_t seconds = std::max<std::int64_t>(0, milliseconds) / 1000;
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QLatin1Char('0'));
}

EventLog::EventLog(const Commander& commander) : commander_(commander) {
    setObjectName(QStringLiteral("eventLog"));
    setAccessibleName(tr("Event log"));
    setWordWrap(true);
    setAlternatingRowColors(true);
    setTextElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setMinimumHeight(60);
    const auto choose = [this](const QListWidgetItem* item) {
        if (const QVariant place = item->data(Qt::UserRole); place.isValid()) {
            Q_EMIT placeChosen({place.toPoint().x(), place.toPoint().y()});
        }
    };
    QScrollBar* const bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { showsNewest_ = bar->sliderPosition() == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int /*minimum*/, int maximum) {
        bar->setValue(showsNewest_ ? maximum : bar->value());
    });
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&commander.session(), &PlaySession::advanced, this, &EventLog::catchUp);
    connect(&commander.session(), &PlaySession::jumped, this, [this] {
        clear();
        listed_ = 0;
    });
    catchUp();
}

void EventLog::catchUp() {
    constexpr std::size_t mostRows = 300;
    const auto& log = commander_.state().log;
    if (log.size() == listed_) {
        return;
    }

    for (listed_ = std::max(listed_, log.size() - std::min(log.size(), mostRows)); listed_ < log.size();
         ++listed_) {
        const Event& event = log[listed_];
        auto* const row = new QListWidgetItem(clockText(event.tick * maze::gruntz::figures::tick) +
                                                  QStringLiteral("  ") + toQString(event.text),
                                              this);
        if (event.kind != Event::Kind::Plain) {
            row->setIcon(iconOf(event.kind == Event::Kind::Fault  ? maze::Severity::Error
                                : event.kind == Event::Kind::Loss ? maze::Severity::Warning
                                                                  : maze::Severity::Note));
        }
        if (event.cell) {
            row->setData(Qt::UserRole, QPoint(event.cell->x, event.cell->y));
        }
    }
    model()->removeRows(0, std::max(0, count() - static_cast<int>(mostRows)));
}

} // namespace editor::gruntz
