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
        timer_.stop();
        hide();
    });
    connect(&timer_, &QTimer::timeout, this, &SetReport::checkNext);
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
    list_->clear();
    counts_.clear();
    levels_.clear();
    problems_ = checkSet(document_.set());
    for (int index = 0; const auto& [problem, mend] : problems_) {
        add(problem, toQString(problem.place.file), index++);
    }
    for (const auto& item : document_.set().list().items()) {
        if (isPlainFile(document_.fileOf(item.path))) {
            levels_.push_back(item.path);
        }
    }
    progress_->setRange(0, static_cast<int>(levels_.size()));
    progress_->setValue(0);
    progress_->show();
    summary_->hide();
    showFix();
    show();
    timer_.start(0);
}

void SetReport::checkNext() {
    if (const auto done = static_cast<std::size_t>(progress_->value()); done < levels_.size()) {
        const QString path = document_.fileOf(levels_[done]);
        const auto level = maze::openLevel(toPath(path));
        const auto problems =
            level ? maze::allProblems(**level, toPath(path))
                  : std::vector<maze::Problem>{{{{}, Severity::Error}, level.error().cause, {}, {}}};
        for (const maze::Problem& problem : problems) {
            add(problem, toQString(levels_[done]), path);
        }
        progress_->setValue(progress_->value() + 1);
        return;
    }
    timer_.stop();
    progress_->hide();
    summary_->setText(tr("Levels: %1, errors: %2,\nwarnings: %3, notes: %4")
                          .arg(levels_.size())
                          .arg(counts_[Severity::Error])
                          .arg(counts_[Severity::Warning])
                          .arg(counts_[Severity::Note]));
    summary_->show();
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
