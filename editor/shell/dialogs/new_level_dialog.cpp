#include "editor/shell/dialogs/new_level_dialog.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "editor/panels/field_form.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace editor {

NewLevelDialog::NewLevelDialog(const GameUis& games, const maze::Game* offered, QWidget* parent)
    : QDialog(parent), games_(games), values_(games.all().size()), forms_(new QStackedWidget),
      caveat_(plainLabel()) {
    setWindowTitle(tr("New Level"));
    auto* const choices = new QButtonGroup(this);
    auto* const row = new QHBoxLayout;
    row->setSpacing(8);
    int first = 0;
    for (const auto& gameUi : games.all()) {
        const int index = forms_->count();
        auto* const button = new QToolButton;
        button->setText(toQString(gameUi->game().name()));
        button->setIcon(gameUi->emblem());
        button->setIconSize({44, 44});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCheckable(true);
        choices->addButton(button, index);
        row->addWidget(button, 1);
        forms_->addWidget(makeForm(*gameUi, values_[static_cast<std::size_t>(index)]));
        first = &gameUi->game() == offered ? index : first;
    }
    caveat_->setWordWrap(true);
    makeQuiet(caveat_);

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(choices, &QButtonGroup::idClicked, this, &NewLevelDialog::choose);
    auto* const layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addLayout(row);
    layout->addWidget(forms_);
    layout->addWidget(caveat_);
    layout->addStretch();
    layout->addWidget(buttons);
    setMinimumWidth(440);
    choices->button(first)->setChecked(true);
    choose(first);
}

QWidget* NewLevelDialog::makeForm(GameUi& gameUi, maze::FieldValues& values) {
    const std::vector<maze::Field> fields = gameUi.game().newLevelFields();
    for (const maze::Field& field : fields) {
        values[field.key] = field.defaultValue;
    }
    auto* const form = new FieldForm(
        fields,
        {[&values](const std::string& key) { return values[key]; },
         [&values](const maze::Field& field, const std::string& value) { values[field.key] = value; }},
        {[&gameUi](const std::string& name) { return gameUi.picture(name); }});
    form->setLabelWidth(FieldForm::labelWidthFor(fields, fontMetrics()) + 12);
    form->setFocusProxy(form->editorFor(fields.front().key)->widget());
    form->layout()->setAlignment(Qt::AlignTop);
    return form;
}

void NewLevelDialog::choose(int index) {
    forms_->setCurrentIndex(index);
    forms_->currentWidget()->setFocus(Qt::TabFocusReason);
    caveat_->setText(games_.all()[static_cast<std::size_t>(index)]->newLevelCaveat());
    caveat_->setVisible(!caveat_->text().isEmpty());
}

void NewLevelDialog::accept() {
    static_cast<FieldForm*>(forms_->currentWidget())->commit();
    const auto index = static_cast<std::size_t>(forms_->currentIndex());
    auto level = games_.all()[index]->game().create(values_[index]);
    if (!level) {
        showError(this, tr("The level could not be made."), toQString(level.error().cause));
        return;
    }
    level_ = std::move(*level);
    QDialog::accept();
}

} // namespace editor
