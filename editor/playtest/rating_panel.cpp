#include "editor/playtest/rating_panel.h"

#include "editor/common/words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace editor {

RatingPanel::RatingPanel(Document& document)
    : document_(document), summary_(plainLabel()), progress_(new QProgressBar), button_(new QPushButton),
      table_(new QTreeWidget), remarks_(plainLabel()) {
    summary_->setWordWrap(true);
    progress_->setAccessibleName(tr("Runs played"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(120, 8);
    table_->setObjectName(QStringLiteral("rating"));
    table_->setAccessibleName(tr("Figures"));
    table_->setRootIsDecorated(false);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    remarks_->setWordWrap(true);

    auto* const findings = new QWidget;
    auto* const column = new QVBoxLayout(findings);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(table_);
    column->addWidget(remarks_);
    column->addStretch();
    auto* const scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(findings);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumHeight(1);
    auto* const heading = new QHBoxLayout;
    heading->addWidget(summary_, 1);
    heading->addWidget(progress_);
    heading->addWidget(button_);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 6, 2);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(scroller, 1);
    setFocusProxy(button_);

    connect(button_, &QPushButton::clicked, this, [this] {
        if (rater_.isBusy()) {
            reset(tr("Stopped."));
        } else {
            start();
        }
    });
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            reset(tr("The level has changed since it was rated."));
        }
    });
}

QSize RatingPanel::sizeHint() const {
    return {600, fontMetrics().height() * 12};
}

std::map<maze::Cell, int> RatingPanel::deathsToShow() const {
    return isVisible() ? deaths_ : std::map<maze::Cell, int>();
}

void RatingPanel::reset(const QString& message) {
    rater_.cancel();
    summary_->setText(message);
    progress_->hide();
    button_->setText(tr("Rate Again"));
    table_->setEnabled(false);
    remarks_->setEnabled(false);
    if (!std::exchange(deaths_, {}).empty()) {
        Q_EMIT deathsChanged();
    }
}

void RatingPanel::start() {
    reset(tr("The computer is playing…"));
    const int runs = document_.level().capability<maze::Rateable>()->usualRuns();
    table_->setVisible(table_->topLevelItemCount() > 0);
    progress_->setRange(0, runs);
    progress_->setValue(0);
    progress_->show();
    button_->setText(tr("Cancel"));
    const auto advance = [this] { progress_->setValue(progress_->value() + 1); };
    rater_.start(
        [level = document_.snapshot(), runs, advance](BackgroundTask::Control& control) {
            return level->capability<maze::Rateable>()->rate(
                {.runs = runs, .stop = control.stopToken(), .ranOne = [&] { control.report(advance); }});
        },
        [this](const maze::Result<maze::Rating>& rating) {
            reset(toQString(rating ? rating->summary : rating.error().cause));
            if (rating) {
                showRating(*rating);
            }
        });
}

void RatingPanel::showRating(const maze::Rating& rating) {
    const auto textsOf = [](const std::vector<maze::Text>& texts) {
        QStringList all;
        for (const maze::Text& text : texts) {
            all << toQString(text);
        }
        return all;
    };
    table_->clear();
    table_->setHeaderLabels(textsOf(rating.headings));
    for (const std::vector<maze::Text>& row : rating.rows) {
        table_->addTopLevelItem(new QTreeWidgetItem(textsOf(row)));
    }
    QStringList remarks = textsOf(rating.remarks);
    if (!rating.deaths.empty()) {
        remarks << tr("The redder a place on the map, the more lives were lost there.");
    }
    remarks_->setText(remarks.join(u' '));
    table_->setEnabled(true);
    table_->show();
    remarks_->setEnabled(true);
    deaths_ = rating.deaths;
    Q_EMIT deathsChanged();
}

} // namespace editor
