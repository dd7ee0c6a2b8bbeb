#include "editor/games/gruntz/play/run_board.h"

#include "editor/art/theme.h"
#include "editor/canvas/overlays.h"
#include "editor/common/words.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

#include <QMouseEvent>
#include <QPainter>

namespace editor::gruntz {
namespace {

using namespace maze::gruntz;
using maze::Cell;

constexpr QColor dangerColor(255, 84, 72);
constexpr QColor outlineColor(20, 22, 32, 170);
constexpr std::size_t mostRoutesShown = 4;

std::vector<Cell> fromHisTile(const Grunt& grunt, const std::vector<Cell>& route) {
    std::vector<Cell> cells{grunt.at};
    cells.insert(cells.end(), route.rbegin(), route.rend());
    return cells;
}

QColor colorOfHealth(double share) {
    if (share > 0.5) {
        return {96, 220, 96};
    }
    return share > 0.25 ? markColor : dangerColor;
}

} // namespace

RunBoard::RunBoard(Commander& commander, std::shared_ptr<RunArt> art)
    : commander_(commander), art_(std::move(art)) {
    setAccessibleName(tr("Play-test"));
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setBoard(state().tiles.cells());
    markTimer_.setSingleShot(true);
    connect(&markTimer_, &QTimer::timeout, this, [this] {
        marked_.reset();
        update();
    });
    connect(&commander.session(), &PlaySession::advanced, this, [this] {
        keepLeaderInSight();
        refresh();
    });
    connect(&commander, &Commander::changed, this, [this] {
        followed_.reset();
        setCursor(commander_.aim() == Commander::Aim::Nothing ? Qt::ArrowCursor : Qt::CrossCursor);
        planPreview();
        update();
    });
    connect(this, &BoardView::viewMoved, this, &RunBoard::refresh);
}

void RunBoard::showCell(Cell cell) {
    constexpr int markedMs = 2500;
    if (!isWellInView(cell)) {
        centreOn({cell.x + 0.5, cell.y + 0.5});
    }
    marked_ = cell;
    followed_.reset();
    markTimer_.start(markedMs);
    update();
}

std::vector<Cell> RunBoard::previewedRoute() const {
    if (preview_.routes.empty()) {
        return {};
    }
    const std::vector<Cell>& route = preview_.routes.front();
    return {route.begin() + 1, route.end()};
}

void RunBoard::centreWithin(QPointF point) {
    const auto middle = [](double wanted, int cells, double seen) {
        return cells <= seen ? cells / 2.0 : std::clamp(wanted, seen / 2, cells - (seen / 2));
    };
    centreOn({middle(point.x(), boardSize().width, visibleBoard().width()),
              middle(point.y(), boardSize().height, visibleBoard().height())});
}

void RunBoard::keepLeaderInSight() {
    // The view follows a grunt who leaves it, but not one whom the designer has panned away from.
    const Grunt* const leader = commander_.leader();
    if (leader == nullptr) {
        followed_.reset();
        return;
    }
    const bool hasMoved = followed_ && *followed_ != leader->at;
    const bool showsWholeMap = visibleBoard().contains(QRectF(0, 0, boardSize().width, boardSize().height));
    if (hasMoved && !isWellInView(leader->at) && !showsWholeMap) {
        centreWithin(placeOf(*leader));
    }
    followed_ = visibleBoard().contains(placeOf(*leader)) ? std::optional(leader->at) : std::nullopt;
}

bool RunBoard::isWellInView(Cell cell) const {
    return visibleBoard().adjusted(1, 1, -1, -1).contains(QPointF(cell.x + 0.5, cell.y + 0.5));
}

void RunBoard::resizeEvent(QResizeEvent* event) {
    BoardView::resizeEvent(event);
    if (!isPlaced_) {
        constexpr double smallestPlayable = 0.7;
        fit();
        if (zoom() < smallestPlayable && commander_.leader() != nullptr) {
            setZoom(1.25);
            centreWithin(placeOf(*commander_.leader()));
        }
        // The docks make way only after the first size has come.
        QTimer::singleShot(200, this, [this] { isPlaced_ = true; });
    }
}

void RunBoard::refresh() {
    constexpr maze::Tick replanEvery = 25;
    const Grunt* const leader = commander_.leader();
    const std::tuple now(pointer_ ? cellAt(*pointer_) : Cell{-1, -1}, leader != nullptr ? leader->at : Cell{},
                         commander_.run().log().events().size(), state().tick / replanEvery);
    if (plannedFor_ != now) {
        plannedFor_ = now;
        planPreview();
    }
    update();
}

void RunBoard::planPreview() {
    preview_ = {};
    const Cell cell = pointer_ ? cellAt(*pointer_) : Cell{-1, -1};
    const Grunt* const there = state().gruntAt(cell);
    const bool selects =
        there != nullptr && commander_.commands(*there) && commander_.aim() == Commander::Aim::Nothing;
    QString refusal;
    if (state().tiles.contains(cell) && !selects && commander_.aim() < Commander::Aim::Gift &&
        !commander_.session().isOver()) {
        preview_.order = commander_.orderFor(cell);
        if (preview_.order.kind == Order::Kind::None) {
            preview_.order.kind = Order::Kind::Move;
        }
        std::vector<std::size_t> grunts = commander_.addressees(preview_.order);
        grunts.resize(std::min(grunts.size(), mostRoutesShown));
        for (const std::size_t index : grunts) {
            const Grunt& grunt = state().grunts[index];
            if (const auto route = routeFor(state(), {index, preview_.order})) {
                preview_.routes.push_back(fromHisTile(grunt, *route));
            } else {
                refusal = tr("%1 would refuse: %2")
                              .arg(toQString(nameOf(state(), grunt)), toQString(route.error().cause));
            }
        }
    }
    preview_.isRefused = preview_.routes.empty() && !refusal.isEmpty();
    QString hint = preview_.isRefused ? refusal : hintFor(preview_);
    if (there != nullptr && !commander_.commands(*there)) {
        const Behaviour* const behaviour =
            state().isPlayers(*there) ? nullptr : behaviourNumbered(static_cast<int>(there->mind.behaviour));
        const bool attacks = !preview_.routes.empty() && preview_.order.kind == Order::Kind::Move;
        hint = tr("%1 (%2, %3, health %4)   %5")
                   .arg(toQString(nameOf(state(), *there)),
                        toQString(behaviour != nullptr ? behaviour->label : nameOfTeam(there->team)),
                        toQString(nameOfItem(there->tool)), QString::number(there->health),
                        attacks ? tr("Right-click to attack.") : hint);
    }
    Q_EMIT hinted(state().tiles.contains(cell) ? tr("%1, %2   %3").arg(cell.x).arg(cell.y).arg(hint) : hint);
}

QString RunBoard::hintFor(const Preview& preview) const {
    switch (commander_.aim()) {
    case Commander::Aim::Gift:
        return tr("Click the grunt who gets this: %1").arg(toQString(nameOfItem(commander_.gift())));
    case Commander::Aim::Drop: return tr("Click one of your creation pads.");
    case Commander::Aim::Tool: return tr("Click where to use the tool.");
    case Commander::Aim::Toy:
        return tr(
            "Click a grunt to give him the toy, a tile to put it down, or its carrier to read a scroll.");
    case Commander::Aim::Nothing: break;
    }
    if (preview.routes.empty()) {
        return tr("Click or drag to select grunts. Right-click to walk.");
    }
    const QString click = preview.order.kind == Order::Kind::Tool ? tr("Click to use the tool here.")
                                                                  : tr("Right-click to walk here.");
    const bool risky = std::ranges::any_of(preview.routes, [this](const std::vector<Cell>& route) {
        return std::any_of(route.begin() + 1, route.end(),
                           [this](Cell cell) { return isTrap(state().attributeAt(cell)); });
    });
    return risky ? tr("%1 As in the game, the route does not avoid the tiles marked with a cross.").arg(click)
                 : click;
}

std::optional<std::size_t> RunBoard::gruntNear(QPointF point) const {
    std::optional<std::size_t> nearest;
    double least = 0.55;
    for (const Grunt& grunt : state().grunts) {
        const QPointF away = placeOf(grunt) - point;
        const double distance = std::max(std::abs(away.x()), std::abs(away.y()));
        if (grunt.isAlive() && distance < least) {
            least = distance;
            nearest = state().indexOf(grunt);
        }
    }
    return nearest;
}

void RunBoard::leftClick(QPointF point, bool adds) {
    const auto grunt = gruntNear(point);
    const Order order = commander_.orderFor(grunt ? state().grunts[*grunt].at : cellOf(point));
    if (commander_.aim() == Commander::Aim::Drop) {
        commander_.dropBaked(cellOf(point));
    } else if (commander_.aim() == Commander::Aim::Gift) {
        if (grunt && commander_.commands(state().grunts[*grunt])) {
            commander_.handOver(*grunt);
        }
    } else if (order.kind != Order::Kind::None) {
        commander_.give(order);
    } else if (grunt && commander_.commands(state().grunts[*grunt])) {
        std::set<std::size_t> grunts = adds ? commander_.selected() : std::set<std::size_t>();
        if (grunts.erase(*grunt) == 0) {
            grunts.insert(*grunt);
        }
        commander_.select(std::move(grunts));
    }
}

void RunBoard::selectWithin(const QRectF& box, bool adds) {
    std::set<std::size_t> grunts = adds ? commander_.selected() : std::set<std::size_t>();
    for (const Grunt& grunt : state().grunts) {
        if (box.adjusted(-0.3, -0.3, 0.3, 0.3).contains(placeOf(grunt))) {
            grunts.insert(state().indexOf(grunt));
        }
    }
    commander_.select(std::move(grunts));
}

void RunBoard::mousePressEvent(QMouseEvent* event) {
    BoardView::mousePressEvent(event);
    if (event->isAccepted()) {
        return;
    }
    event->accept();
    if (event->button() == Qt::LeftButton) {
        pressedAt_ = boardPointAt(event->position());
    } else if (event->button() == Qt::RightButton && commander_.aim() != Commander::Aim::Nothing) {
        commander_.setAim(Commander::Aim::Nothing);
    } else if (event->button() == Qt::RightButton) {
        // An enemy who is walking holds another tile than the one that he is seen on.
        const auto grunt = gruntNear(boardPointAt(event->position()));
        const bool isOnFoe = grunt && !commander_.commands(state().grunts[*grunt]);
        commander_.give({Order::Kind::Move, isOnFoe ? state().grunts[*grunt].at : cellAt(event->position())});
    }
}

void RunBoard::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    BoardView::mouseMoveEvent(event);
    refresh();
}

void RunBoard::mouseReleaseEvent(QMouseEvent* event) {
    BoardView::mouseReleaseEvent(event);
    if (event->isAccepted() || event->button() != Qt::LeftButton || !pressedAt_) {
        return;
    }
    const QRectF box = QRectF(*pressedAt_, boardPointAt(event->position())).normalized();
    pressedAt_.reset();
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (std::max(box.width(), box.height()) < 0.4) {
        leftClick(box.center(), adds);
    } else {
        selectWithin(box, adds);
    }
    update();
}

void RunBoard::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    refresh();
}

bool RunBoard::focusNextPrevChild(bool next) {
    if (!next) {
        return BoardView::focusNextPrevChild(next);
    }
    commander_.selectNext();
    if (const Grunt* const leader = commander_.leader()) {
        showCell(leader->at);
    }
    return true;
}

void RunBoard::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 64;
    const auto toggle = [&](Commander::Aim aim) {
        if (!event->isAutoRepeat()) {
            commander_.setAim(commander_.aim() == aim ? Commander::Aim::Nothing : aim);
        }
    };
    switch (event->key()) {
    case Qt::Key_T: toggle(Commander::Aim::Tool); break;
    case Qt::Key_Y: toggle(Commander::Aim::Toy); break;
    case Qt::Key_Left: panBy({stride, 0}); break;
    case Qt::Key_Right: panBy({-stride, 0}); break;
    case Qt::Key_Up: panBy({0, stride}); break;
    case Qt::Key_Down: panBy({0, -stride}); break;
    case Qt::Key_Space:
        if (!event->isAutoRepeat()) {
            commander_.session().setRunning(!commander_.session().isRunning());
        }
        break;
    default: BoardView::keyPressEvent(event);
    }
}

void RunBoard::paintRoute(QPainter& painter, std::span<const Cell> route, bool isPreview) const {
    const double tile = tilePixels();
    QPolygonF line;
    for (const Cell cell : route) {
        line << QPointF(cell.x + 0.5, cell.y + 0.5) * tile;
    }
    const QColor color = isPreview ? QColor(Qt::white) : selectionColor;
    for (const double width : {0.15, 0.08}) {
        const auto stroke = [&](const QColor& inside) {
            painter.setPen(QPen(width > 0.1 ? outlineColor : inside, tile * width * (isPreview ? 1 : 0.7),
                                Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        };
        stroke(color);
        if (line.size() > 1) {
            // It starts at his feet rather than across his face.
            QPolygonF shown = line;
            shown.front() += (line[1] - line[0]) * 0.55;
            painter.drawPolyline(shown);
            painter.drawEllipse(line.back(), tile * 0.07, tile * 0.07);
        }
        stroke(dangerColor);
        for (qsizetype index = 1; index < line.size(); ++index) {
            const double arm = tile * 0.2;
            if (isTrap(state().attributeAt(route[static_cast<std::size_t>(index)]))) {
                painter.drawLine(line[index] - QPointF(arm, arm), line[index] + QPointF(arm, arm));
                painter.drawLine(line[index] - QPointF(arm, -arm), line[index] + QPointF(arm, -arm));
            }
        }
    }
}

void RunBoard::paintGauges(QPainter& painter, const Grunt& grunt) const {
    const double tile = tilePixels();
    const QPointF middle = placeOf(grunt) * tile;
    const bool isSelected = commander_.selected().contains(state().indexOf(grunt));
    if (isSelected) {
        for (const double width : {0.11, 0.06}) {
            painter.setPen(
                QPen(width > 0.1 ? outlineColor : selectionColor, tile * width, Qt::SolidLine, Qt::RoundCap));
            painter.drawArc(QRectF(middle + (QPointF(-0.5, 0.14) * tile), QSizeF(1, 0.42) * tile), 150 * 16,
                            240 * 16);
        }
    }
    if (isSelected || grunt.health < fullHealth) {
        const QRectF bar(middle + (QPointF(-0.4, -0.66) * tile), QSizeF(0.8, 0.11) * tile);
        const double share = static_cast<double>(grunt.health) / fullHealth;
        const double rim = devicePixelRatioF();
        painter.fillRect(bar.adjusted(-rim, -rim, rim, rim), withAlpha(outlineColor, 230));
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * share, bar.height())),
                         colorOfHealth(share));
    }
}

void RunBoard::paintBoard(QPainter& painter, maze::Area exposed) {
    const maze::Area cells = exposed.intersected(board());
    if (!cells.empty()) {
        painter.drawImage(pixelsOf(cells).topLeft(),
                          art_->render(commander_.run(), commander_.team(), cells, tilePixels(), quality()));
    }
    const Overlays overlays{painter, tilePixels(), devicePixelRatioF()};
    if (preview_.isRefused || (preview_.order.kind != Order::Kind::Move && !preview_.routes.empty())) {
        overlays.frame({preview_.order.target, {1, 1}}, preview_.isRefused ? dangerColor : QColor(Qt::white));
    }
    if (marked_) {
        overlays.frame({*marked_, {1, 1}}, markColor);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const Grunt& grunt : state().grunts) {
        if (commander_.commands(grunt) && grunt.order.kind != Order::Kind::None && grunt.isMoving()) {
            paintRoute(painter, fromHisTile(grunt, grunt.route), false);
        }
    }
    for (const std::vector<Cell>& route : preview_.routes) {
        paintRoute(painter, route, true);
    }
    for (const Grunt& grunt : state().grunts) {
        if (grunt.isAlive() && exposed.grown(2).contains(grunt.at)) {
            paintGauges(painter, grunt);
        }
    }
    if (pressedAt_ && pointer_) {
        painter.setPen(QPen(selectionColor, devicePixelRatioF()));
        painter.setBrush(withAlpha(selectionColor, 40));
        painter.drawRect(
            QRectF(*pressedAt_ * tilePixels(), boardPointAt(*pointer_) * tilePixels()).normalized());
    }
}

} // namespace editor::gruntz
