#include "editor/shell/dialogs/go_to_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace editor {

void askGoToCell(TileCanvas& canvas) {
    QDialog dialog(&canvas);
    dialog.setWindowTitle(QCoreApplication::translate("GoToDialog", "Go to Cell"));
    auto* const form = new QFormLayout(&dialog);
    const auto addAxis = [&](const QString& label, int cells) {
        auto* const spin = new QSpinBox;
        spin->setRange(0, std::max(0, cells - 1));
        form->addRow(label, spin);
        return spin;
    };
    const maze::Size size = canvas.bench().plane().tiles.size();
    QSpinBox* const column = addAxis(QCoreApplication::translate("GoToDialog", "&Column"), size.width);
    const QSpinBox* const row = addAxis(QCoreApplication::translate("GoToDialog", "&Row"), size.height);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->setFocus(Qt::TabFocusReason);
    if (dialog.exec() == QDialog::Accepted) {
        canvas.showPlace({0, {}, {{column->value(), row->value()}}});
    }
}

} // namespace editor
