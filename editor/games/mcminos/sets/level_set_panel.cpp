#include "editor/games/mcminos/sets/level_set_panel.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/games/mcminos/run_view.h"
#include "editor/games/mcminos/sets/set_dialogs.h"
#include "editor/games/mcminos/sets/set_rating.h"
#include "libmaze/games.h"
#include "libmaze/mcminos/sets/release.h"

#include <QDateTime>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPointer>
#include <QScrollBar>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <set>

namespace editor::mcminos {
namespace {

constexpr QSize thumbnailSize(46, 46);

std::string pathOf(const QTreeWidgetItem* row) {
    return row != nullptr ? row->data(0, Qt::UserRole).toString().toStdString() : "";
}

} // namespace

LevelSetPanel::LevelSetPanel(GameUi& game, SetPanelHost host, RealGame& realGame)
    : game_(game), host_(std::move(host)), realGame_(realGame), name_(plainLabel()), tools_(new QToolBar),
      tree_(new LevelTree) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeQuiet(name_);
    tools_->setIconSize({16, 16});
    tools_->layout()->setContentsMargins(0, 0, 0, 0);
    tools_->layout()->setSpacing(0);
    tree_->setObjectName(QStringLiteral("levelSet"));
    tree_->setAccessibleName(tr("Levels of the set"));
    tree_->setHeaderHidden(true);
    tree_->setIconSize(thumbnailSize);
    tree_->setIndentation(10);
    tree_->installEventFilter(this);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 4, 4);
    layout->setSpacing(3);
    layout->addWidget(name_);
    layout->addWidget(tools_);
    layout->addWidget(tree_, 3);
    setFocusProxy(tree_);
    addLevelCommands();
    addSetCommands();
    connect(tree_, &LevelTree::dragged, this, &LevelSetPanel::drop);
    connect(tree_, &QTreeWidget::itemActivated, this, &LevelSetPanel::activate);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &LevelSetPanel::enableActions);
}

LevelSetPanel::~LevelSetPanel() {
    // These refer to the document.
    tree_->disconnect(this);
    delete report_;
    if (document_) {
        document_->undoStack().disconnect(this);
    }
}

void LevelSetPanel::addCommand(const Command& command) {
    auto* const action = new QAction(command.text, this);
    action->setObjectName(toQString(command.id));
    action->setShortcuts(command.keys);
    // `eventFilter` runs them, so that the window's commands with the same keys step back.
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, command.run);
    tree_->addAction(action);
    if (command.icon != nullptr) {
        action->setIcon(icon(command.icon));
        tools_->addAction(action);
    }
    conditions_.emplace_back(action, command.enabled);
}

void LevelSetPanel::addLevelCommands() {
    const auto anyChosen = [this] { return tree_->currentItem() != nullptr; };
    addCommand({.id = "set.newLevel",
                .text = tr("New Level in the Set…"),
                .icon = "add",
                .keys = {Qt::Key_Insert},
                .run = [this] { addNew(); }});
    addCommand({.id = "set.addFiles", .text = tr("Add Level Files…"), .icon = "open", .run = [this] {
                    askLevelFiles(*document_, chosen().category, this);
                }});
    addCommand({.id = "set.duplicate",
                .text = tr("Duplicate"),
                .keys = {Qt::CTRL | Qt::Key_D},
                .run = [this] { duplicate(); },
                .enabled = [this] { return !chosen().level.empty(); }});
    addCommand({.id = "set.rename",
                .text = tr("Rename…"),
                .keys = {Qt::Key_F2},
                .run = [this] { rename(); },
                .enabled = anyChosen});
    addCommand({.id = "set.info",
                .text = tr("Edit the Category's Info…"),
                .run = [this] { editInfo(); },
                .enabled = anyChosen});
    addCommand({.id = "set.moveUp",
                .text = tr("Move Up"),
                .keys = {Qt::ALT | Qt::Key_Up},
                .run = [this] { move(-1); },
                .enabled = anyChosen});
    addCommand({.id = "set.moveDown",
                .text = tr("Move Down"),
                .keys = {Qt::ALT | Qt::Key_Down},
                .run = [this] { move(1); },
                .enabled = anyChosen});
    addCommand({.id = "set.remove",
                .text = tr("Remove from the List"),
                .icon = "delete",
                .keys = {Qt::Key_Delete},
                .run = [this] { remove(); },
                .enabled = [this] { return !chosen().level.empty(); }});
}

void LevelSetPanel::addSetCommands() {
    const auto anyChosen = [this] { return tree_->currentItem() != nullptr; };
    addCommand({.id = "set.undo",
                .text = tr("Undo in the Set"),
                .icon = "undo",
                .keys = {Qt::CTRL | Qt::Key_Z},
                .run = [this] { document_->undoStack().undo(); },
                .enabled = [this] { return document_->undoStack().canUndo(); }});
    addCommand({.id = "set.redo",
                .text = tr("Redo in the Set"),
                .keys = {Qt::CTRL | Qt::Key_Y},
                .run = [this] { document_->undoStack().redo(); },
                .enabled = [this] { return document_->undoStack().canRedo(); }});
    addCommand({.id = "set.check", .text = tr("Check the Whole Set"), .icon = "ok", .run = [this] {
                    report_->start();
                }});
    addCommand({.id = "set.play",
                .text = tr("Play Through from Here"),
                .icon = "play",
                .run = [this] { playFrom(tree_->currentItem()); },
                .enabled = anyChosen});
    addCommand({.id = "set.rate",
                .text = tr("How Hard Is the Set?"),
                .icon = "curve",
                .run = [this] { rate(); },
                .enabled = anyChosen});
    addCommand({.id = "set.realGame",
                .text = tr("Play the Set in the Real Game"),
                .icon = "gamepad",
                .run = [this] { playInRealGame(); },
                .enabled = anyChosen});
    const auto exportSet = [this] {
        if (mayIgnoreEdits()) {
            askExport(document_->set(), this);
        }
    };
    addCommand({.id = "set.export",
                .text = tr("Export for the Game…"),
                .icon = "export",
                .run = exportSet,
                .enabled = anyChosen});
}

bool LevelSetPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const QKeySequence key(static_cast<QKeyEvent*>(event)->keyCombination());
        for (const auto& [action, condition] : conditions_) {
            if (action->shortcut() == key) {
                event->accept();
                if (event->type() == QEvent::KeyPress) {
                    action->trigger();
                }
                return true;
            }
        }
    }
    return SetPanel::eventFilter(watched, event);
}

bool LevelSetPanel::open(const QString& folder) {
    auto set = LevelSet::open(toPath(folder));
    if (!set) {
        showError(window(), tr("The level set could not be opened."), toQString(set.error().describe()));
        return false;
    }
    delete report_;
    if (document_) {
        document_->undoStack().disconnect(this);
    }
    document_ = std::make_unique<SetDocument>(std::move(*set));
    report_ = new SetReport(*document_, this);
    static_cast<QVBoxLayout*>(layout())->addWidget(report_, 2);
    name_->setText(QFileInfo(folder).fileName());
    connect(document_.get(), &SetDocument::changed, this, &LevelSetPanel::refill);
    connect(
        document_.get(), &SetDocument::failed, this,
        [this](const QString& why) { showError(this, tr("The set was not changed."), why); },
        Qt::QueuedConnection);
    connect(document_.get(), &SetDocument::levelRenamed, this, host_.renamed);
    connect(&document_->undoStack(), &QUndoStack::indexChanged, this, &LevelSetPanel::enableActions);
    connect(report_, &SetReport::levelChosen, this, host_.open);
    tree_->clear();
    refill();
    return true;
}

LevelSetPanel::Spot LevelSetPanel::chosen() const {
    const QTreeWidgetItem* const row = tree_->currentItem();
    return row == nullptr || row->parent() == nullptr ? Spot{pathOf(row), {}}
                                                      : Spot{pathOf(row->parent()), pathOf(row)};
}

void LevelSetPanel::refill() {
    const Spot was = chosen();
    std::set<std::string> folded;
    for (int index = 0; index < tree_->topLevelItemCount(); ++index) {
        if (!tree_->topLevelItem(index)->isExpanded()) {
            folded.insert(pathOf(tree_->topLevelItem(index)));
        }
    }
    const int scrolled = tree_->verticalScrollBar()->value();
    tree_->clear();
    const LevelSet& set = document_->set();
    QTreeWidgetItem* current = nullptr;
    for (const std::string& category : set.list().categories()) {
        const QString title =
            toQString(maze::mcminos::Level(set.infoOf(category).value_or("")).value("name").value_or(""))
                .trimmed();
        auto* const heading = new QTreeWidgetItem(tree_, {title.isEmpty() ? toQString(category) : title});
        heading->setData(0, Qt::UserRole, toQString(category));
        heading->setFont(0, scaledFont(font(), 1, QFont::DemiBold));
        if (current == nullptr || category == was.category) {
            current = heading;
        }
        for (const auto& item : set.list().levelsOf(category)) {
            addLevel(heading, item.path);
            if (item.path == was.level) {
                current = heading->child(heading->childCount() - 1);
            }
        }
        heading->setExpanded(!folded.contains(category));
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
    tree_->setAutoScroll(false);
    tree_->setCurrentItem(current);
    tree_->setAutoScroll(true);
    enableActions();
}

void LevelSetPanel::addLevel(QTreeWidgetItem* category, const std::string& level) {
    const QString file = document_->fileOf(level);
    const std::shared_ptr<maze::Level> opened =
        isPlainFile(file) ? maze::openLevel(toPath(file)).value_or(nullptr) : nullptr;
    const QString name = toQString(level.substr(level.find('/') + 1));
    const QString title = opened ? wordsOf(*opened, "TITLE").simplified() : tr("Missing or unreadable");
    auto* const row =
        new QTreeWidgetItem(category, {title.isEmpty() || title == name ? name : title + u'\n' + name});
    row->setData(0, Qt::UserRole, toQString(level));
    row->setSizeHint(0, thumbnailSize + QSize(0, 4));
    // Drawn when the row first comes into view.
    row->setIcon(0, !opened ? icon("error") : lazyIcon([this, opened, drawn = QImage()](int pixels) mutable {
                     if (drawn.height() != pixels) {
                         const QSize room(pixels, pixels);
                         const QImage picture =
                             game_.thumbnail(*opened, room * 3)
                                 .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
                         drawn = QImage(room, QImage::Format_ARGB32_Premultiplied);
                         drawn.fill(Qt::transparent);
                         QPainter(&drawn).drawImage(drawn.rect().center() - picture.rect().center(), picture);
                     }
                     return drawn;
                 }));
}

void LevelSetPanel::enableActions() {
    for (const auto& [action, condition] : conditions_) {
        action->setEnabled(document_ && (!condition || condition()));
    }
}

void LevelSetPanel::activate() {
    const Spot spot = chosen();
    if (spot.level.empty()) {
        editInfo();
    } else if (const QString file = document_->fileOf(spot.level); !file.isEmpty()) {
        host_.open(file);
    }
}

void LevelSetPanel::rename() {
    const Spot spot = chosen();
    if (spot.level.empty()) {
        editInfo();
    } else {
        askNewName(*document_, spot.level, this);
    }
}

void LevelSetPanel::remove() {
    const LevelSet& set = document_->set();
    const QTreeWidgetItem* const row = tree_->currentItem();
    const auto item = set.list()
                          .levelsOf(chosen().category)
                          .at(static_cast<std::size_t>(row->parent()->indexOfChild(tree_->currentItem())));
    if (QTreeWidgetItem* const next = tree_->itemBelow(row)) {
        tree_->setCurrentItem(next);
    }
    document_->apply(tr("Remove Level"), set.editOfList(set.list().without(item)));
}

void LevelSetPanel::move(int by) {
    const LevelSet& set = document_->set();
    const Spot spot = chosen();
    const auto here = static_cast<std::size_t>(tree_->currentIndex().row());
    const std::size_t there = here + static_cast<std::size_t>(by);
    const std::size_t upper = std::min(here, there);
    const std::size_t lower = std::max(here, there);
    const auto levels = set.list().levelsOf(spot.category);
    const auto categories = set.list().categories();
    if (!spot.level.empty() && lower < levels.size()) {
        document_->apply(tr("Move Level"),
                         set.editOfList(set.list().withSwapped(levels[upper], levels[lower])));
    } else if (spot.level.empty() && lower < categories.size()) {
        document_->apply(tr("Move Category"),
                         set.editOfList(set.list().withCategoryBefore(categories[lower], categories[upper])));
    }
    tree_->scrollToItem(tree_->currentItem());
}

QTreeWidgetItem* LevelSetPanel::rowOf(const std::string& level) const {
    QTreeWidgetItemIterator each(tree_);
    while (*each != nullptr && ((*each)->parent() == nullptr || pathOf(*each) != level)) {
        ++each;
    }
    return *each;
}

void LevelSetPanel::drop(LevelTree::Place level, LevelTree::Place gap) {
    const LevelSet& set = document_->set();
    const QTreeWidgetItem* const from = tree_->topLevelItem(level.category);
    const auto levels = set.list().levelsOf(pathOf(from));
    // Another program may have changed the list during the drag.
    if (level.level >= std::ssize(levels)) {
        return;
    }
    const auto& item = levels[static_cast<std::size_t>(level.level)];
    const std::string category = pathOf(tree_->topLevelItem(gap.category));
    document_->apply(tr("Move Level"), set.moving(item, category, static_cast<std::size_t>(gap.level)));
    if (QTreeWidgetItem* const moved = rowOf(category + '/' + item.name())) {
        tree_->setCurrentItem(moved);
    }
}

void LevelSetPanel::addNew() {
    if (const QString file = askNewLevel(*document_, chosen().category, this); !file.isEmpty()) {
        host_.open(file);
    }
}

void LevelSetPanel::duplicate() {
    const LevelSet& set = document_->set();
    const Spot spot = chosen();
    const std::string name = set.freeName(spot.category, spot.level.substr(spot.level.find('/') + 1));
    document_->apply(tr("Duplicate Level"),
                     maze::readFile(set.fileOf(spot.level)).and_then([&](const maze::Bytes& bytes) {
                         return set.adding(spot.category, name, bytes);
                     }));
    if (QTreeWidgetItem* const copy = rowOf(spot.category + '/' + name)) {
        tree_->setCurrentItem(copy);
    }
}

void LevelSetPanel::editInfo() {
    askInfo(
        *document_, chosen().category, [this](const std::string& name) { return game_.picture(name); }, this);
}

bool LevelSetPanel::mayIgnoreEdits() {
    QStringList unsaved;
    for (const auto& item : document_->set().list().items()) {
        if (host_.hasUnsavedEdits(document_->fileOf(item.path))) {
            unsaved << toQString(item.path);
        }
    }
    if (unsaved.isEmpty()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved Levels"), {}, QMessageBox::Yes | QMessageBox::Cancel,
                    this);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("These levels have changes that are not saved: %1. Go on without those changes?")
                    .arg(unsaved.join(", ")));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

void LevelSetPanel::rate() {
    if (mayIgnoreEdits()) {
        auto* const rating = new SetRating(document_->set(), this);
        connect(rating, &SetRating::levelChosen, this, host_.open);
        rating->show();
    }
}

void LevelSetPanel::playInRealGame() {
    if (!mayIgnoreEdits()) {
        return;
    }
    if (const auto files = filesForGame(document_->set())) {
        realGame_.play(*files, this);
    } else {
        showError(this, tr("The game would not start with this set."), toQString(files.error().describe()));
    }
}

void LevelSetPanel::playFrom(const QTreeWidgetItem* row) {
    const std::string level = pathOf(row->parent() != nullptr ? row : row->child(0));
    tree_->setCurrentItem(rowOf(level));
    host_.play(document_->fileOf(level), [this, self = QPointer(this), level](bool won) {
        QTreeWidgetItem* const done = won && !self.isNull() ? rowOf(level) : nullptr;
        if (done == nullptr) {
            return;
        }
        const QTreeWidgetItem* const next = *++QTreeWidgetItemIterator(done);
        const std::string nextLevel =
            pathOf(next == nullptr || next->parent() != nullptr ? next : next->child(0));
        if (next == nullptr || next->parent() == nullptr) {
            const QString words = wordsOf(
                maze::mcminos::Level(document_->set().infoOf(pathOf(done->parent())).value_or("")), "end");
            QMessageBox box(QMessageBox::NoIcon,
                            next == nullptr ? tr("Set Finished") : tr("Category Finished"), {},
                            QMessageBox::Ok, this);
            box.setTextFormat(Qt::PlainText);
            box.setText(words.isEmpty() ? tr("You have finished %1.").arg(done->parent()->text(0)) : words);
            box.exec();
        }
        if (const QTreeWidgetItem* const following = rowOf(nextLevel)) {
            playFrom(following);
        }
    });
}

} // namespace editor::mcminos
