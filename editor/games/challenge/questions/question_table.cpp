#include "editor/games/challenge/questions/question_table.h"

#include "editor/canvas/clipboard.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/games/challenge/maze_edits.h"
#include "editor/games/challenge/questions/table_files.h"
#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/questions/question_file.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>

#include <set>

namespace editor::challenge {
namespace {

using maze::challenge::Level;
using maze::challenge::Maze;
using maze::challenge::QuestionRow;

/// Completes the names of challengers.
class ChallengerDelegate final : public QStyledItemDelegate {
public:
    ChallengerDelegate(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent), document_(document) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        const Level& level = Level::of(document_.level());
        QStringList names;
        for (const std::string& name :
             namesFor(maze::challenge::Media::Challenger, level.maze(), level.data())) {
            names << toQString(name);
        }
        auto* const line = new QLineEdit(parent);
        line->setCompleter(new QCompleter(names, line));
        line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        line->completer()->setFilterMode(Qt::MatchContains);
        return line;
    }

private:
    const Document& document_;
};

bool holdsSeveralCells(const QString& text) {
    return text.trimmed().contains(u'\t') || text.trimmed().contains(u'\n');
}

} // namespace

QuestionTable::QuestionTable(Document& document)
    : document_(document), model_(new QuestionModel(document, this)), view_(new QTableView),
      status_(plainLabel()), buttons_(new QHBoxLayout) {
    view_->setObjectName(QStringLiteral("questions"));
    view_->setAccessibleName(tr("Questions"));
    view_->setModel(model_);
    view_->setItemDelegateForColumn(QuestionModel::ChallengerColumn, new ChallengerDelegate(document, this));
    view_->setWordWrap(false);
    view_->setAlternatingRowColors(true);
    view_->setShowGrid(false);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* const header = view_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(fontMetrics().averageCharWidth() * 18);
    header->resizeSection(QuestionModel::AnswersColumn, fontMetrics().averageCharWidth() * 28);
    header->setSectionResizeMode(QuestionModel::QuestionColumn, QHeaderView::Stretch);
    for (const int narrow : {QuestionModel::RoomColumn, QuestionModel::PointsColumn}) {
        header->resizeSection(narrow, header->sectionSizeHint(narrow) + 8);
    }
    view_->setCurrentIndex(model_->index(0, QuestionModel::QuestionColumn));
    view_->installEventFilter(this);
    setFocusProxy(view_);

    status_->setObjectName(QStringLiteral("questionStatus"));
    status_->setWordWrap(true);
    buttons_->setContentsMargins(6, 2, 4, 3);
    buttons_->setSpacing(4);
    buttons_->addWidget(status_, 1);
    addButton(tr("Paste Rows"), [this] { paste(); });
    addButton(tr("Import…"), [this] { importFile(); });
    addButton(tr("Export…"), [this] { exportAll(); });
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(view_, 1);
    layout->addLayout(buttons_);

    connect(model_, &QuestionModel::refilled, this, [this] { say(model_->refusal()); });
    const auto showRoom = [this](const QModelIndex& index) {
        if (const auto room = model_->roomOf(index.row()); room && view_->hasFocus()) {
            Q_EMIT roomChosen(*room);
        }
    };
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, showRoom);
    connect(view_, &QAbstractItemView::pressed, this, showRoom);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Selection) {
            followMap();
        }
    });
    say({});
}

QSize QuestionTable::sizeHint() const {
    return {600, fontMetrics().height() * 14};
}

void QuestionTable::hideRooms() {
    view_->hideColumn(QuestionModel::RoomColumn);
    view_->setFrameShape(QFrame::StyledPanel);
}

void QuestionTable::addButton(const QString& text, const std::function<void()>& run) {
    auto* const button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run);
    buttons_->addWidget(button);
}

void QuestionTable::say(const QString& trouble) {
    status_->setText(trouble.isEmpty() ? tr("Questions: %1").arg(model_->questions().size()) : trouble);
    QFont font = status_->font();
    font.setBold(!trouble.isEmpty());
    status_->setFont(font);
}

void QuestionTable::followMap() {
    const auto selected = document_.selection().objects();
    if (selected.size() != 1 || model_->roomOf(view_->currentIndex().row()) == selected.front()) {
        return;
    }
    for (int row = 0; row < std::ssize(model_->questions()); ++row) {
        if (model_->roomOf(row) == selected.front()) {
            view_->setCurrentIndex(model_->index(row, QuestionModel::QuestionColumn));
        }
    }
}

std::vector<int> QuestionTable::selectedRows() const {
    std::set<int> rows;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) {
        rows.insert(index.row());
    }
    return {rows.begin(), rows.end()};
}

maze::Result<void> QuestionTable::put(const QString& label,
                                      const maze::Result<std::vector<QuestionRow>>& rows) {
    if (!rows) {
        return maze::fail(rows.error());
    }
    return tryEditingMaze(document_, label, [&](Maze& edited) { return putQuestions(edited, *rows); });
}

void QuestionTable::paste() {
    const QString text = toQString(textOnClipboard());
    if (text.trimmed().isEmpty()) {
        say(tr("Copy some rows in your spreadsheet first."));
    } else if (!holdsSeveralCells(text) && view_->hasFocus() &&
               view_->currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
        model_->setData(view_->currentIndex(), text, Qt::EditRole);
    } else if (const auto done =
                   put(tr("Paste Questions"), maze::challenge::parseQuestions(text.toStdString()));
               !done) {
        const QString cause = toQString(done.error().cause);
        say(done.error().line > 0 ? tr("Nothing was pasted. Row %1: %2").arg(done.error().line).arg(cause)
                                  : tr("Nothing was pasted: %1").arg(cause));
    }
}

void QuestionTable::copy() const {
    if (view_->selectionModel()->selectedIndexes().size() == 1) {
        QApplication::clipboard()->setText(view_->currentIndex().data(Qt::EditRole).toString());
        return;
    }
    std::vector<QuestionRow> rows;
    for (const int row : selectedRows()) {
        if (model_->roomOf(row)) {
            // In another maze, that room would be one with a question of its own.
            rows.emplace_back(model_->questions()[static_cast<std::size_t>(row)]).room.reset();
        }
    }
    QApplication::clipboard()->setText(toQString(formatQuestions(rows, '\t', translated)));
}

void QuestionTable::removeSelected() {
    const QModelIndex current = view_->currentIndex();
    if (view_->selectionModel()->selectedIndexes().size() == 1 &&
        current.column() > QuestionModel::QuestionColumn) {
        model_->setData(current, QString(), Qt::EditRole);
        return;
    }
    std::vector<std::size_t> rooms;
    for (const int row : selectedRows()) {
        const bool hadDraft = model_->dropDraft(row);
        if (const auto room = model_->roomOf(row); room && !hadDraft) {
            rooms.push_back(*room);
        }
    }
    editMaze(document_, tr("Remove Questions"), [&](Maze& edited) -> maze::Result<void> {
        for (const std::size_t room : rooms) {
            if (auto removed = removeQuestion(edited, room); !removed) {
                return removed;
            }
        }
        return {};
    });
}

void QuestionTable::importFile() {
    const QString path = askForTable(this, tr("Import Questions"));
    if (path.isEmpty()) {
        return;
    }
    if (const auto done = put(tr("Import Questions"), maze::challenge::readQuestions(toPath(path))); !done) {
        showError(this, tr("No question was imported."),
                  toQString(maze::failIn(toPath(path), done.error()).value().describe()));
    }
}

void QuestionTable::exportAll() {
    askToSaveTable(this, tr("Export Questions"), tr("Questions"), [this](char separator) {
        return formatQuestions(model_->questions(), separator, translated);
    });
}

bool QuestionTable::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return QWidget::eventFilter(watched, event);
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isOurs = key.matches(QKeySequence::Paste) || key.matches(QKeySequence::Copy) ||
                        key.matches(QKeySequence::Delete);
    if (event->type() == QEvent::ShortcutOverride) {
        // Letters start a cell here, as in a spreadsheet, and choose no tool.
        const bool isTyping = !key.text().isEmpty() && key.text().front().isPrint() &&
                              !key.modifiers().testFlag(Qt::ControlModifier);
        event->setAccepted(isOurs || isTyping || key.matches(QKeySequence::SelectAll));
        return event->isAccepted();
    }
    if (key.matches(QKeySequence::Paste)) {
        paste();
    } else if (key.matches(QKeySequence::Copy)) {
        copy();
    } else if (isOurs) {
        removeSelected();
    }
    return isOurs;
}

} // namespace editor::challenge
