#include "editor/games/gruntz/play/event_log.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "libmaze/gruntz/play/figures.h"

#include <QScrollBar>

namespace editor::gruntz {
namespace {

using maze::gruntz::Event;

QIcon iconFor(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::Fault: return iconOf(maze::Severity::Error);
    case Event::Kind::Loss: return iconOf(maze::Severity::Warning);
    default: return iconOf(maze::Severity::Note);
    }
}

QListWidgetItem* rowFor(const Event& event) {
    auto* const row = new QListWidgetItem(clockText(event.tick * maze::gruntz::figures::tick) +
                                          QStringLiteral("  ") + toQString(event.text));
    if (event.kind != Event::Kind::Plain) {
        row->setIcon(iconFor(event.kind));
    }
    if (event.cell) {
        row->setData(Qt::UserRole, QPoint(event.cell->x, event.cell->y));
    }
    return row;
}

} // namespace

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
        if (showsNewest_) {
            bar->setValue(maximum);
        }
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
    const maze::gruntz::EventList& events = commander_.run().log().events();
    if (events.size() == listed_) {
        return;
    }
    const std::size_t oldestShown = events.size() - std::min(events.size(), mostRows);
    for (std::size_t index = std::max(listed_, oldestShown); index < events.size(); ++index) {
        addItem(rowFor(events[index]));
    }
    listed_ = events.size();
    model()->removeRows(0, std::max(0, count() - static_cast<int>(mostRows)));
}

} // namespace editor::gruntz
