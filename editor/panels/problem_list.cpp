#include "editor/panels/problem_list.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "editor/document/document_checks.h"
#include "libmaze/core/mending.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace editor {
namespace {

enum Column : std::uint8_t { MessageColumn, PlaceColumn, FixColumn, ColumnCount };

QString placeText(const maze::Place& place) {
    if (place.room) {
        return ProblemList::tr("room %1").arg(*place.room);
    }
    if (place.cells.size() > 1) {
        return ProblemList::tr("%1 cells").arg(place.cells.size());
    }
    if (!place.cells.empty()) {
        return ProblemList::tr("at %1, %2").arg(place.cells.front().x).arg(place.cells.front().y);
    }
    return place.line > 0 && place.file.empty() ? ProblemList::tr("line %1").arg(place.line) : QString();
}

/// The problems of each row, by index. Notes fold much sooner than the rest, so that those stand out.
std::vector<std::vector<std::size_t>> rowsOf(std::span<const maze::Problem> problems) {
    using Kind = std::pair<std::string_view, maze::Severity>;
    std::map<Kind, std::vector<std::size_t>> byKind;
    for (std::size_t index = 0; index < problems.size(); ++index) {
        byKind[{problems[index].kind.code, problems[index].kind.severity}].push_back(index);
    }
    std::vector<std::vector<std::size_t>> rows;
    for (auto& [kind, indexes] : byKind) {
        const std::size_t mostUnfolded = kind.second == maze::Severity::Note ? 1 : 8;
        if (indexes.size() > mostUnfolded) {
            rows.push_back(std::move(indexes));
        } else {
            std::ranges::transform(indexes, std::back_inserter(rows),
                                   [](std::size_t index) { return std::vector{index}; });
        }
    }
    std::ranges::sort(rows, {}, [](const std::vector<std::size_t>& row) { return row.front(); });
    return rows;
}

maze::MendOptions optionsFor(maze::ProblemKind kind) {
    return {.codes = {std::string(kind.code)}, .severity = kind.severity};
}

/// What a fix for all problems of one kind would do.
struct Alike {
    int fixed = 0;
    int spared = 0;
    /// That of the first fix.
    QString label;
};

Alike alikeAmong(std::span<const maze::Problem> problems, maze::ProblemKind kind) {
    const maze::MendOptions options = optionsFor(kind);
    Alike alike;
    for (const maze::Problem& problem : problems) {
        if (isSpared(problem, options)) {
            ++alike.spared;
        } else if (isWanted(problem, options)) {
            if (alike.fixed == 0) {
                alike.label = toQString(problem.fixes.front().label);
            }
            ++alike.fixed;
        }
    }
    return alike;
}

} // namespace

/// Works out its text only when it is in sight.
class ProblemList::Row final : public QTreeWidgetItem {
public:
    Row(const ProblemList& list, std::vector<std::size_t> indexes)
        : problems(std::move(indexes)), list_(list) {
        setChildIndicatorPolicy(isGroup() ? ShowIndicator : DontShowIndicator);
        code = isGroup() ? toQString(first()->kind.code) : QString();
    }

    bool isGroup() const { return problems.size() > 1; }
    /// Null for a moment after a check, until the list has followed.
    const maze::Problem* first() const {
        return problems.front() < list_.document_.problems().size()
                   ? &list_.document_.problems()[problems.front()]
                   : nullptr;
    }

    QVariant data(int column, int role) const override {
        const maze::Problem* const problem = first();
        if (problem != nullptr && column == PlaceColumn && role == Qt::DisplayRole) {
            return isGroup() ? tr("%1 and %2 more")
                                   .arg(placeText(problem->place))
                                   .arg(problems.size() - 1)
                                   .trimmed()
                             : placeText(problem->place);
        }
        if (problem == nullptr || column != MessageColumn) {
            return {};
        }
        switch (role) {
        case Qt::DisplayRole: return toQString(problem->message);
        case Qt::DecorationRole: return iconOf(problem->kind.severity);
        case Qt::ToolTipRole:
            return editor::toolTip({}, toQString(problem->message), toQString(problem->kind.code));
        case Qt::SizeHintRole: return QSize(0, heightOf(toQString(problem->message)));
        default: return {};
        }
    }

    std::vector<std::size_t> problems;
    /// Outlasts the problems, so that a group can stay unfolded.
    QString code;

private:
    /// A tree does not make room for wrapped text by itself.
    int heightOf(const QString& message) const {
        constexpr int iconAndIndents = 64;
        constexpr int narrowest = 120;
        const QRect room(0, 0, std::max(narrowest, list_.columnWidth(MessageColumn) - iconAndIndents), 0);
        return list_.fontMetrics().boundingRect(room, Qt::TextWordWrap, message).height() + 12;
    }

    const ProblemList& list_;
};

ProblemList::ProblemList(Document& document) : document_(document) {
    setAccessibleName(tr("Problems"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setWordWrap(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({16, 16});
    setContentsMargins(4, 0, 0, 0);
    viewport()->setBackgroundRole(QPalette::Window);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    connect(header(), &QHeaderView::sectionResized, this, [this] {
        // Messages wrap differently now, which may bring further rows into view.
        scheduleDelayedItemsLayout();
        QMetaObject::invokeMethod(this, &ProblemList::addVisibleButtons, Qt::QueuedConnection);
    });
    connect(this, &QTreeWidget::itemClicked, this, &ProblemList::choose);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemList::choose);
    connect(this, &QTreeWidget::itemExpanded, this, &ProblemList::unfold);
    connect(this, &QTreeWidget::itemCollapsed, this, &ProblemList::addVisibleButtons);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Problems) {
            refresh();
        }
    });
    refresh();
}

void ProblemList::refresh() {
    const std::vector<maze::Problem>& problems = document_.problems();
    std::vector<std::vector<std::size_t>> rows = rowsOf(problems);
    QStringList texts;
    for (const std::vector<std::size_t>& row : rows) {
        const maze::Problem& problem = problems[row.front()];
        texts << toQString(problem.message) << placeText(problem.place)
              << QString::number(qHashRange(row.begin(), row.end()));
        for (const maze::Fix& fix : problem.fixes) {
            texts << toQString(fix.label);
        }
    }
    if (shown_ == texts) {
        viewport()->update();
        return;
    }
    shown_ = texts;
    const int scrolled = verticalScrollBar()->value();
    QStringList unfolded;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (topLevelItem(index)->isExpanded()) {
            unfolded << static_cast<Row*>(topLevelItem(index))->code;
        }
    }
    clear();
    QList<QTreeWidgetItem*> items;
    for (std::vector<std::size_t>& row : rows) {
        items << new Row(*this, std::move(row));
    }
    setRootIsDecorated(
        std::ranges::any_of(items, [](QTreeWidgetItem* item) { return static_cast<Row*>(item)->isGroup(); }));
    addTopLevelItems(items);
    for (QTreeWidgetItem* const item : items) {
        item->setExpanded(unfolded.contains(static_cast<Row*>(item)->code));
    }
    setColumnWidth(PlaceColumn, sizeHintForColumn(PlaceColumn) + 8);
    setColumnWidth(FixColumn, 0);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    addVisibleButtons();
}

void ProblemList::unfold(QTreeWidgetItem* group) {
    if (const Row& row = *static_cast<Row*>(group); group->childCount() == 0 && row.isGroup()) {
        QList<QTreeWidgetItem*> children;
        for (const std::size_t index : row.problems) {
            children << new Row(*this, {index});
        }
        group->addChildren(children);
    }
    addVisibleButtons();
}

QWidget* ProblemList::makeButtons(const Row& row) {
    auto* const buttons = new QWidget;
    auto* const layout = new QHBoxLayout(buttons);
    layout->setContentsMargins(0, 2, 4, 2);
    layout->setSpacing(4);
    const auto add = [&](const QString& text, const std::function<void()>& apply) {
        auto* const button = new QToolButton;
        button->setText(withoutMnemonics(text));
        connect(button, &QToolButton::clicked, this, apply);
        layout->addWidget(button);
    };
    const maze::Problem& problem = *row.first();
    for (std::size_t fix = 0; fix < problem.fixes.size() && !row.isGroup(); ++fix) {
        add(toQString(problem.fixes[fix].label),
            [this, index = row.problems.front(), fix] { document_.checks().applyFix(index, fix); });
    }
    const maze::ProblemKind kind = problem.kind;
    const Alike alike = row.parent() == nullptr ? alikeAmong(document_.problems(), kind) : Alike();
    const auto fixAll = [this, kind] { document_.checks().fixAll(kind); };
    if (row.isGroup() && alike.fixed > 0) {
        QString text = tr("%1 (all %2)");
        if (alike.spared > 0) {
            text = tr("%1 (the %2 without text)");
        } else if (std::cmp_less(alike.fixed, row.problems.size())) {
            text = tr("%1 (%2 of them)");
        }
        add(text.arg(alike.label, QString::number(alike.fixed)), fixAll);
    } else if (alike.fixed > 2 && problem.fixes.size() == 1 && isWanted(problem, optionsFor(kind))) {
        const QString text = alike.spared > 0 ? tr("Fix the %1 without text") : tr("Fix all %1 like it");
        add(text.arg(alike.fixed), fixAll);
    }
    layout->addStretch();
    return buttons;
}

void ProblemList::addVisibleButtons() {
    for (QTreeWidgetItem* item = itemAt(0, 0);
         item != nullptr && visualItemRect(item).top() < viewport()->height(); item = itemBelow(item)) {
        const Row& row = *static_cast<Row*>(item);
        if (itemWidget(item, FixColumn) != nullptr || row.first() == nullptr) {
            continue;
        }
        QWidget* const buttons = makeButtons(row);
        setItemWidget(item, FixColumn, buttons);
        setColumnWidth(FixColumn, std::max(columnWidth(FixColumn), buttons->sizeHint().width()));
    }
}

void ProblemList::choose(QTreeWidgetItem* item) {
    if (const Row& row = *static_cast<Row*>(item); row.isGroup()) {
        item->setExpanded(!item->isExpanded());
    } else if (row.first() != nullptr && !document_.checks().isChecking()) {
        Q_EMIT placeChosen(row.first()->place);
    }
}

void ProblemList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        const QRect line(6, 0, viewport()->width(), fontMetrics().height() + 12);
        icon("ok").paint(&painter, QRect(line.topLeft(), QSize(16, line.height())));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(line.adjusted(22, 0, 0, 0), Qt::AlignVCenter,
                         document_.checks().isChecking() && document_.revision() == 0
                             ? tr("Checking…")
                             : tr("No problems found"));
    }
}

void ProblemList::scrollContentsBy(int dx, int dy) {
    QTreeWidget::scrollContentsBy(dx, dy);
    addVisibleButtons();
}

void ProblemList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    addVisibleButtons();
}

} // namespace editor
