#pragma once

#include "editor/document/document.h"
#include "libmaze/challenge/questions/table.h"

#include <QAbstractTableModel>

#include <map>

namespace editor::challenge {

/// A maze's questions, and below them a blank row for the next.
class QuestionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { RoomColumn, QuestionColumn, AnswersColumn, PointsColumn, ChallengerColumn };

    QuestionModel(Document& document, QObject* parent);

    std::span<const maze::challenge::QuestionRow> questions() const { return rows_; }
    /// The index of a row's room in the maze. The blank row has none.
    std::optional<std::size_t> roomOf(int row) const;
    /// Why something that was typed is not in the maze yet. Empty if all is.
    QString refusal() const { return drafts_.empty() ? QString() : drafts_.begin()->second.refusal; }
    /// Forgets what was typed into the row and refused. False if nothing was.
    bool dropDraft(int row);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    /// The questions or the refusal may be others now.
    void refilled();

private:
    /// A row that the maze cannot take yet, such as a story whose formula is still to be typed.
    struct Draft {
        maze::challenge::QuestionRow row;
        QString refusal;
    };
    using RoomKey = std::optional<maze::challenge::RoomNumber>;

    RoomKey keyOf(int row) const;
    maze::challenge::QuestionRow rowAt(int row) const;
    QString textAt(const QModelIndex& index) const;
    /// In place of an empty cell.
    QString hintAt(const QModelIndex& index) const;
    void refill();

    Document& document_;
    std::vector<maze::challenge::QuestionRow> rows_;
    std::map<RoomKey, Draft> drafts_;
};

} // namespace editor::challenge
