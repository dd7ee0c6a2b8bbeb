#include "editor/games/mcminos/sets/set_report.h"

#include "editor/art/icons.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "libmaze/core/checking.h"
#include "libmaze/games.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace editor::mcminos {

using maze::Severity;

namespace {

std::vector<maze::Problem> problemsOfFile(const std::filesystem::path& path, const std::stop_token& stop) {
    const auto level = maze::openLevel(path);
    if (!level) {
        return {{.kind = {.code = {}, .severity = Severity::Error},
                 .message = level.error().cause,
                 .place = {},
                 .fixes = {}}};
    }
    return maze::allProblems(**level, path, {.stop = stop});
}

} // namespace

SetReport::SetReport(SetDocument& document, QWidget* parent)
    : QWidget(parent), document_(document), progress_(new QProgressBar), summary_(plainLabel()),
      list_(new QListWidget), fix_(new QPushButton) {
    progress_->setAccessibleName(tr("Levels checked"));
    summary_->setWordWrap(true);
    list_->setObjectName(QStringLiteral("setProblems"));
    list_->setAccessibleName(tr("Problems of the set"));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fix_->setAccessibleName(tr("Fix"));
    auto* const close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Close the report"));
    auto* const heading = new QHBoxLayout;
    heading->addWidget(progress_, 1);
    heading->addWidget(summary_, 1);
    heading->addWidget(close);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(heading);
    layout->addWidget(list_);
    layout->addWidget(fix_);
    hide();

    connect(close, &QToolButton::clicked, this, [this] {
        checker_.cancel();
        hide();
    });
    connect(list_, &QListWidget::currentRowChanged, this, &SetReport::showFix);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list_, signal, this, [this](const QListWidgetItem* row) {
            if (const QVariant target = row->data(Qt::UserRole); target.typeId() == QMetaType::QString) {
                Q_EMIT levelChosen(target.toString());
            }
        });
    }
    connect(fix_, &QPushButton::clicked, this, [this] {
        if (const auto* const chosen = chosenProblem(); chosen != nullptr && chosen->mend) {
            document_.apply(fix_->text(), *chosen->mend);
        }
    });
    connect(&document, &SetDocument::changed, this, [this] {
        if (!isHidden()) {
            start();
        }
    });
}

void SetReport::start() {
    checker_.cancel();
    list_->clear();
    counts_.clear();
    problems_ = checkSet(document_.set());
    for (std::size_t index = 0; index < problems_.size(); ++index) {
        const maze::Problem& problem = problems_[index].problem;
        add(problem, toQString(problem.place.file), static_cast<int>(index));
    }
    levelCount_ = 0;
    for (const auto& item : document_.set().list().items()) {
        const QString path = document_.fileOf(item.path);
        if (isPlainFile(path)) {
            ++levelCount_;
            checkLevel(toQString(item.path), path);
        }
    }
    progress_->setRange(0, levelCount_);
    showProgress(0);
    showFix();
    show();
}

void SetReport::checkLevel(const QString& name, const QString& path) {
    checker_.enqueue(
        [file = toPath(path)](BackgroundTask::Control& control) {
            return problemsOfFile(file, control.stopToken());
        },
        [this, name, path](const std::vector<maze::Problem>& problems) {
            for (const maze::Problem& problem : problems) {
                add(problem, name, path);
            }
            showProgress(progress_->value() + 1);
        });
}

void SetReport::showProgress(int checked) {
    const bool isDone = checked == levelCount_;
    progress_->setValue(checked);
    progress_->setVisible(!isDone);
    summary_->setText(tr("Levels: %1, errors: %2,\nwarnings: %3, notes: %4")
                          .arg(levelCount_)
                          .arg(counts_[Severity::Error])
                          .arg(counts_[Severity::Warning])
                          .arg(counts_[Severity::Note]));
    summary_->setVisible(isDone);
}

void SetReport::add(const maze::Problem& problem, const QString& file, const QVariant& target) {
    const Severity severity = problem.kind.severity;
    ++counts_[severity];
    // The levels' own notes would drown the rest; each level's tab has them.
    if (severity != Severity::Note || target.typeId() != QMetaType::QString) {
        auto* const row =
            new QListWidgetItem(iconOf(severity), tr("%1: %2").arg(file, toQString(problem.message)));
        row->setData(Qt::UserRole, target);
        list_->insertItem(severity == Severity::Error ? counts_[severity] - 1 : list_->count(), row);
    }
}

const maze::mcminos::SetProblem* SetReport::chosenProblem() const {
    const QVariant target =
        list_->currentItem() != nullptr ? list_->currentItem()->data(Qt::UserRole) : QVariant();
    return target.typeId() == QMetaType::Int ? &problems_[target.toUInt()] : nullptr;
}

void SetReport::showFix() {
    const auto* const chosen = chosenProblem();
    fix_->setVisible(chosen != nullptr && chosen->mend);
    fix_->setText(fix_->isHidden() ? QString()
                                   : withoutMnemonics(toQString(chosen->problem.fixes.front().label)));
}

} // namespace editor::mcminos
