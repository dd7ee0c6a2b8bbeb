#include "editor/shell/start_page.h"

#include "editor/art/flat_style.h"
#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/samples.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace editor {
namespace {

/// A button that is a card or a row, with a title and a quieter second line.
class Tile : public QAbstractButton {
public:
    Tile(const QString& title, QString detail) : detail_(std::move(detail)) {
        setText(withoutMnemonics(title));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
    }

protected:
    bool isLit() const { return underMouse() || hasFocus(); }
    int captionHeight() const { return (2 * fontMetrics().height()) + 12; }

    void drawCaption(QPainter& painter, QRect rect) const {
        rect.adjust(0, 6, 0, -6);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect, Qt::AlignBottom,
                         fontMetrics().elidedText(detail_, Qt::ElideMiddle, rect.width()));
        painter.setFont(scaledFont(font(), 1, QFont::DemiBold));
        painter.setPen(palette().windowText().color());
        painter.drawText(rect, Qt::AlignTop | Qt::TextHideMnemonic,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, rect.width()));
    }

private:
    QString detail_;
};

class RecentRow final : public Tile {
public:
    explicit RecentRow(const QFileInfo& file) : Tile(file.fileName(), QDir::toNativeSeparators(file.path())) {
        setFixedHeight(captionHeight());
        setToolTip(editor::toolTip({}, QDir::toNativeSeparators(file.filePath())));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isLit()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(palette().highlight().color(), 40));
            painter.drawRoundedRect(rect(), 6, 6);
        }
        editor::icon("file").paint(&painter, QRect(4, 0, 20, height()));
        drawCaption(painter, rect().adjusted(32, 0, -4, 0));
    }
};

class SampleCard final : public Tile {
public:
    SampleCard(std::unique_ptr<maze::Level> level, const QString& name, GameUi& gameUi)
        : Tile(level->title().empty() ? name : toQString(level->title()),
               toQString(level->game().name()) + QStringLiteral(" · ") + toQString(level->summary().front())),
          level_(std::move(level)), gameUi_(gameUi) {
        setMinimumSize(120, 140);
        setMaximumHeight(260);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isLit() ? QPen(palette().highlight(), 2) : QPen(lineColor(palette()), 1));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);

        const QRect room = rect().adjusted(10, 10, -10, -captionHeight() - 2);
        const QSize pixels = room.size() * devicePixelRatioF();
        if (drawnFor_ != pixels) {
            drawnFor_ = pixels;
            // Drawn large and scaled down, it fills the card whatever the size of the level.
            thumbnail_ = gameUi_.thumbnail(*level_, pixels * 2)
                             .scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            thumbnail_.setDevicePixelRatio(devicePixelRatioF());
        }
        QRect picture({}, thumbnail_.deviceIndependentSize().toSize());
        picture.moveCenter(room.center());
        painter.drawImage(picture.topLeft(), thumbnail_);
        drawCaption(painter, {12, room.bottom() + 1, width() - 24, captionHeight()});
    }

private:
    std::unique_ptr<maze::Level> level_;
    GameUi& gameUi_;
    QImage thumbnail_;
    QSize drawnFor_;
};

QLabel* heading(const QString& text, double size = 1.2) {
    QLabel* const label = plainLabel(text);
    label->setFont(scaledFont(label->font(), size, QFont::DemiBold));
    return label;
}

QLabel* quietText(const QString& text) {
    QLabel* const label = plainLabel(text);
    label->setWordWrap(true);
    makeQuiet(label);
    return label;
}

} // namespace

StartPage::StartPage(const GameUis& games, const Preferences& preferences, CommandHost& host) {
    setAccessibleName(tr("Start page"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    auto* const columns = new QWidget;
    columns->setMaximumSize(1280, 760);
    auto* const row = new QHBoxLayout(columns);
    row->setContentsMargins(36, 26, 36, 26);
    row->setSpacing(40);
    std::vector<Command> commands;
    for (const auto& gameUi : games.all()) {
        std::ranges::copy_if(gameUi->commands(host), std::back_inserter(commands), &Command::isOnStartPage);
    }
    row->addWidget(makeSideColumn(preferences, commands));
    row->addLayout(makeSamples(games), 1);
    auto* const content = new QWidget;
    (new QGridLayout(content))->addWidget(columns);
    setWidget(content);
}

QWidget* StartPage::makeSideColumn(const Preferences& preferences, const std::vector<Command>& commands) {
    auto* const side = new QWidget;
    side->setFixedWidth(260);
    auto* const column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);

    auto* const logo = new QLabel;
    logo->setPixmap(icon("mazewright").pixmap(QSize(52, 52), devicePixelRatioF()));
    auto* const brand = new QHBoxLayout;
    brand->setSpacing(10);
    brand->addWidget(logo);
    brand->addWidget(heading(QStringLiteral("Mazewright"), 2.1), 1);
    column->addLayout(brand);
    column->addSpacing(6);
    column->addWidget(quietText(tr("Paint a level, see its problems at once, and press F5 to play it.")));
    column->addSpacing(12);

    const auto addButton = [&](const char* picture, const QString& text, const auto& run) {
        auto* const button = new QPushButton(icon(picture), text);
        button->setMinimumHeight(36);
        button->setIconSize({20, 20});
        connect(button, &QPushButton::clicked, this, run);
        column->addWidget(button);
        column->addSpacing(4);
        return button;
    };
    FlatStyle::makePrimary(addButton("add", tr("New Level…"), &StartPage::newRequested));
    for (const Command& command : commands) {
        // Later, because opening a level deletes this page.
        addButton(command.icon, command.text,
                  [this, run = command.run] { QTimer::singleShot(0, window(), run); });
    }
    addButton("open", tr("Open Level…"), &StartPage::openRequested);

    column->addSpacing(14);
    column->addWidget(heading(tr("Recent")));
    column->addSpacing(4);
    constexpr int mostRecent = 6;
    int shown = 0;
    for (const QString& path : preferences.recentFiles()) {
        if (shown < mostRecent && pathExists(path)) {
            auto* const row = new RecentRow(QFileInfo(path));
            connect(row, &QAbstractButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
            column->addWidget(row);
            ++shown;
        }
    }
    if (shown == 0) {
        column->addWidget(quietText(
            tr("Levels that you open will be listed here. You can also drop a file on this window.")));
    }
    column->addStretch();
    return side;
}

QLayout* StartPage::makeSamples(const GameUis& games) {
    constexpr int perRow = 4;
    auto* const cards = new QGridLayout;
    cards->setSpacing(14);
    for (const QString& resource : sampleResources()) {
        if (auto level = readSample(resource)) {
            GameUi& gameUi = games.of(**level);
            auto* const card = new SampleCard(std::move(*level), sampleName(resource), gameUi);
            connect(card, &QAbstractButton::clicked, this,
                    [this, resource] { Q_EMIT sampleChosen(resource); });
            cards->addWidget(card, cards->count() / perRow, cards->count() % perRow);
        }
    }
    auto* const column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(heading(tr("Samples")));
    column->addWidget(quietText(tr("Each opens as a copy, to play or to take apart.")));
    column->addSpacing(10);
    column->addLayout(cards, 100);
    column->addStretch(1);
    return column;
}

} // namespace editor
