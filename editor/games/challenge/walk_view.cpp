#include "editor/games/challenge/walk_view.h"

#include "editor/art/theme.h"
#include "editor/canvas/board_view.h"
#include "editor/common/words.h"
#include "editor/games/challenge/map_painter.h"
#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"

#include <QDesktopServices>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTextEdit>
#include <QUrl>

namespace editor::challenge {
namespace {

using namespace maze::challenge;

constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
constexpr QColor slate(0x20, 0x2C, 0x2A);

} // namespace

class WalkView::Map final : public BoardView {
public:
    Map(const WalkView& view, std::shared_ptr<MazeArt> art) : view_(view), art_(std::move(art)) {
        setAccessibleName(WalkView::tr("Map of the maze"));
        setFocusPolicy(Qt::NoFocus);
        setNaturalTile(112, 0.75);
        setBoard(view.knownCells());
    }

    void follow() {
        const maze::Cell cell = view_.walk().room().position;
        if (const maze::Area known = view_.knownCells(); known != board()) {
            setBoard(known);
            isPlaced_ = false;
        }
        constexpr double legible = 0.4;
        if (isVisible() && !std::exchange(isPlaced_, true)) {
            fit();
        }
        if (isVisible() && zoom() < legible) {
            setZoom(legible + 0.1);
        }
        if (isVisible() &&
            !visibleBoard().contains(QRectF(cell.x - 1, cell.y - 1, 3, 3)
                                         .intersected({QPointF(board().origin.x, board().origin.y),
                                                       QSizeF(board().size.width, board().size.height)}))) {
            centreOn({cell.x + 0.5, cell.y + 0.5});
        }
        update();
    }

protected:
    void paintBoard(QPainter& painter, maze::Area exposed) override {
        MapPainter map(painter, *art_, view_.walk().maze(), tilePixels());
        map.walk = &view_.walk();
        map.reader = view_.session_.isForPlayer() ? MapPainter::Reader::Pupil : MapPainter::Reader::Designer;
        map.paint(exposed);
    }
    void showEvent(QShowEvent* /*event*/) override {
        QTimer::singleShot(0, this, [this] { follow(); });
    }
    void resizeEvent(QResizeEvent* event) override {
        BoardView::resizeEvent(event);
        isPlaced_ = false;
        follow();
    }

private:
    const WalkView& view_;
    std::shared_ptr<MazeArt> art_;
    bool isPlaced_ = false;
};

WalkView::WalkView(PlaySession& session, const std::shared_ptr<MazeArt>& art, const DataFolder* data)
    : session_(session), scene_(new RoomScene([this]() -> const Walk& { return walk(); }, art, data)),
      map_(new Map(*this, art)) {
    setFocusPolicy(Qt::StrongFocus);
    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(scene_, 0, 0);
    layout->addWidget(makeChalkboard(), 1, 0);
    layout->addLayout(makeSideColumn(), 0, 1, 2, 1);
    layout->setColumnStretch(0, 7);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(1, 1);
    connect(scene_, &RoomScene::wayChosen, this, &WalkView::go);
    connect(&session, &PlaySession::advanced, this, &WalkView::refresh);
    refresh();
}

BoardView* WalkView::board() {
    return map_;
}

maze::Area WalkView::knownCells() const {
    if (!session_.isForPlayer()) {
        return walk().maze().bounds();
    }
    maze::Area known{walk().room().position, {1, 1}};
    for (const Room& room : walk().maze().rooms()) {
        if (walk().wasVisited(room)) {
            known = known.including(room.position);
        }
    }
    return known;
}

QWidget* WalkView::makeChalkboard() {
    auto* const frame = new QWidget;
    frame->setAutoFillBackground(true);
    QPalette colors = frame->palette();
    colors.setColor(QPalette::Window, slate);
    frame->setPalette(colors);
    frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    board_ = new QTextEdit;
    board_->setObjectName(QStringLiteral("chalkboard"));
    board_->setAccessibleName(tr("Chalkboard"));
    board_->setReadOnly(true);
    board_->setFocusPolicy(Qt::NoFocus);
    board_->setFrameShape(QFrame::NoFrame);
    board_->viewport()->setBackgroundRole(QPalette::Window);
    connect(board_->verticalScrollBar(), &QScrollBar::rangeChanged, board_,
            [this](int /*minimum*/, int maximum) { board_->verticalScrollBar()->setValue(maximum); });
    answer_ = new QLineEdit;
    answer_->setObjectName(QStringLiteral("answer"));
    answer_->setPlaceholderText(tr("Type your answer and press Enter"));
    answer_->setAccessibleName(tr("Answer"));
    answer_->setFont(scaledFont(font(), 1.2));
    answer_->installEventFilter(this);
    connect(answer_, &QLineEdit::returnPressed, this, [this] {
        if (const QString text = answer_->text(); !text.trimmed().isEmpty()) {
            act({{"answer", text.toStdString()}});
        }
    });
    reveal_ = new QPushButton(tr("Reveal the Answer"));
    reveal_->setFocusPolicy(Qt::NoFocus);
    connect(reveal_, &QAbstractButton::clicked, this, [this] {
        answer_->setText(toQString(walk().rightAnswer().value_or("")));
        answer_->setFocus();
    });
    auto* const layout = new QGridLayout(frame);
    layout->setContentsMargins(14, 6, 14, 10);
    layout->addWidget(board_, 0, 0, 1, 2);
    layout->addWidget(answer_, 1, 0);
    layout->addWidget(reveal_, 1, 1);
    return frame;
}

QLayout* WalkView::makeSideColumn() {
    score_ = plainLabel();
    score_->setFont(scaledFont(font(), 1.4, QFont::DemiBold));
    status_ = plainLabel();
    status_->setWordWrap(true);
    status_->setAlignment(Qt::AlignTop);
    auto* const pad = new QGridLayout;
    pad->setSpacing(3);
    for (int quarters = 0; quarters < 4; ++quarters) {
        auto* const way = new QPushButton;
        way->setFocusPolicy(Qt::NoFocus);
        way->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(way, &QAbstractButton::clicked, this, [this, quarters] { go(quarters); });
        pad->addWidget(way, quarters == 0 ? 0 : 1,
                       std::array{1, 2, 1, 0}[static_cast<std::size_t>(quarters)]);
        ways_[static_cast<std::size_t>(quarters)] = way;
    }
    web_ = new QPushButton;
    web_->setFocusPolicy(Qt::NoFocus);
    web_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(web_, &QAbstractButton::clicked, this, &WalkView::openWebPage);
    auto* const factor = new QSpinBox;
    factor->setObjectName(QStringLiteral("factor"));
    factor->setAccessibleName(tr("Challenge factor"));
    factor->setPrefix(tr("Challenge factor: "));
    factor->setToolTip(
        tr("Multiplies the numbers that the maker has marked. Changing it starts the maze again."));
    factor->setRange(1, 1000);
    factor->setValue(walk().factor());
    factor->setKeyboardTracking(false);
    factor->setFocusPolicy(Qt::ClickFocus);
    connect(factor, &QSpinBox::valueChanged, this,
            [this](int value) { session_.restartWith("factor", value); });

    auto* const texts = new QVBoxLayout;
    texts->setContentsMargins(12, 8, 10, 6);
    texts->addWidget(score_);
    texts->addWidget(status_);
    texts->addWidget(web_);
    texts->addLayout(pad);
    texts->addWidget(factor);
    if (session_.isForPlayer()) {
        factor->hide();
    }
    auto* const column = new QVBoxLayout;
    column->addWidget(map_, 1);
    column->addLayout(texts);
    return column;
}

void WalkView::act(const maze::Json& input) {
    if (!session_.isOver()) {
        answer_->clear();
        session_.input(input);
        session_.stepOnce();
    }
}

void WalkView::go(int quarters) {
    act({{"go", maze::asciiLower(wordOf(turnedClockwise(walk().facing(), quarters)))}});
}

void WalkView::openWebPage() {
    if (const QString address = toQString(walk().room()[Entry::WebPage]);
        isWebAddress(address.toStdString())) {
        QDesktopServices::openUrl(
            QUrl(address.startsWith(u"www.", Qt::CaseInsensitive) ? "http://" + address : address));
    }
}

void WalkView::refresh() {
    const Walk& now = walk();
    const bool won = now.outcome() == maze::Outcome::Won;
    scene_->refresh();
    map_->follow();
    writeBoard();
    score_->setText(tr("Points: %1").arg(now.score()));
    QStringList secrets;
    for (const std::string& secret : now.secrets()) {
        secrets << toQString(secret);
    }
    status_->setText(tr("Room %1").arg(toQString(now.room().name())) + u'\n' +
                     (secrets.isEmpty() ? tr("No secrets yet")
                                        : tr("Secrets: %1").arg(secrets.join(QStringLiteral(", ")))));
    for (int quarters = 0; QAbstractButton* const way : ways_) {
        way->setText(QStringLiteral("↑→↓←")[quarters] + QStringLiteral(" ") +
                     toQString(nameOf(turnedClockwise(now.facing(), quarters))));
        way->setEnabled(!won &&
                        now.passage(now.room(), turnedClockwise(now.facing(), quarters)).door == Door::Open);
        ++quarters;
    }
    const std::string_view address = now.room()[Entry::WebPage];
    web_->setText(withoutMnemonics(isWebAddress(address)
                                       ? tr("Open %1").arg(toQString(maze::excerpt(address)))
                                       : tr("Not a web address: %1").arg(toQString(maze::excerpt(address)))));
    web_->setToolTip(editor::toolTip({}, toQString(address)));
    web_->setEnabled(isWebAddress(address));
    web_->setVisible(!address.empty());
    // The focus has to be somewhere else before its widget goes.
    QWidget* const keys = now.question() ? static_cast<QWidget*>(answer_) : this;
    setFocusProxy(now.question() ? answer_ : nullptr);
    answer_->setVisible(answer_->isVisible() || now.question().has_value());
    if (isVisible()) {
        keys->setFocus();
    }
    answer_->setVisible(now.question().has_value());
    reveal_->setVisible(now.question() && !session_.isForPlayer());
    reveal_->setEnabled(now.rightAnswer().has_value());
}

void WalkView::writeBoard() {
    board_->clear();
    QTextCursor cursor(board_->document());
    const auto write = [&](const QString& text, const QColor& color, double size, bool bold = false) {
        QTextCharFormat format;
        format.setForeground(color);
        format.setFont(scaledFont(font(), size, bold ? QFont::DemiBold : QFont::Normal));
        if (!cursor.atStart()) {
            cursor.insertBlock();
        }
        cursor.insertText(text, format);
    };
    const QColor chalk(0xF4, 0xF2, 0xE8);
    const QColor quiet(0xA4, 0xB8, 0xB0);
    const QColor yellow(0xFF, 0xE2, 0x7A);
    for (const BoardLine& line : walk().board()) {
        switch (line.kind) {
        case BoardLine::Kind::Chalk: write(toQString(line.text), chalk, 1.25); break;
        case BoardLine::Kind::Event: write(toQString(line.text), QColor(0xB4, 0xE6, 0xB0), 1.1); break;
        case BoardLine::Kind::Direction:
            if (!session_.isForPlayer()) {
                write(QStringLiteral("[%1]").arg(toQString(line.text)), quiet, 0.95);
            }
            break;
        case BoardLine::Kind::Answer: write(QStringLiteral("› ") + toQString(line.text), quiet, 1.1); break;
        }
    }
    if (walk().outcome() == maze::Outcome::Won) {
        write(tr("You have found the way out!"), yellow, 1.6, true);
        write(tr("Points: %1. Secrets: %2 of %3.")
                  .arg(walk().score())
                  .arg(walk().secrets().size())
                  .arg(walk().maze().secrets().size()),
              chalk, 1.25);
        if (!session_.isForPlayer()) {
            write(tr("R starts again, and Esc goes back to editing."), quiet, 1);
        }
    } else if (walk().question()) {
        write(toQString(*walk().question()), yellow, 1.4, true);
    } else if (walk().tick() == 0) {
        write(tr("Walk with the arrow keys, or click a door."), quiet, 1.1);
    }
}

bool WalkView::eventFilter(QObject* watched, QEvent* event) {
    // While nothing is typed, the arrows walk.
    if (event->type() == QEvent::KeyPress && answer_->text().isEmpty() &&
        std::ranges::find(arrowKeys, static_cast<QKeyEvent*>(event)->key()) != arrowKeys.end()) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    return PlayView::eventFilter(watched, event);
}

void WalkView::keyPressEvent(QKeyEvent* event) {
    if (const auto arrow = std::ranges::find(arrowKeys, event->key());
        arrow != arrowKeys.end() && !event->isAutoRepeat() && answer_->text().isEmpty()) {
        go(static_cast<int>(arrow - arrowKeys.begin()));
    } else if (event->key() == Qt::Key_F8) {
        openWebPage();
    }
}

} // namespace editor::challenge
