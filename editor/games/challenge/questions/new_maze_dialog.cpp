#include "editor/games/challenge/questions/new_maze_dialog.h"

#include "editor/art/flat_style.h"
#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "editor/games/challenge/map_painter.h"
#include "libmaze/challenge/game.h"
#include "libmaze/challenge/level.h"
#include "libmaze/challenge/questions/maze_from_questions.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>

namespace editor::challenge {

using maze::challenge::Level;

NewMazeDialog::NewMazeDialog(const Maze* source, std::shared_ptr<const DataFolder> data,
                             std::shared_ptr<MazeArt> art, QWidget* parent)
    : QDialog(parent), data_(std::move(data)), art_(std::move(art)),
      scratch_(source != nullptr ? std::make_unique<Level>(*source)
                                 : maze::challenge::game().create({}).value()),
      table_(new QuestionTable(scratch_)) {
    setWindowTitle(tr("New Maze from Questions"));
    table_->hideRooms();
    QLabel* const help =
        plainLabel(tr("Copy the rows of your spreadsheet (question, answer, and points if you like) and "
                      "paste them here. A sum such as “What is [2-9] × [2-9]?” needs no answer, and "
                      "gets new numbers in every game."));
    help->setWordWrap(true);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    create_ = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    FlatStyle::makePrimary(create_);
    // Enter belongs to the table.
    for (QPushButton* const button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &scratch_.undoStack(),
            &QUndoStack::undo);
    connect(new QShortcut(QKeySequence::Redo, this), &QShortcut::activated, &scratch_.undoStack(),
            &QUndoStack::redo);

    auto* const layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(help, 0, 0, 1, 2);
    layout->addWidget(table_, 1, 0);
    layout->addLayout(makePreviewColumn(), 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    layout->setRowStretch(1, 1);
    resize(1120, 600);
    table_->setFocus();
    connect(&table_->model(), &QuestionModel::refilled, this, &NewMazeDialog::layOut);
    layOut();
}

NewMazeDialog::~NewMazeDialog() {
    // It refers to the scratch maze, so it has to go first.
    table_->model().disconnect(this);
    delete table_;
}

void NewMazeDialog::reject() {
    const bool hasWork = scratch_.undoStack().canUndo() || !table_->model().refusal().isEmpty();
    if (!hasWork || QMessageBox::question(this, windowTitle(), tr("What you have entered here will be lost."),
                                          QMessageBox::Discard | QMessageBox::Cancel,
                                          QMessageBox::Cancel) == QMessageBox::Discard) {
        QDialog::reject();
    }
}

void NewMazeDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    create_->setDefault(false);
}

QLayout* NewMazeDialog::makePreviewColumn() {
    preview_ = plainLabel();
    preview_->setObjectName(QStringLiteral("preview"));
    preview_->setAccessibleName(tr("The maze"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setWordWrap(true);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    preview_->setFrameShape(QFrame::StyledPanel);
    makeQuiet(preview_);
    withKeys_ = new QCheckBox(tr("Side branches with keys and locked doors"));
    connect(withKeys_, &QCheckBox::toggled, this, &NewMazeDialog::layOut);
    another_ = new QPushButton(icon("restart"), tr("Another Layout"));
    another_->setAutoDefault(false);
    connect(another_, &QPushButton::clicked, this, [this] {
        ++seed_;
        layOut();
    });
    auto* const column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(preview_, 1);
    column->addWidget(withKeys_);
    column->addWidget(another_, 0, Qt::AlignLeft);
    return column;
}

void NewMazeDialog::layOut() {
    const QuestionModel& model = table_->model();
    maze_.reset();
    if (model.questions().empty()) {
        preview_->setText(tr("The maze will appear here."));
    } else if (auto made = mazeFromQuestions(model.questions(), {.seed = seed_,
                                                                 .withKeys = withKeys_->isChecked(),
                                                                 .keyName = tr("Key").toStdString(),
                                                                 .data = data_.get()})) {
        maze_ = std::move(*made);
    } else {
        preview_->setText(toQString(made.error().cause));
    }
    // A row that is still refused would be left out without a word.
    create_->setEnabled(maze_ && model.refusal().isEmpty());
    another_->setEnabled(maze_.has_value());
    showPreview();
}

void NewMazeDialog::showPreview() {
    if (!maze_) {
        return;
    }
    const maze::Area cells = maze_->bounds();
    const QSize room = (preview_->size() - QSize(12, 12)) * devicePixelRatioF();
    const int fitting = std::min(room.width() / cells.size.width, room.height() / cells.size.height);
    QImage picture = MapPainter::render(
        *art_, *maze_, cells, std::clamp(fitting, 1, qRound(112 * devicePixelRatioF())), Qt::transparent);
    picture.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(picture));
}

void NewMazeDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    showPreview();
}

std::unique_ptr<maze::Level> NewMazeDialog::level() const {
    if (!maze_) {
        return nullptr;
    }
    auto made = std::make_unique<Level>(*maze_);
    made->setData(data_);
    return made;
}

} // namespace editor::challenge
