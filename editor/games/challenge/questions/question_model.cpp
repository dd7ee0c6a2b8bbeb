#include "editor/games/challenge/questions/question_model.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "editor/games/challenge/maze_edits.h"
#include "libmaze/challenge/questions/question_file.h"
#include "libmaze/challenge/questions/sums.h"

#include <QGuiApplication>
#include <QPalette>

namespace editor::challenge {

using maze::challenge::Level;
using maze::challenge::Maze;
using maze::challenge::QuestionRow;

QuestionModel::QuestionModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            refill();
        }
    });
    refill();
}

void QuestionModel::refill() {
    std::vector<QuestionRow> fresh = questionsOf(Level::of(document_.level()).maze());
    std::erase_if(drafts_, [&](const auto& draft) {
        return draft.first && std::ranges::find(fresh, draft.first, &QuestionRow::room) == fresh.end();
    });
    // Rows come and go at the end, so that the cell being edited stays where it is.
    const auto before = static_cast<int>(rows_.size());
    const auto now = static_cast<int>(fresh.size());
    if (now > before) {
        beginInsertRows({}, before + 1, now);
        rows_ = std::move(fresh);
        endInsertRows();
    } else if (now < before) {
        beginRemoveRows({}, now + 1, before);
        rows_ = std::move(fresh);
        endRemoveRows();
    } else {
        rows_ = std::move(fresh);
    }
    Q_EMIT dataChanged(index(0, 0), index(now, ChallengerColumn));
    Q_EMIT refilled();
}

QuestionModel::RoomKey QuestionModel::keyOf(int row) const {
    return row >= 0 && row < std::ssize(rows_) ? rows_[static_cast<std::size_t>(row)].room : std::nullopt;
}

std::optional<std::size_t> QuestionModel::roomOf(int row) const {
    const Maze& maze = Level::of(document_.level()).maze();
    const auto* const room = maze.find(keyOf(row));
    return room != nullptr ? std::optional(maze.indexOf(*room)) : std::nullopt;
}

QuestionRow QuestionModel::rowAt(int row) const {
    if (const auto draft = drafts_.find(keyOf(row)); draft != drafts_.end()) {
        return draft->second.row;
    }
    return keyOf(row) ? rows_[static_cast<std::size_t>(row)] : QuestionRow();
}

bool QuestionModel::dropDraft(int row) {
    const bool hadOne = drafts_.erase(keyOf(row)) > 0;
    refill();
    return hadOne;
}

int QuestionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size()) + 1;
}

int QuestionModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ChallengerColumn + 1;
}

QVariant QuestionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Room"), tr("Question"), tr("Answers"), tr("Points"), tr("Challenger")}.value(
            section);
    }
    if (role == Qt::ToolTipRole && section == AnswersColumn) {
        return toolTip(
            {}, tr("Put | between answers that are all right. A sum needs none, unless it is told as a "
                   "story: then write its formula, such as NUM1 + NUM2."));
    }
    return {};
}

Qt::ItemFlags QuestionModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return index.column() == RoomColumn ? usual : usual | Qt::ItemIsEditable;
}

QString QuestionModel::textAt(const QModelIndex& index) const {
    const QuestionRow row = rowAt(index.row());
    switch (index.column()) {
    case RoomColumn: return row.room ? QString::number(static_cast<int>(*row.room)) : QString();
    case QuestionColumn: return toQString(row.question);
    case AnswersColumn: return toQString(maze::challenge::cellOfAnswers(row.answers));
    case PointsColumn: return toQString(row.points.value_or(""));
    default: return toQString(row.challenger.value_or(""));
    }
}

QString QuestionModel::hintAt(const QModelIndex& index) const {
    if (!keyOf(index.row())) {
        return index.column() == QuestionColumn ? tr("Type a question, or paste rows from a spreadsheet")
                                                : QString();
    }
    if (index.column() != AnswersColumn) {
        return {};
    }
    return maze::challenge::hasTypedRange(rowAt(index.row()).question) ? tr("(worked out)")
                                                                       : tr("(no answer yet)");
}

QVariant QuestionModel::data(const QModelIndex& index, int role) const {
    const auto draft = drafts_.find(keyOf(index.row()));
    const bool isRefused = draft != drafts_.end() && index.column() == QuestionColumn;
    switch (role) {
    case Qt::EditRole: return textAt(index);
    case Qt::DisplayRole: return textAt(index).isEmpty() ? hintAt(index) : textAt(index);
    case Qt::ForegroundRole:
        return textAt(index).isEmpty() ? QGuiApplication::palette().placeholderText() : QVariant();
    case Qt::DecorationRole: return isRefused ? iconOf(maze::Severity::Warning) : QVariant();
    case Qt::ToolTipRole:
        return textAt(index).isEmpty()
                   ? QString()
                   : toolTip({}, textAt(index), isRefused ? draft->second.refusal : QString());
    default: return {};
    }
}

bool QuestionModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const QString typed = value.toString().simplified();
    if (typed == textAt(index).simplified()) {
        return false;
    }
    QuestionRow row = rowAt(index.row());
    if (index.column() == QuestionColumn) {
        row.question = typed.toStdString();
    } else if (index.column() == AnswersColumn) {
        row.answers = maze::challenge::answersIn(typed.toStdString());
    } else if (index.column() == PointsColumn) {
        row.points = typed.toStdString();
    } else {
        row.challenger = typed.toStdString();
    }
    const std::optional<std::size_t> room = roomOf(index.row());
    drafts_.erase(row.room);
    const auto done =
        tryEditingMaze(document_, room ? tr("Edit Question") : tr("Add Question"), [&](Maze& edited) {
            if (room) {
                return setQuestion(edited, *room, row);
            }
            return row.question.empty() ? checkAnswerable(row) : putQuestions(edited, std::span(&row, 1));
        });
    if (!done) {
        drafts_[row.room] = {row, toQString(done.error().cause)};
    }
    refill();
    return true;
}

} // namespace editor::challenge
