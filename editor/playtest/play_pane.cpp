#include "editor/playtest/play_pane.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "editor/playtest/timeline.h"
#include "editor/widgets/notice_bar.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace editor {
namespace {

/// The keyboard belongs to the game, so nothing in the bar takes the focus.
QComboBox* makeChooser(const QString& name, const QString& help) {
    auto* const box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(toolTip(name, help));
    box->setFocusPolicy(Qt::NoFocus);
    return box;
}

} // namespace

PlayPane::PlayPane(std::unique_ptr<PlaySession> session, PlayView* view, const TransportActions& actions)
    : session_(std::move(session)), view_(view), notices_(new NoticeBar(this)) {
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(view, 1);
    layout->addWidget(notices_);
    layout->addWidget(makeTransportBar(actions));
    setFocusProxy(view);
    view->setAccessibleName(tr("Play-test"));
    connect(session_.get(), &PlaySession::advanced, this, &PlayPane::showProgress);
    connect(session_.get(), &PlaySession::transportChanged, this, &PlayPane::showTransport);
    showProgress();
    showTransport();
}

PlayPane::~PlayPane() {
    // The view refers to the session, so it has to go first.
    session_->disconnect();
    setFocusProxy(nullptr);
    delete view_;
}

QString PlayPane::nameOf(maze::Reading reading) {
    return reading == maze::Reading::AsTheGamePlays ? tr("As the game plays") : tr("As documented");
}

QWidget* PlayPane::makeTransportBar(const TransportActions& actions) {
    auto* const bar = new QWidget;
    auto* const layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 4, 8, 4);
    layout->setSpacing(4);
    for (QAction* const action : {actions.pause, actions.step, actions.restart}) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize({18, 18});
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
    }
    time_ = plainLabel();
    time_->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("%L1 s, tick %2").arg(888.8, 0, 'f', 1).arg(88888)));
    makeQuiet(time_);
    layout->addWidget(new Timeline(*session_), 1);
    layout->addWidget(time_);
    takeOver_ = new QPushButton(tr("Take Over"));
    takeOver_->setFocusPolicy(Qt::NoFocus);
    takeOver_->setToolTip(editor::toolTip(
        {}, tr("Forgets what was recorded after this moment. So does any move or order of yours.")));
    QSizePolicy keepsItsRoom = takeOver_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    takeOver_->setSizePolicy(keepsItsRoom);
    connect(takeOver_, &QPushButton::clicked, session_.get(), &PlaySession::takeOver);
    layout->addWidget(takeOver_);

    speed_ = makeChooser(tr("Speed"), tr("How fast the play-test runs."));
    for (const double speed : PlaySession::speeds) {
        speed_->addItem(tr("Speed %L1×").arg(speed), speed);
    }
    connect(speed_, &QComboBox::activated, this,
            [this] { session_->setSpeed(speed_->currentData().toDouble()); });
    layout->addWidget(speed_);

    reading_ = makeChooser(tr("Rules"),
                           tr("The game's manual promises some things that the game does not do. Choosing "
                              "the other rules restarts the play-test."));
    reading_->addItems({nameOf(maze::Reading::AsTheGamePlays), nameOf(maze::Reading::AsDocumented)});
    connect(reading_, &QComboBox::activated, this,
            [this](int index) { Q_EMIT readingChosen(static_cast<maze::Reading>(index)); });
    layout->addWidget(reading_);
    // The one game that goes by turns has one set of rules.
    speed_->setHidden(session_->goesByTurns());
    reading_->setHidden(session_->goesByTurns());
    return bar;
}

void PlayPane::showProgress() {
    const maze::Simulation& simulation = session_->simulation();
    const auto secondsAt = [&](maze::Tick tick) {
        return static_cast<double>(tick) / simulation.ticksPerSecond();
    };
    time_->setText(
        session_->goesByTurns()
            ? tr("Moves: %1").arg(simulation.tick())
            : tr("%L1 s, tick %2").arg(secondsAt(simulation.tick()), 0, 'f', 1).arg(simulation.tick()));
    if (noticesShown_ == simulation.notices().size()) {
        return;
    }
    noticesShown_ = simulation.notices().size();
    QStringList lines;
    for (const maze::Notice& notice : simulation.notices()) {
        if (session_->goesByTurns()) {
            lines << toQString(notice.message);
            continue;
        }
        lines << tr("After %L1 s, at %2, %3: %4")
                     .arg(secondsAt(notice.tick), 0, 'f', 1)
                     .arg(notice.cell.x)
                     .arg(notice.cell.y)
                     .arg(toQString(notice.message));
    }
    constexpr qsizetype mostLines = 3;
    notices_->present(lines.mid(std::max<qsizetype>(0, lines.size() - mostLines)).join(u'\n'));
    notices_->setVisible(!lines.isEmpty());
}

void PlayPane::showTransport() {
    takeOver_->setVisible(session_->isWatching());
    speed_->setCurrentIndex(speed_->findData(session_->speed()));
    reading_->setCurrentIndex(static_cast<int>(session_->reading()));
}

} // namespace editor
