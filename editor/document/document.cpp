#include "editor/document/document.h"

#include "editor/common/words.h"
#include "libmaze/core/mending.h"
#include "libmaze/core/tile_map.h"
#include "libmaze/games.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace editor {

/// The only undo command. Its change has already been made when it is pushed.
class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const Edit& edit, maze::Change change)
        : QUndoCommand(edit.label), document_(document), change_(std::move(change)), mergeKey_(edit.mergeKey),
          before_(document.selection_), after_(edit.selection.value_or(document.selection_)) {}

    void undo() override {
        change_.undo(*document_.level_);
        document_.levelChanged(before_);
    }

    void redo() override {
        if (std::exchange(pushed_, true)) {
            change_.redo(*document_.level_);
        }
        document_.levelChanged(after_);
    }

    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = static_cast<const Command&>(*other);
        if (later.mergeKey_ != mergeKey_) {
            return false;
        }
        change_.append(std::move(later.change_));
        after_ = later.after_;
        return true;
    }

private:
    Document& document_;
    /// Mutable because Qt hands over the command to merge as const, just before it deletes it.
    mutable maze::Change change_;
    QString mergeKey_;
    Selection before_;
    Selection after_;
    bool pushed_ = false;
};

Document::Document(std::unique_ptr<maze::Level> level, QString path)
    : level_(std::move(level)), path_(std::move(path)) {
    checkTimer_.setSingleShot(true);
    connect(&checkTimer_, &QTimer::timeout, this, &Document::check);
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] { Q_EMIT changed(Aspect::File); });
    check();
}

Document::~Document() {
    // The stack signals as it empties itself, when half of this object is already gone.
    undoStack_.disconnect(this);
}

QString Document::fileName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    static const QRegularExpression unsuitable(QStringLiteral("[^\\p{L}\\p{N}]+"));
    const QString stem =
        toQString(level_->title()).toLower().split(unsuitable, Qt::SkipEmptyParts).join(u'_').left(60);
    return (stem.isEmpty() ? tr("untitled") : stem) + toQString(level_->game().extension());
}

bool Document::apply(const Edit& edit) {
    auto change = edit.operation(*level_);
    if (!change) {
        Q_EMIT said(toQString(change.error().cause));
        return false;
    }
    if (change->empty()) {
        if (edit.selection) {
            select(*edit.selection);
        }
        return false;
    }
    undoStack_.push(new Command(*this, edit, std::move(*change)));
    return true;
}

maze::Result<void> Document::saveAs(const QString& path) {
    const auto save = path == path_ ? maze::saveInPlace : maze::saveLevel;
    return save(*level_, toPath(path)).map([&] {
        path_ = QFileInfo(path).absoluteFilePath();
        undoStack_.setClean();
        Q_EMIT changed(Aspect::File);
        check();
    });
}

void Document::select(Selection selection) {
    selection_ = std::move(selection);
    Q_EMIT changed(Aspect::Selection);
}

void Document::applyFix(std::size_t problem, std::size_t fix) {
    // While a check is pending the fixes belong to an earlier state of the level.
    if (!checkTimer_.isActive() && problem < problems_.size() && fix < problems_[problem].fixes.size()) {
        const maze::Fix& chosen = problems_[problem].fixes[fix];
        apply({toQString(chosen.label), chosen.apply});
    }
}

void Document::fixAll(std::string_view code) {
    apply({tr("Fix Problems"), [&](maze::Level& level) {
               return mend(level, checkOptions(), {.codes = {std::string(code)}}).change;
           }});
}

maze::CheckOptions Document::checkOptions() const {
    return {QFileInfo(path_).completeBaseName().toStdString(), true};
}

void Document::levelChanged(const Selection& selection) {
    const maze::TileMap* const map = level_->tileMap();
    selection_ = map != nullptr ? selection.within(map->planes()[map->mainPlane()].tiles.size()) : selection;
    checkTimer_.start(0);
    Q_EMIT changed(Aspect::Level);
}

void Document::check() {
    checkTimer_.stop();
    problems_ = level_->check(checkOptions());
    Q_EMIT changed(Aspect::Problems);
}

} // namespace editor
