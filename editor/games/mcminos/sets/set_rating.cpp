#include "editor/games/mcminos/sets/set_rating.h"

#include "editor/art/theme.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/games/mcminos/sets/difficulty_curve.h"
#include "libmaze/games.h"
#include "libmaze/mcminos/format/translations.h"
#include "libmaze/mcminos/game.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QTreeWidget>

namespace editor::mcminos {

namespace {

constexpr int levelColumn = 1;
constexpr int firstFigureColumn = 2;

} // namespace

SetRating::SetRating(const maze::mcminos::LevelSet& set, QWidget* parent)
    : QDialog(parent), curve_(new DifficultyCurve(set.list().items().size())), table_(new QTreeWidget),
      progress_(new QProgressBar) {
    setWindowTitle(tr("How Hard Is the Set?"));
    setAttribute(Qt::WA_DeleteOnClose);
    QStringList headings{tr("No."), tr("Level")};
    for (const maze::Text& heading : ratingOf(maze::mcminos::Difficulty()).headings) {
        headings << toQString(heading);
    }
    table_->setObjectName(QStringLiteral("setRating"));
    table_->setAccessibleName(windowTitle());
    table_->setHeaderLabels(headings << tr("Remarks"));
    table_->setRootIsDecorated(false);
    table_->setAlternatingRowColors(true);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    progress_->setAccessibleName(tr("Levels rated"));
    progress_->setRange(0, static_cast<int>(set.list().items().size()));
    progress_->setValue(0);

    QStringList notes{
        tr("A model player plays each level %1 times, as it is saved. He is good for comparing levels, "
           "and says little about any one person.")
            .arg(maze::mcminos::usualRatingRuns)};
    for (const std::string& category : set.list().categories()) {
        if (!lackingGerman(maze::mcminos::Source(set.infoOf(category).value_or("")), {"end"}).empty()) {
            notes << tr("The closing words of %1 are missing in German.").arg(toQString(category));
        }
    }
    QLabel* const note = plainLabel(notes.join(u' '));
    note->setWordWrap(true);
    makeQuiet(note);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* const foot = new QHBoxLayout;
    foot->addWidget(progress_, 1);
    foot->addWidget(buttons);
    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(curve_);
    layout->addWidget(table_, 1);
    layout->addWidget(note);
    layout->addLayout(foot);
    resize(900, 560);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table_, &QTreeWidget::currentItemChanged, this,
            [this] { curve_->setMarked(table_->currentIndex().row()); });
    connect(table_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        Q_EMIT levelChosen(row->data(levelColumn, Qt::UserRole).toString());
    });
    for (const auto& item : set.list().items()) {
        const int row = table_->topLevelItemCount();
        auto* const added = new QTreeWidgetItem(table_, {QString::number(row + 1), toQString(item.path)});
        added->setData(levelColumn, Qt::UserRole, fromPath(set.fileOf(item.path)));
        rate(row, set.fileOf(item.path));
    }
}

void SetRating::rate(int row, const std::filesystem::path& file) {
    rater_.enqueue(
        [file](BackgroundTask::Control& control) {
            return maze::readFile(file)
                .and_then(
                    [](maze::Bytes bytes) { return maze::mcminos::game().read({{"", std::move(bytes)}}); })
                .and_then([&](const auto& level) {
                    return difficultyOf(
                        maze::mcminos::Level::of(*level).source(),
                        {.runs = maze::mcminos::usualRatingRuns, .stop = control.stopToken()});
                });
        },
        [this, row](const maze::Result<maze::mcminos::Difficulty>& difficulty) {
            showLevel(row, difficulty);
        });
}

void SetRating::showLevel(int row, const maze::Result<maze::mcminos::Difficulty>& difficulty) {
    QTreeWidgetItem* const item = table_->topLevelItem(row);
    QStringList remarks;
    if (difficulty) {
        const maze::Rating rating = ratingOf(*difficulty);
        int column = firstFigureColumn;
        for (const maze::Text& figure : rating.rows.front()) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            item->setText(column++, toQString(figure));
        }
        for (const maze::Text& remark : rating.remarks) {
            remarks << toQString(remark);
        }
        if (difficulty->hadSolution) {
            curve_->setLivesLost(static_cast<std::size_t>(row), difficulty->livesLost);
        }
    } else {
        remarks << toQString(difficulty.error().cause);
    }
    const int last = table_->columnCount() - 1;
    item->setText(last, remarks.join(u' '));
    item->setToolTip(last, remarks.isEmpty() ? QString() : editor::toolTip({}, remarks.join(u' ')));
    progress_->setValue(row + 1);
    progress_->setVisible(row + 1 < progress_->maximum());
}

} // namespace editor::mcminos
