#include "editor/panels/field_form.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

#include <QGridLayout>
#include <QLabel>

namespace editor {
namespace {

QString rawNamesOf(const maze::Field& field, const FieldServices& services) {
    QStringList names;
    for (const std::string& key : field.storedIn.empty() ? std::vector{field.key} : field.storedIn) {
        names << (services.nameOfRawField ? services.nameOfRawField(key) : toQString(key));
    }
    return names.size() > 2 ? names.first() + QStringLiteral(" … ") + names.last()
                            : names.join(QStringLiteral(", "));
}

} // namespace

FieldForm::FieldForm(std::span<const maze::Field> fields, FieldStore store, const FieldServices& services,
                     QWidget* parent)
    : QWidget(parent), store_(std::move(store)) {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    int line = 0;
    if (QWidget* const picture =
            services.illustrate && !fields.empty() ? services.illustrate(fields.front().group) : nullptr) {
        grid->addWidget(picture, line++, 0, 1, 3);
    }
    for (const maze::Field& field : fields) {
        const auto set = [this, field, index = rows_.size()](const std::string& value) {
            store_.set(field, value);
            // The store may have refused or tidied the value.
            show(rows_[index]);
        };
        const Row& row = rows_.emplace_back(
            Row{field.key, new QLabel(this),
                FieldEditor::create(field, services, set, [this, field] { store_.pick(field); }, this)});
        QWidget* const widget = row.editor->widget();
        QLabel* const label = plainLabel(toQString(field.label), this);
        const QString tip = editor::toolTip(toQString(field.label), toQString(field.help),
                                            tr("In the file: %1").arg(rawNamesOf(field, services)));
        label->setToolTip(tip);
        label->setMinimumHeight(22);
        widget->setToolTip(tip);
        row.mark->hide();

        grid->addWidget(label, line, 0, 1, row.editor->isWide() ? 2 : 1);
        if (row.editor->isWide()) {
            grid->addWidget(row.mark, line, 2);
            grid->addWidget(widget, ++line, 0, 1, 3);
        } else {
            auto* const pair = new QHBoxLayout;
            pair->addWidget(widget, 1);
            pair->addWidget(row.mark);
            grid->addLayout(pair, line, 1, 1, 2);
        }
        ++line;
        show(row);
    }
}

int FieldForm::labelWidthFor(std::span<const maze::Field> fields, const QFontMetrics& metrics) {
    int width = 0;
    for (const maze::Field& field : fields) {
        // A field with a topic and no choices may have an editor that goes below its label.
        if (field.topic.empty() || !field.choices.empty()) {
            width = std::max(width, metrics.horizontalAdvance(toQString(field.label)));
        }
    }
    return width + 4;
}

void FieldForm::setLabelWidth(int width) {
    static_cast<QGridLayout*>(layout())->setColumnMinimumWidth(0, width);
}

void FieldForm::show(const Row& row) const {
    row.editor->show(store_.get(row.key), store_.isMixed(row.key));
}

void FieldForm::refresh() {
    for (const Row& row : rows_) {
        if (row.editor->dependsOnOthers() || row.editor->value() != store_.get(row.key) ||
            row.editor->isMixed() != store_.isMixed(row.key)) {
            show(row);
        }
    }
}

void FieldForm::commit() {
    for (const Row& row : rows_) {
        if (row.editor->isPending()) {
            row.editor->commit();
        }
    }
}

void FieldForm::markProblems(std::span<const maze::Problem* const> problems) {
    for (const Row& row : rows_) {
        const auto problem = std::ranges::find_if(problems, [&](const maze::Problem* each) {
            return row.editor->field().isAbout(each->place.field);
        });
        row.mark->setVisible(problem != problems.end());
        if (problem != problems.end()) {
            row.mark->setPixmap(iconOf((*problem)->kind.severity).pixmap(QSize(16, 16), devicePixelRatioF()));
            row.mark->setToolTip(editor::toolTip({}, toQString((*problem)->message)));
        }
    }
}

FieldEditor* FieldForm::editorFor(std::string_view key) const {
    const auto row = std::ranges::find(rows_, key, &Row::key);
    return row == rows_.end() ? nullptr : row->editor;
}

} // namespace editor
