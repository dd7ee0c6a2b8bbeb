#include "editor/games/mcminos/sets/set_dialogs.h"

#include "editor/art/theme.h"
#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/panels/field_form.h"
#include "libmaze/mcminos/game.h"
#include "libmaze/mcminos/sets/release.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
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
            const QString& caveat = {}, const PictureSource& pictures = {}) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(460);
    auto* const form =
        new FieldForm(fields,
                      {[&](const std::string& key) {
                           return values.contains(key) ? std::optional(values[key]) : std::nullopt;
                       },
                       [&](const Field& field, const std::string& value) { values[field.key] = value; }},
                      {pictures});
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

void askNewSet(CommandHost& host) {
    const QString folder =
        askWhereToSave(host.dialogParent(), SetDialogs::tr("New Level Set"), host.folder(),
                       SetDialogs::tr("My levels"), {{SetDialogs::tr("A folder for the set (*)"), {}}});
    if (folder.isEmpty()) {
        return;
    }
    if (const auto set = LevelSet::create(toPath(folder))) {
        host.open(folder);
    } else {
        showError(host.dialogParent(), SetDialogs::tr("The set was not made."),
                  toQString(set.error().describe()));
    }
}

void askExport(const LevelSet& set, QWidget* parent) {
    const QString title = SetDialogs::tr("Export for the Game");
    const QString failed = SetDialogs::tr("The set was not exported.");
    const auto files = filesForGame(set);
    if (!files) {
        showError(parent, failed, toQString(files.error().describe()));
        return;
    }
    const QString chosen =
        QFileDialog::getExistingDirectory(parent, SetDialogs::tr("Choose Where the Folder “levels” Goes"),
                                          fromPath(set.folder().parent_path()));
    if (chosen.isEmpty()) {
        return;
    }
    const QString folder = chosen + u'/' + QLatin1String(maze::mcminos::gameSetFolder);
    const auto say = [&](QMessageBox::Icon picture, const QString& text,
                         QMessageBox::StandardButtons buttons) {
        QMessageBox box(picture, title, {}, buttons, parent);
        box.setTextFormat(Qt::PlainText);
        box.setText(text.arg(QDir::toNativeSeparators(folder)));
        box.setDefaultButton(QMessageBox::Cancel);
        return box.exec();
    };
    if (isSameFile(folder, fromPath(set.folder()))) {
        showError(parent, failed,
                  SetDialogs::tr("That is the set itself. Choose another place for the copy."));
        return;
    }
    if (pathExists(folder) &&
        say(QMessageBox::Question,
            SetDialogs::tr("%1 is there already. Replace its list, and the files that have the same names?"),
            QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) {
        return;
    }
    if (const auto written = maze::mcminos::writeForGame(*files, toPath(folder)); !written) {
        showError(parent, failed, toQString(written.error().describe()));
        return;
    }
    say(QMessageBox::Information,
        SetDialogs::tr(
            "The set is now in %1. The desktop game plays it when it is started in the folder above that."),
        QMessageBox::Ok);
}

QString askNewLevel(SetDocument& document, const std::string& category, QWidget* parent) {
    std::vector<Field> fields = maze::mcminos::game().newLevelFields();
    std::erase_if(fields, [](const Field& field) { return field.key == "AUTHOR" || field.key == "BACK"; });
    fields.push_back(categoryField(document.set()));
    FieldValues values{{"category", category.empty() ? "main" : category}};
    if (!askFor(values, fields, SetDialogs::tr("New Level in the Set"), parent)) {
        return {};
    }
    const std::string chosen = values.extract("category").mapped();
    std::erase_if(values, [](const auto& entry) { return entry.second.empty(); });
    const auto level = maze::mcminos::game().create(values);
    const std::string name = level ? document.set().freeName(chosen, (*level)->title()) : "";
    document.apply(SetDialogs::tr("Add Level"),
                   level ? document.set().adding(chosen, name, (*level)->files().at(""))
                         : maze::fail(level.error()));
    const std::string path = chosen + '/' + name;
    return document.set().list().find(path) != nullptr ? document.fileOf(path) : QString();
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

void askInfo(SetDocument& document, const std::string& category, const PictureSource& pictures,
             QWidget* parent) {
    const maze::mcminos::Level info(document.set().infoOf(category).value_or(""));
    FieldValues values;
    for (const Field& field : maze::mcminos::infoFields()) {
        if (const auto value = info.value(field.key)) {
            values[field.key] = *value;
        }
    }
    if (askFor(values, maze::mcminos::infoFields(), SetDialogs::tr("Category Info"), parent, {}, pictures)) {
        std::erase_if(
            values, [&](const auto& entry) { return info.value(entry.first).value_or("") == entry.second; });
        if (!values.empty()) {
            document.apply(SetDialogs::tr("Edit Info"), document.set().editOfInfo(category, values));
        }
    }
}

} // namespace editor::mcminos
