#include "editor/panels/problem_list.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace editor {
namespace {

enum Column : std::uint8_t { MessageColumn, PlaceColumn, FixColumn, ColumnCount };

QString placeText(const maze::Place& place) {
    if (place.cells.size() > 1) {
        return ProblemList::tr("%1 cells").arg(place.cells.size());
    }
    if (!place.cells.empty()) {
        return ProblemList::tr("at %1, %2").arg(place.cells.front().x).arg(place.cells.front().y);
    }
    return place.line > 0 ? ProblemList::tr("line %1").arg(place.line) : QString();
}

} // namespace

ProblemList::ProblemList(Document& document) : document_(document) {
    setAccessibleName(tr("Problems"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({16, 16});
    setContentsMargins(4, 0, 0, 0);
    viewport()->setBackgroundRole(QPalette::Window);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemClicked, this, &ProblemList::choose);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemList::choose);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Problems) {
            refresh();
        }
    });
    refresh();
}

void ProblemList::refresh() {
    QStringList texts;
    for (const maze::Problem& problem : document_.problems()) {
        texts << toQString(problem.message) << placeText(problem.place);
        for (const maze::Fix& fix : problem.fixes) {
            texts << toQString(fix.label);
        }
    }
    if (std::exchange(shown_, texts) == texts) {
        return;
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    QList<QTreeWidgetItem*> items;
    for (const maze::Problem& problem : document_.problems()) {
        const QString message = toQString(problem.message);
        auto* const item = new QTreeWidgetItem({message, placeText(problem.place)});
        item->setIcon(MessageColumn, iconOf(problem.kind.severity));
        item->setToolTip(MessageColumn, editor::toolTip({}, message, toQString(problem.kind.code)));
        item->setSizeHint(MessageColumn, {0, fontMetrics().height() + 12});
        items << item;
    }
    addTopLevelItems(items);
    setColumnWidth(PlaceColumn, sizeHintForColumn(PlaceColumn) + 8);
    setColumnWidth(FixColumn, 0);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    addVisibleButtons();
}

QWidget* ProblemList::makeButtons(std::size_t row) {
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
    const maze::Problem& problem = document_.problems()[row];
    for (std::size_t fix = 0; fix < problem.fixes.size(); ++fix) {
        add(toQString(problem.fixes[fix].label), [this, row, fix] { document_.applyFix(row, fix); });
    }
    const std::string_view code = problem.kind.code;
    const auto alike = std::ranges::count_if(document_.problems(), [&](const maze::Problem& other) {
        return other.kind.code == code && !other.fixes.empty();
    });
    if (alike > 2 && problem.fixes.size() == 1) {
        add(tr("Fix all %1 like it").arg(alike), [this, code] { document_.fixAll(code); });
    }
    layout->addStretch();
    return buttons;
}

void ProblemList::addVisibleButtons() {
    for (QTreeWidgetItem* item = itemAt(0, 0);
         item != nullptr && visualItemRect(item).top() < viewport()->height(); item = itemBelow(item)) {
        const auto row = static_cast<std::size_t>(indexOfTopLevelItem(item));
        if (itemWidget(item, FixColumn) != nullptr || row >= document_.problems().size()) {
            continue;
        }
        QWidget* const buttons = makeButtons(row);
        setItemWidget(item, FixColumn, buttons);
        setColumnWidth(FixColumn, std::max(columnWidth(FixColumn), buttons->sizeHint().width()));
    }
}

void ProblemList::choose(const QTreeWidgetItem* item) {
    const auto row = static_cast<std::size_t>(indexFromItem(item).row());
    if (row < document_.problems().size()) {
        Q_EMIT placeChosen(document_.problems()[row].place);
    }
}

void ProblemList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        const QRect line(6, 0, viewport()->width(), fontMetrics().height() + 12);
        icon("ok").paint(&painter, QRect(line.topLeft(), QSize(16, line.height())));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(line.adjusted(22, 0, 0, 0), Qt::AlignVCenter, tr("No problems found"));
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
