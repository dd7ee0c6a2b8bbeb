#include "editor/panels/object_dialog.h"

#include <QDialogButtonBox>
#include <QPointer>
#include <QScreen>
#include <QVBoxLayout>

namespace editor {

void ObjectDialog::edit(Document& document, const FieldServices& services, QWidget* parent) {
    if (!document.selection().objects().empty()) {
        (new ObjectDialog(document, services, parent))->open();
    }
}

ObjectDialog::ObjectDialog(Document& document, FieldServices services, QWidget* parent)
    : QDialog(parent), document_(document), scratch_(document.level().clone()) {
    setAttribute(Qt::WA_DeleteOnClose);
    scratch_.select(document.selection());
    // So that a lock refuses the first edit, and not all of them at OK.
    scratch_.setLockGuard(document.lockGuard());
    setWindowTitle(tr("Properties"));

    services.askCells = [ask = services.askCells, self = QPointer(this)](const CellRequest& request) {
        self->hide();
        ask({request.prompt, [self, use = request.use](maze::Cell cell) { return self && use(cell); },
             [self] {
                 if (self) {
                     self->open();
                 }
             }});
    };
    sheet_ = new PropertySheet(scratch_, std::move(services));
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->setContentsMargins(6, 0, 6, 0);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 6, 10);
    layout->addWidget(sheet_);
    layout->addWidget(buttons);
    const auto fitRows = [this] {
        constexpr int aroundRows = 110;
        const QRect room = screen()->availableGeometry().adjusted(0, 40, 0, -20);
        resize(width(),
               std::min(std::max(260, sheet_->widget()->sizeHint().height() + aroundRows), room.height()));
        if (isVisible() && geometry().bottom() > room.bottom()) {
            move(x(), y() - (geometry().bottom() - room.bottom()));
        }
    };
    resize(420, height());
    fitRows();
    connect(sheet_, &PropertySheet::heightChanged, this, fitRows, Qt::QueuedConnection);
    if (QWidget* const first = sheet_->firstField()) {
        first->setFocus(Qt::TabFocusReason);
    }

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(sheet_, &PropertySheet::finished, this, &QDialog::accept);
    connect(sheet_, &PropertySheet::edited, this,
            [this](const std::string& key, const std::string& value) { edits_.emplace_back(key, value); });
    connect(&scratch_, &Document::messagePosted, &document, &Document::messagePosted);
    // The level can change under a dialog that has stepped aside, and then the copy is of no use.
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level || aspect == Document::Aspect::Selection) {
            deleteLater();
        }
    });
}

ObjectDialog::~ObjectDialog() {
    // It refers to the copy.
    delete sheet_;
}

void ObjectDialog::accept() {
    sheet_->commit();
    const auto replay = [this](maze::Level& level) -> maze::Result<maze::Change> {
        maze::Change all;
        for (const auto& [key, value] : edits_) {
            auto change = editObjectValues(level, document_.selection().after(all).objects(), key, value);
            if (!change) {
                all.undo(level);
                return change;
            }
            all.append(std::move(*change));
        }
        return all;
    };
    document_.apply({tr("Edit Properties"), replay});
    QDialog::accept();
}

} // namespace editor
