#include "editor/games/gruntz/play/run_view.h"

#include "editor/widgets/message_card.h"

#include "editor/common/words.h"
#include "editor/games/gruntz/play/event_log.h"
#include "editor/games/gruntz/play/side_panel.h"

#include "editor/canvas/minimap.h"
#include "editor/games/gruntz/play/grunt_list.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/figures.h"

#include <QGridLayout>
#include <QLabel>

namespace editor::gruntz {

using namespace maze::gruntz;

RunView::RunView(PlaySession& session, const Level& level, const std::shared_ptr<GameArt>& art)
    : commander_(new Commander(session)) {
    const auto runArt = std::make_shared<RunArt>(art, level);
    board_ = new RunBoard(*commander_, runArt);
    card_ = new MessageCard(board_);
    auto* const log = new EventLog(*commander_);
    QLabel* const hint = plainLabel(tr("Click or drag to select grunts. Right-click to walk."));
    hint->setObjectName(QStringLiteral("hint"));
    hint->setContentsMargins(10, 4, 10, 0);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* const side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 46);
    auto* const column = new QVBoxLayout(side);
    column->setContentsMargins(10, 8, 8, 0);
    column->addWidget(new SidePanel(*commander_, runArt));
    column->addWidget(makeOverview(runArt));
    column->addWidget(log, 1);
    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(board_, 0, 0);
    layout->addWidget(hint, 1, 0);
    layout->addWidget(side, 0, 1, 2, 1);
    layout->setRowStretch(0, 1);
    // As the last child it outlives those that refer to it.
    commander_->setParent(this);
    setFocusProxy(board_);

    refusalTimer_.setSingleShot(true);
    connect(&refusalTimer_, &QTimer::timeout, this, &RunView::showCard);
    connect(commander_, &Commander::refused, this, [this](const QString& why) {
        constexpr int readingMs = 3000;
        refusal_ = why;
        refusalTimer_.start(readingMs);
        showCard();
    });
    connect(board_, &RunBoard::hinted, hint, &QLabel::setText);
    connect(log, &EventLog::placeChosen, board_, &RunBoard::showCell);
    connect(&session, &PlaySession::transportChanged, this, &RunView::showCard);
    connect(&session, &PlaySession::restarted, this, [this, &session] {
        refusalTimer_.stop();
        board_->setFocus();
        session.setRunning(true);
    });
    session.setRunning(true);
}

QWidget* RunView::makeOverview(const std::shared_ptr<RunArt>& art) {
    auto* const minimap = new Minimap(*board_, [this, art](int tilePixels) {
        return art->render(commander_->run(), commander_->team(), board_->board(), tilePixels,
                           Quality::Sharp);
    });
    const auto follow = [this, minimap] {
        std::vector<Minimap::Dot> dots;
        for (const Grunt& grunt : commander_->state().grunts) {
            if (grunt.isAlive()) {
                dots.push_back({placeOf(grunt), commander_->commands(grunt)
                                                    ? QColor(Qt::white)
                                                    : QColor(colourNumbered(grunt.colour).rgb)});
            }
        }
        minimap->setDots(std::move(dots));
        constexpr int redrawMs = 2000;
        minimap->markStale(redrawMs);
    };
    connect(&commander_->session(), &PlaySession::advanced, minimap, follow);
    follow();
    auto* const grunts = new GruntList(*commander_, art);
    connect(grunts, &GruntList::placeChosen, board_, &RunBoard::showCell);
    auto* const overview = new QWidget;
    overview->setFixedHeight(fontMetrics().height() * 6);
    auto* const row = new QHBoxLayout(overview);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(grunts, 1);
    row->addWidget(minimap, 1);
    grunts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return overview;
}

bool RunView::cancel() {
    const bool aiming = commander_->aim() != Commander::Aim::Nothing;
    commander_->setAim(Commander::Aim::Nothing);
    return aiming;
}

void RunView::showCard() {
    const State& state = commander_->state();
    if (state.outcome != maze::Outcome::Undecided) {
        const QStringList lines{
            toQString(commander_->run().log().verdict()),
            tr("Time %1, grunts lost: %2").arg(clockText(state.tick * figures::tick)).arg(state.gruntsLost),
            tallyOf(state).join(QStringLiteral("   "))};
        card_->present(state.outcome == maze::Outcome::Won ? tr("Map won!") : tr("Map lost"),
                       lines.join(u'\n').trimmed(),
                       commander_->session().isForPlayer() ? tr("R plays again.")
                                                           : tr("R plays again. Esc goes back to editing."));
    } else if (refusalTimer_.isActive()) {
        card_->present({}, refusal_);
    } else if (!commander_->session().isRunning() && !commander_->session().isWatching()) {
        card_->present({}, tr("Paused"), tr("Orders can still be given. Space goes on."));
    } else {
        card_->hide();
    }
}

} // namespace editor::gruntz
