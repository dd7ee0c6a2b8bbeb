#include "editor/games/challenge/questions/print_dialog.h"

#include "editor/art/theme.h"
#include "editor/common/background_task.h"
#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/games/challenge/questions/handout.h"
#include "editor/games/challenge/questions/table_files.h"
#include "libmaze/core/saving.h"
#include "libmaze/outputs.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

namespace editor::challenge {
namespace {

class PrintDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(editor::challenge::PrintDialog)

public:
    PrintDialog(QWidget* parent, const Document& document, MazeArt& art)
        : QDialog(parent), document_(document), art_(art),
          title_(new QLineEdit(titleFromFileName(document.fileName()))) {
        setWindowTitle(tr("Print or Export as PDF"));
        auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        paper_ = buttons->addButton(tr("Print…"), QDialogButtonBox::ActionRole);
        file_ = buttons->addButton(tr("Save as PDF…"), QDialogButtonBox::ActionRole);
        connect(paper_, &QPushButton::clicked, this, &PrintDialog::print);
        connect(file_, &QPushButton::clicked, this, &PrintDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* const form = new QFormLayout(this);
        form->addRow(tr("&Title"), title_);
        for (QCheckBox* const part : {map_, questions_, key_}) {
            part->setChecked(true);
            form->addRow(part);
            connect(part, &QCheckBox::toggled, this, &PrintDialog::showState);
        }
        makeQuiet(searching_);
        form->addRow(searching_);
        form->addRow(buttons);
        file_->setDefault(true);
        solver_.start(
            [copy = document.snapshot()](BackgroundTask::Control& control) {
                return maze::challenge::Level::of(*copy).solve({.stop = control.stopToken()});
            },
            [this](maze::Solution solution) {
                solution_ = std::move(solution);
                showState();
            });
        showState();
    }

private:
    const maze::challenge::Level& level() const { return maze::challenge::Level::of(document_.level()); }
    Handout handout() const {
        return {.title = title_->text(),
                .solution = solution_.value_or(maze::Solution()),
                .hasMap = map_->isChecked(),
                .hasQuestions = questions_->isChecked(),
                .hasKey = key_->isChecked()};
    }

    void showState() {
        const bool hasAny = map_->isChecked() || questions_->isChecked() || key_->isChecked();
        const bool waits = key_->isChecked() && !solution_;
        searching_->setText(waits ? tr("Searching for the way out…") : QString());
        paper_->setEnabled(hasAny && !waits);
        file_->setEnabled(hasAny && !waits);
    }

    void print() {
        QPrinter printer(QPrinter::HighResolution);
        printer.setDocName(title_->text());
        if (QPrintDialog(&printer, this).exec() == QDialog::Accepted) {
            handout().print(level(), art_, printer);
            accept();
        }
    }

    void save() {
        const QString extension = QStringLiteral(".pdf");
        const QString folder =
            document_.path().isEmpty() ? documentsFolder() : QFileInfo(document_.path()).path();
        const QString path = askWhereToSave(this, tr("Save as PDF"), folder,
                                            titleFromFileName(document_.fileName()) + extension,
                                            {{tr("PDF files (*.pdf)"), extension}});
        if (path.isEmpty() || !mayReplace(this, path, maze::checkPdfOutput(toPath(path)))) {
            return;
        }
        if (const auto written =
                maze::writeFile(toPath(path), handout().pdfOf(level(), art_).toStdString())) {
            accept();
        } else {
            showError(this, tr("The PDF file was not written."), toQString(written.error().describe()));
        }
    }

    const Document& document_;
    MazeArt& art_;
    QLineEdit* title_;
    QCheckBox* map_ = new QCheckBox(tr("&Map, without secrets or hidden passages"));
    QCheckBox* questions_ = new QCheckBox(tr("&Question sheet"));
    QCheckBox* key_ = new QCheckBox(tr("&Answer key with the way out, on its own pages"));
    QLabel* searching_ = plainLabel();
    QPushButton* paper_ = nullptr;
    QPushButton* file_ = nullptr;
    std::optional<maze::Solution> solution_;
    BackgroundTask solver_;
};

} // namespace

QString titleFromFileName(const QString& name) {
    const QString extension = QStringLiteral(".json");
    return name.endsWith(extension, Qt::CaseInsensitive) ? name.chopped(extension.size()) : name;
}

void askToPrint(QWidget* parent, const Document& document, MazeArt& art) {
    PrintDialog(parent, document, art).exec();
}

} // namespace editor::challenge
