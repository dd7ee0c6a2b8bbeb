#include "editor/shell/dialogs/new_level_dialog.h"

#include "editor/common/words.h"
#include "editor/panels/field_form.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace editor {

NewLevelDialog::NewLevelDialog(GameUi& gameUi, QWidget* parent) : QDialog(parent), game_(gameUi.game()) {
    setWindowTitle(tr("New %1 Level").arg(toQString(game_.name())));
    const std::vector<maze::Field> fields = game_.newLevelFields();
    for (const maze::Field& field : fields) {
        values_[field.key] = field.defaultValue;
    }
    form_ = new FieldForm(
        fields,
        {[this](const std::string& key) { return values_[key]; },
         [this](const maze::Field& field, const std::string& value) { values_[field.key] = value; }},
        [&gameUi](const std::string& name) { return gameUi.picture(name); });
    form_->setLabelWidth(FieldForm::labelWidthFor(fields, fontMetrics()) + 12);

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* const layout = new QVBoxLayout(this);
    layout->setSpacing(16);
    layout->addWidget(form_);
    layout->addWidget(buttons);
    setMinimumWidth(360);
    form_->widgetFor(fields.front().key)->setFocus(Qt::TabFocusReason);
}

void NewLevelDialog::accept() {
    form_->commit();
    auto level = game_.create(values_);
    if (!level) {
        showError(this, tr("The level could not be made."), toQString(level.error().cause));
        return;
    }
    level_ = std::move(*level);
    QDialog::accept();
}

} // namespace editor
