#include "editor/games/challenge/pupil_view.h"

#include "editor/art/flat_style.h"
#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "editor/games/challenge/questions/table_files.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStackedLayout>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace editor::challenge {
namespace {

enum class PupilPage : std::uint8_t { Welcome, Walk, Results };

/// A page with `column` in its middle.
QWidget* pageAround(QLayout* column, int width) {
    auto* const middle = new QWidget;
    middle->setLayout(column);
    middle->setMaximumWidth(width);
    auto* const page = new QWidget;
    auto* const row = new QHBoxLayout(page);
    row->addStretch(1);
    row->addWidget(middle, 100);
    row->addStretch(1);
    return page;
}

QLabel* centredLabel(double size, QFont::Weight weight) {
    QLabel* const label = plainLabel();
    label->setFont(scaledFont(label->font(), size, weight));
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

} // namespace

PupilView::PupilView(PlaySession& session, const std::shared_ptr<MazeArt>& art, const DataFolder* data)
    : session_(session), pages_(new QStackedLayout(this)), walk_(new WalkView(session, art, data)),
      finishNow_(addAction(icon("stop"), tr("Finish Now"))) {
    pages_->addWidget(makeWelcome(*art));
    pages_->addWidget(walk_);
    pages_->addWidget(makeResults());
    connect(finishNow_, &QAction::triggered, this, &PupilView::askToFinish);
    connect(&session, &PlaySession::restarted, this, &PupilView::welcome);
    // Afterwards, when the walk has shown its last step.
    connect(&session, &PlaySession::won, this, &PupilView::finish, Qt::QueuedConnection);
    welcome();
}

QWidget* PupilView::makeWelcome(MazeArt& art) {
    QImage wizard = art.picture("challenger-wizard", 400, nullptr);
    wizard.setDevicePixelRatio(2);
    auto* const picture = new QLabel;
    picture->setPixmap(QPixmap::fromImage(wizard));
    picture->setAlignment(Qt::AlignCenter);
    QLabel* const question = centredLabel(1.9, QFont::DemiBold);
    question->setText(tr("What is your name?"));
    name_ = new QLineEdit;
    name_->setObjectName(QStringLiteral("pupilName"));
    name_->setAccessibleName(question->text());
    name_->setFont(scaledFont(font(), 1.6));
    name_->setAlignment(Qt::AlignCenter);
    name_->setMaxLength(60);
    auto* const enter = new QPushButton(tr("Enter the Maze"));
    enter->setFont(scaledFont(font(), 1.3));
    enter->setMinimumHeight(42);
    enter->setEnabled(false);
    FlatStyle::makePrimary(enter);
    connect(name_, &QLineEdit::textChanged, enter,
            [enter](const QString& name) { enter->setEnabled(!name.trimmed().isEmpty()); });
    connect(name_, &QLineEdit::returnPressed, enter, &QPushButton::click);
    connect(enter, &QPushButton::clicked, this, &PupilView::begin);
    auto* const column = new QVBoxLayout;
    column->setSpacing(14);
    column->addStretch(2);
    for (QWidget* const each : QWidgetList{picture, question, name_, enter}) {
        column->addWidget(each);
    }
    column->addStretch(3);
    return pageAround(column, 440);
}

QWidget* PupilView::makeResults() {
    heading_ = centredLabel(1.9, QFont::DemiBold);
    totals_ = centredLabel(1.3, QFont::Normal);
    lines_ = new QTreeWidget;
    lines_->setObjectName(QStringLiteral("results"));
    lines_->setAccessibleName(tr("Results"));
    lines_->setHeaderLabels({tr("Question"), tr("Tries"), tr("Solved")});
    lines_->setRootIsDecorated(false);
    lines_->setAlternatingRowColors(true);
    lines_->setSelectionMode(QAbstractItemView::NoSelection);
    lines_->setFont(scaledFont(font(), 1.15));
    lines_->header()->setStretchLastSection(false);
    lines_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* const save = new QPushButton(icon("save"), tr("Save the Result…"));
    save->setMinimumHeight(36);
    FlatStyle::makePrimary(save);
    connect(save, &QPushButton::clicked, this, &PupilView::save);
    auto* const column = new QVBoxLayout;
    column->setSpacing(12);
    column->addWidget(heading_);
    column->addWidget(totals_);
    column->addWidget(lines_, 1);
    column->addWidget(save, 0, Qt::AlignHCenter);
    return pageAround(column, 820);
}

void PupilView::welcome() {
    isSaved_ = false;
    name_->clear();
    finishNow_->setEnabled(false);
    pages_->setCurrentIndex(static_cast<int>(PupilPage::Welcome));
    setFocusProxy(name_);
    name_->setFocus();
}

void PupilView::begin() {
    clock_.start();
    finishNow_->setEnabled(true);
    pages_->setCurrentIndex(static_cast<int>(PupilPage::Walk));
    setFocusProxy(walk_);
    walk_->setFocus();
}

bool PupilView::wasFinishedEarly() const {
    return pages_->currentIndex() == static_cast<int>(PupilPage::Results) && !session_.isOver();
}

void PupilView::askToFinish() {
    const auto answer =
        QMessageBox::question(this, tr("Finish Now"), tr("Stop here, and show how far you have come?"),
                              QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel);
    if (answer == QMessageBox::Yes) {
        finish();
    }
}

void PupilView::finish() {
    const auto& walk = static_cast<const maze::challenge::Walk&>(session_.simulation());
    card_ = scorecardOf(walk.maze(), session_.recording().replay());
    const QString name = name_->text().simplified();
    card_.name = name.toStdString();
    card_.time = std::chrono::seconds(clock_.elapsed() / 1000);
    heading_->setText((card_.hasFinished ? tr("Well done, %1! You have found the way out.")
                                         : tr("This is how far you came, %1."))
                          .arg(name));
    totals_->setText(tr("Points: %1   ·   Time: %2 min %3 s")
                         .arg(card_.points)
                         .arg(card_.time.count() / 60)
                         .arg(card_.time.count() % 60));
    lines_->clear();
    for (const maze::challenge::Scorecard::Line& line : card_.lines) {
        auto* const item = new QTreeWidgetItem(lines_, {toQString(line.question), QString::number(line.tries),
                                                        line.isSolved ? tr("yes") : tr("no")});
        item->setIcon(2, icon(line.isSolved ? "ok" : "close"));
    }
    finishNow_->setEnabled(false);
    pages_->setCurrentIndex(static_cast<int>(PupilPage::Results));
    setFocusProxy(lines_);
    lines_->setFocus();
}

void PupilView::save() {
    // A name stays a name, and never becomes a path.
    const QString name =
        toQString(card_.name)
            .replace(QRegularExpression(QStringLiteral("[^\\p{L}\\p{M}\\p{N} -]")), QStringLiteral("_"));
    const auto format = [this](char separator) { return formatScorecard(card_, separator, translated); };
    isSaved_ = askToSaveTable(this, tr("Save the Result"), tr("Result of %1").arg(name), format) || isSaved_;
}

} // namespace editor::challenge
