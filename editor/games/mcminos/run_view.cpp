#include "editor/games/mcminos/run_view.h"

#include "editor/common/words.h"
#include "editor/widgets/message_card.h"
#include "libmaze/core/json.h"
#include "libmaze/core/wins.h"
#include "libmaze/mcminos/format/translations.h"
#include "libmaze/mcminos/play/simulation.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QVBoxLayout>

namespace editor::mcminos {
namespace {

using maze::Direction;
using maze::mcminos::allTools;
using maze::mcminos::Status;

std::optional<Direction> directionOf(int key) {
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_W: return Direction::Up;
    case Qt::Key_Right:
    case Qt::Key_D: return Direction::Right;
    case Qt::Key_Down:
    case Qt::Key_S: return Direction::Down;
    case Qt::Key_Left:
    case Qt::Key_A: return Direction::Left;
    default: return std::nullopt;
    }
}

std::vector<maze::Cell> doorsInReach(const State& state) {
    std::vector<maze::Cell> doors;
    for (const auto& door : doorsOnOffer(state).values) {
        if (door) {
            doors.push_back(*door);
        }
    }
    return doors;
}

} // namespace

QString wordsOf(const maze::Level& level, const std::string& key) {
    const bool isGerman = QLocale().language() == QLocale::German;
    const auto german = isGerman ? level.value(maze::mcminos::germanKey(key)) : std::nullopt;
    return toQString(german.value_or(level.value(key).value_or(""))).trimmed();
}

Story storyOf(const maze::mcminos::Level& level, const QString& fileStem) {
    const QString title = wordsOf(level, "TITLE");
    return {title.isEmpty() ? fileStem : title, wordsOf(level, "BODY")};
}

RunView::RunView(PlaySession& session, const std::shared_ptr<BoardArt>& art, Story story)
    : session_(session), story_(std::move(story)), dashboard_(new Dashboard(session, art)),
      board_(new RunBoard(session, art)), card_(new MessageCard(board_)) {
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(dashboard_);
    layout->addWidget(board_, 1);
    setFocusProxy(board_);
    board_->installEventFilter(this);

    connect(dashboard_, &Dashboard::toolClicked, this, [this](maze::mcminos::Tool tool) { use(tool); });
    connect(&session, &PlaySession::ticked, this, &RunView::ticked);
    connect(&session, &PlaySession::jumped, this, [this] {
        lastLives_ = 0;
        destination_.reset();
        keysDown_.clear();
        keysTapped_.clear();
        waitFor(session_.recording().length() == 0 ? Wait::Start : Wait::Nothing);
    });
    connect(&session, &PlaySession::transportChanged, this,
            [this] { waitFor(session_.isRunning() ? Wait::Nothing : wait_); });
    connect(board_, &BoardView::viewMoved, this, [this] {
        // The card keeps clear of McMinos.
        if (!card_->isHidden()) {
            const bool low = board_->rectOf({stateOf(session_).player.cell, {1, 1}}).bottom() >
                             board_->height() - card_->height() - 20;
            card_->setEdge(low ? Qt::AlignTop : Qt::AlignBottom);
        }
    });
    showCard();
}

bool RunView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        // The releases will go elsewhere.
        releaseKeys();
        session_.setRunning(false);
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.isAutoRepeat()) {
            return true;
        }
        if (event->type() == QEvent::KeyPress) {
            return keyPressed(key);
        }
        keysDown_.erase(key.key());
        sendHeld();
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        clicked(*static_cast<QMouseEvent*>(event));
    }
    return PlayView::eventFilter(watched, event);
}

bool RunView::keyPressed(const QKeyEvent& event) {
    const int key = event.key();
    if (const auto direction = directionOf(key)) {
        steer(*direction, event);
        return true;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_7) {
        use(allTools[static_cast<std::size_t>(key - Qt::Key_1)]);
        return true;
    }
    switch (key) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Q: operateToolbox(); break;
    case Qt::Key_T:
    case Qt::Key_M: openGameMenu(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: board_->zoomIn(); break;
    case Qt::Key_Minus: board_->zoomOut(); break;
    case Qt::Key_Greater: dashboard_->resizeSymbols(1); break;
    case Qt::Key_Less: dashboard_->resizeSymbols(-1); break;
    case Qt::Key_9: QGuiApplication::clipboard()->setPixmap(grab()); break;
    case Qt::Key_0: dashboard_->setVisible(dashboard_->isHidden()); break;
    default: return false;
    }
    return true;
}

void RunView::steer(Direction direction, const QKeyEvent& event) {
    if (wait_ == Wait::Door) {
        use(maze::mcminos::Tool::Key, direction);
    } else if (wait_ == Wait::Toolbox) {
        moveInToolbox(direction == Direction::Right || direction == Direction::Down ? 1 : -1);
    } else {
        session_.takeOver();
        destination_.reset();
        keysDown_.insert(event.key());
        keysTapped_.insert(event.key());
        sendHeld();
        // With Shift the run stays paused, so that it can be stepped with a direction held.
        if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
            session_.setRunning(true);
        }
    }
}

void RunView::clicked(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || session_.isOver()) {
        return;
    }
    session_.takeOver();
    const State& state = stateOf(session_);
    const maze::Cell cell = board_->cellAt(event.position());
    const auto door = state.topology().resolve(cell);
    const bool meansKey = event.type() == QEvent::MouseButtonDblClick || wait_ == Wait::Door;
    if (meansKey && door && isDoorInReach(state, *door) && state.inventory[maze::mcminos::Tool::Key] > 0) {
        destination_.reset();
        session_.input(maze::mcminos::doorInput(*door));
    } else {
        destination_.emplace(state, cell);
    }
    sendHeld();
    session_.setRunning(true);
}

void RunView::sendHeld() {
    const State& state = stateOf(session_);
    maze::mcminos::DirectionSet held;
    if (destination_ && state.status == Status::Playing) {
        held = destination_->held(state);
    }
    if (held.empty()) {
        destination_.reset();
    }
    for (const std::set<int>* const keys : {&keysDown_, &keysTapped_}) {
        for (const int key : *keys) {
            held.set(directionOf(key).value_or(Direction::Up));
        }
    }
    if (held != state.held && !session_.isWatching() && !session_.isOver()) {
        session_.input(holdInput(held));
    }
}

void RunView::releaseKeys() {
    destination_.reset();
    keysDown_.clear();
    keysTapped_.clear();
    sendHeld();
}

void RunView::use(maze::mcminos::Tool tool, std::optional<Direction> door) {
    const State& state = stateOf(session_);
    if (tool == maze::mcminos::Tool::Key && state.status == Status::Playing && state.inventory[tool] > 0 &&
        doorsInReach(state).size() > 1) {
        if (!door || !doorsOnOffer(state)[*door]) {
            session_.setRunning(false);
            waitFor(Wait::Door);
            return;
        }
    }
    session_.input(useInput(tool, door));
    if (wait_ == Wait::Door || wait_ == Wait::Toolbox) {
        session_.setRunning(true);
    }
}

void RunView::operateToolbox() {
    const auto& inventory = stateOf(session_).inventory;
    const bool hasTools = std::ranges::any_of(inventory.values, [](int count) { return count > 0; });
    if (wait_ == Wait::Toolbox) {
        use(chosenTool_);
    } else if (hasTools && !session_.isOver() && wait_ != Wait::NextLife) {
        session_.setRunning(false);
        waitFor(Wait::Toolbox);
        moveInToolbox(inventory[chosenTool_] > 0 ? 0 : 1);
    } else {
        session_.setRunning(!session_.isRunning());
    }
}

void RunView::moveInToolbox(int steps) {
    constexpr auto count = static_cast<int>(allTools.size());
    for (int tried = 0; tried < count; ++tried) {
        chosenTool_ =
            static_cast<maze::mcminos::Tool>(maze::floorMod(static_cast<int>(chosenTool_) + steps, count));
        if (stateOf(session_).inventory[chosenTool_] > 0) {
            break;
        }
    }
    waitFor(Wait::Toolbox);
}

void RunView::openGameMenu() {
    session_.setRunning(false);
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setActiveAction(menu->addAction(tr("&Continue"), this, [this] { session_.setRunning(true); }));
    menu->addAction(tr("&Restart the Level, Losing a Life"), this, [this] {
        session_.input(maze::mcminos::restartInput());
        session_.setRunning(true);
    });
    menu->addAction(tr("&Leave"), this, &PlayView::leaveRequested);
    menu->popup(board_->mapToGlobal(board_->rect().center() - QRect({}, menu->sizeHint()).center()));
}

bool RunView::cancel() {
    const bool choosing = wait_ == Wait::Door || wait_ == Wait::Toolbox;
    if (choosing) {
        waitFor(Wait::Nothing);
    }
    return choosing;
}

void RunView::ticked() {
    // Also lets go of a key that a recording has left held.
    keysTapped_.clear();
    sendHeld();
    const State& state = stateOf(session_);
    // Like the game, wait after a restart. The count of lives shows it even if he is killed again at once.
    if (std::exchange(lastLives_, state.lives) > state.lives && !state.over() && !session_.isWatching()) {
        session_.setRunning(false);
        waitFor(Wait::NextLife);
    } else if (wait_ != Wait::Nothing) {
        waitFor(Wait::Nothing);
    }
}

void RunView::waitFor(Wait wait) {
    wait_ = wait;
    dashboard_->setChosenTool(wait == Wait::Toolbox ? std::optional(chosenTool_) : std::nullopt);
    board_->setMarkedCells(wait == Wait::Door ? doorsInReach(stateOf(session_)) : std::vector<maze::Cell>());
    showCard();
    board_->follow();
}

void RunView::showCard() {
    const State& state = stateOf(session_);
    const QString goOn = tr("Press an arrow key to go on.");
    if (const maze::Notice* const spoiler = maze::spoilerOf(session_.simulation());
        spoiler != nullptr && state.status == Status::Won && !session_.isForPlayer()) {
        card_->present(tr("No win in the real game"), toQString(spoiler->message),
                       tr("R plays again. Esc goes back to editing."));
    } else if (state.over()) {
        card_->present(state.status == Status::Won ? tr("Level won!") : tr("Game over"),
                       tr("Score %1, after %L2 s")
                           .arg(state.score)
                           .arg(static_cast<double>(state.tick) / maze::mcminos::ticksPerSecond, 0, 'f', 1),
                       session_.isForPlayer() ? tr("R plays again.")
                                              : tr("R plays again. Esc goes back to editing."));
    } else if (session_.isRunning() || session_.isWatching()) {
        card_->hide();
    } else if (wait_ == Wait::Start) {
        card_->present(story_.title, story_.body,
                       session_.isForPlayer()
                           ? tr("Arrow keys or clicks move, 1 to 7 use tools.")
                           : tr("Arrow keys or clicks move, 1 to 7 use tools, Esc goes back to editing."));
    } else if (wait_ == Wait::NextLife) {
        card_->present(tr("Lives left: %1").arg(state.lives), {}, goOn);
    } else if (wait_ == Wait::Door) {
        card_->present(tr("Which door?"), {}, tr("Click it, or press the arrow key that points to it."));
    } else if (wait_ == Wait::Toolbox) {
        card_->present(toQString(kindOf(maze::mcminos::toolTiles[chosenTool_])->label), {},
                       tr("Arrow keys choose a tool, and Space uses it."));
    } else {
        card_->present({}, tr("Paused"), goOn);
    }
}

} // namespace editor::mcminos
