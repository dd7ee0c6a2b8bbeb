#include "editor/shell/dialogs/preferences_dialog.h"

#include "editor/art/theme.h"
#include "editor/common/language.h"
#include "editor/common/words.h"
#include "editor/shell/dialogs/shortcut_list.h"
#include "editor/shell/screen_fit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace editor {

PreferencesDialog::PreferencesDialog(const Commands& commands, Workspace& workspace)
    : QDialog(&workspace), preferences_(workspace.preferences()) {
    setWindowTitle(tr("Preferences"));
    auto* const pages = new QTabWidget;
    pages->addTab(scrollable(makeGeneralPage(workspace.games())), tr("&General"));
    pages->addTab(new ShortcutList(commands, preferences_), tr("Short&cuts"));
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    resize(680, 480);
}

QWidget* PreferencesDialog::makeGeneralPage(const GameUis& games) {
    auto* const page = new QWidget;
    auto* const form = new QFormLayout(page);
    form->setVerticalSpacing(10);
    auto* const language = new QComboBox;
    language->setObjectName(QStringLiteral("language"));
    language->setAccessibleName(tr("Language"));
    language->addItem(tr("As the system"), QString());
    for (const QString& code : languages()) {
        language->addItem(code == u"en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName(),
                          code);
    }
    language->setCurrentIndex(std::max(0, language->findData(preferences_.language())));
    QLabel* const restart = plainLabel(tr("Another language shows from the next start."));
    makeQuiet(restart);
    connect(language, &QComboBox::activated, this,
            [this, language] { preferences_.setLanguage(language->currentData().toString()); });
    form->addRow(language->accessibleName(), language);
    form->addRow(QString(), restart);

    auto* const theme = new QComboBox;
    theme->setObjectName(QStringLiteral("theme"));
    theme->setAccessibleName(tr("Theme"));
    theme->addItems({tr("As the system"), tr("Light"), tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(preferences_.theme()));
    connect(theme, &QComboBox::activated, this, [this](int index) {
        applyTheme(static_cast<Theme>(index));
        preferences_.setTheme(static_cast<Theme>(index));
    });
    form->addRow(theme->accessibleName(), theme);

    auto* const reopen = new QCheckBox(tr("&Reopen the last tabs and level set at start"));
    reopen->setChecked(preferences_.reopensFiles());
    connect(reopen, &QCheckBox::toggled, &preferences_, &Preferences::setReopensFiles);
    form->addRow(QString(), reopen);

    QLabel* const heading = plainLabel(tr("Your copies of the games"));
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    heading->setContentsMargins(0, 12, 0, 0);
    form->addRow(heading);
    for (const auto& game : games.all()) {
        for (const GamePath& path : game->paths()) {
            addPathRow(*form, path);
        }
    }
    return page;
}

void PreferencesDialog::addPathRow(QFormLayout& form, const GamePath& path) {
    auto* const line = new QLineEdit(QDir::toNativeSeparators(preferences_.gamePath(path.key)));
    line->setObjectName(path.key);
    line->setAccessibleName(path.label);
    line->setPlaceholderText(path.help);
    const auto store = [this, line, key = path.key] {
        preferences_.setGamePath(key, QDir::fromNativeSeparators(line->text().trimmed()));
    };
    connect(line, &QLineEdit::editingFinished, this, store);
    auto* const browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this, line, path, store] {
        const QString start = line->text().isEmpty() ? path.found.value(0) : line->text();
        const QString chosen = path.isFolder ? QFileDialog::getExistingDirectory(this, path.label, start)
                                             : QFileDialog::getOpenFileName(this, path.label, start);
        if (!chosen.isEmpty()) {
            line->setText(QDir::toNativeSeparators(chosen));
            store();
        }
    });
    auto* const row = new QHBoxLayout;
    row->addWidget(line, 1);
    row->addWidget(browse);
    form.addRow(path.label, row);
    for (const QString& found : line->text().isEmpty() ? path.found : QStringList()) {
        const QString shown = QDir::toNativeSeparators(found);
        auto* const offer = new QPushButton(tr("Use %1").arg(withoutMnemonics(shown)));
        offer->setAutoDefault(false);
        connect(offer, &QPushButton::clicked, this, [line, shown, store] {
            line->setText(shown);
            store();
        });
        form.addRow(QString(), offer);
    }
}

} // namespace editor
