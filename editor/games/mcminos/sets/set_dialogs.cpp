#include "editor/games/mcminos/sets/set_dialogs.h"

#include "editor/art/theme.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/panels/field_form.h"
#include "libmaze/mcminos/game.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QVBoxLayout>

namespace editor::mcminos {
namespace {

using maze::Field;
using maze::FieldValues;
using maze::Text;

struct SetDialogs {
    Q_DECLARE_TR_FUNCTIONS(editor::mcminos::SetDialogs)
};

/// False if the designer has backed out.
bool askFor(FieldValues& values, std::span<const Field> fields, const QString& title, QWidget* parent,
            const QString& caveat = {}) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(460);
    auto* const form =
        new FieldForm(fields,
                      {[&](const std::string& key) {
                           return values.contains(key) ? std::optional(values[key]) : std::nullopt;
                       },
                       [&](const Field& field, const std::string& value) { values[field.key] = value; }},
                      {[](const std::string& /*picture*/) { return QIcon(); }});
    form->setLabelWidth(FieldForm::labelWidthFor(fields, dialog.fontMetrics()) + 12);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* const layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    if (!caveat.isEmpty()) {
        QLabel* const note = plainLabel(caveat);
        note->setWordWrap(true);
        makeQuiet(note);
        layout->addWidget(note);
    }
    layout->addWidget(buttons);
    form->editorFor(fields.front().key)->widget()->setFocus(Qt::TabFocusReason);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    form->commit();
    return accepted;
}

Field nameField() {
    return {"name", maze::FieldKind::Line, Text::tr("File name"), Text::tr("Without .asx.")};
}

Field categoryField(const LevelSet& set) {
    Field field{"category", maze::FieldKind::Line, Text::tr("Category"),
                Text::tr("Its folder's name. A new name makes a new category.")};
    for (const std::string& category : set.list().categories()) {
        field.choices.push_back({category, Text::verbatim(category)});
    }
    return field;
}

} // namespace

void askNewLevel(SetDocument& document, const std::string& category, QWidget* parent) {
    FieldValues values{{"category", category}};
    if (askFor(values, std::array{nameField(), categoryField(document.set())},
               SetDialogs::tr("New Level in the Set"), parent)) {
        document.apply(
            SetDialogs::tr("Add Level"),
            maze::mcminos::game().create({{"TITLE", values["name"]}}).and_then([&](const auto& level) {
                return document.set().adding(values["category"], values["name"], level->files().at(""));
            }));
    }
}

void askLevelFiles(SetDocument& document, const std::string& category, QWidget* parent) {
    const QStringList paths =
        QFileDialog::getOpenFileNames(parent, SetDialogs::tr("Add Levels"), fromPath(document.set().folder()),
                                      SetDialogs::tr("McMinos levels (*.asx)"));
    FieldValues values{{"category", category}};
    if (paths.isEmpty() ||
        !askFor(values, std::array{categoryField(document.set())}, SetDialogs::tr("Add Levels"), parent,
                SetDialogs::tr("A level from elsewhere is copied into the category's folder."))) {
        return;
    }
    for (const QString& path : paths) {
        document.apply(SetDialogs::tr("Add Level"),
                       maze::readFile(toPath(path)).and_then([&](const maze::Bytes& bytes) {
                           return document.set().adding(
                               values["category"], QFileInfo(path).completeBaseName().toStdString(), bytes);
                       }));
    }
}

void askNewName(SetDocument& document, const std::string& level, QWidget* parent) {
    FieldValues values{{"name", level.substr(level.find('/') + 1)}};
    if (askFor(values, std::array{nameField()}, SetDialogs::tr("Rename Level"), parent,
               SetDialogs::tr("Players lose their progress in a level that is renamed, and another set that "
                              "shares its folder will miss it."))) {
        document.apply(SetDialogs::tr("Rename Level"), document.set().renaming(level, values["name"]));
    }
}

void askInfo(SetDocument& document, const std::string& category, QWidget* parent) {
    const maze::mcminos::Level info(document.set().infoOf(category).value_or(""));
    FieldValues values;
    for (const Field& field : maze::mcminos::infoFields()) {
        if (const auto value = info.value(field.key)) {
            values[field.key] = *value;
        }
    }
    if (askFor(values, maze::mcminos::infoFields(), SetDialogs::tr("Category Info"), parent)) {
        std::erase_if(
            values, [&](const auto& entry) { return info.value(entry.first).value_or("") == entry.second; });
        if (!values.empty()) {
            document.apply(SetDialogs::tr("Edit Info"), document.set().editOfInfo(category, values));
        }
    }
}

} // namespace editor::mcminos
