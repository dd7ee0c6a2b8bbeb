#include "editor/document/document.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document_checks.h"
#include "editor/document/document_file.h"
#include "libmaze/core/tile_map.h"
#include "libmaze/games.h"

namespace editor {
namespace {

std::vector<std::size_t> objectsAddedBy(const maze::Change& change, std::size_t before, std::size_t after) {
    std::optional<std::size_t> lastOld;
    while (before > 0 && !lastOld) {
        --before;
        lastOld = change.objectAfter(before);
    }
    const std::size_t firstNew = lastOld ? *lastOld + 1 : 0;
    std::vector<std::size_t> added;
    for (std::size_t index = firstNew; index < after; ++index) {
        added.push_back(index);
    }
    return added;
}

} // namespace

/// The only undo command. Its change has already been made when it is pushed.
class Document::UndoStep final : public QUndoCommand {
public:
    UndoStep(Document& document, const Edit& edit, maze::Change change, Selection after)
        : QUndoCommand(edit.label), document_(document), change_(std::move(change)), mergeKey_(edit.mergeKey),
          before_(document.selection_), after_(std::move(after)) {}

    void undo() override {
        change_.undo(*document_.level_);
        document_.levelChanged(before_);
    }

    void redo() override {
        if (pushed_) {
            change_.redo(*document_.level_);
        }
        pushed_ = true;
        document_.levelChanged(after_);
    }

    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = static_cast<const UndoStep&>(*other);
        if (later.mergeKey_ != mergeKey_ || !std::ranges::equal(later.before_.objects(), after_.objects())) {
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

Document::Document(std::unique_ptr<maze::Level> level, QString path, QByteArray fingerprint)
    : level_(std::move(level)) {
    file_ = std::make_unique<DocumentFile>(*this, std::move(path), std::move(fingerprint));
    checks_ = std::make_unique<DocumentChecks>(*this);
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] { Q_EMIT changed(Aspect::File); });
    connect(file_.get(), &DocumentFile::changed, this, [this] { Q_EMIT changed(Aspect::File); });
    connect(checks_.get(), &DocumentChecks::changed, this, [this] { Q_EMIT changed(Aspect::Problems); });
}

maze::Result<std::unique_ptr<Document>> Document::open(const QString& path) {
    // First, so that a change in between is seen as one.
    const QByteArray fingerprint = fingerprintOf(path);
    return maze::openLevel(toPath(path)).map([&](std::unique_ptr<maze::Level> level) {
        return std::make_unique<Document>(std::move(level), absolutePath(path), fingerprint);
    });
}

Document::~Document() {
    // The stack signals as it empties itself, when half of this object is already gone.
    undoStack_.disconnect(this);
}

const QString& Document::path() const {
    return file_->path();
}

QString Document::fileName() const {
    return file_->name();
}

bool Document::isModified() const {
    return !undoStack_.isClean() || file_->state() != DocumentFile::State::AsSeen;
}

const std::vector<maze::Problem>& Document::problems() const {
    return checks_->problems();
}

bool Document::apply(const Edit& edit) {
    const std::size_t objects = level_->objectCount();
    const maze::Operation mirrored = [&](maze::Level& level) {
        return mirror_ && !edit.replacesAll ? mirror_(level, edit.operation) : edit.operation(level);
    };
    auto change = lockGuard_ && !edit.replacesAll ? lockGuard_(*level_, mirrored) : mirrored(*level_);
    if (!change) {
        Q_EMIT messagePosted(toQString(change.error().cause));
        return false;
    }
    if (change->empty()) {
        if (edit.selection) {
            select(*edit.selection);
        }
        return false;
    }
    Selection after = edit.selection.value_or(selection_.after(*change));
    if (edit.selectsAdded) {
        const std::vector<std::size_t> added = objectsAddedBy(*change, objects, level_->objectCount());
        if (!added.empty()) {
            after = Selection::ofObjects(added);
        }
    }
    undoStack_.push(new UndoStep(*this, edit, std::move(*change), std::move(after)));
    return true;
}

void Document::select(Selection selection) {
    selection_ = std::move(selection);
    Q_EMIT changed(Aspect::Selection);
}

maze::Result<void> Document::replaceLevel(const maze::Level& other, const QString& label) {
    if (&other.game() != &level_->game()) {
        return maze::fail(maze::Text::tr("it is now a level of %1").arg(other.game().name()));
    }
    return level_->replaceWith(other).map([&](maze::Change change) {
        apply({.label = label,
               .operation = [&](maze::Level& /*level*/) { return std::move(change); },
               .selection = Selection(),
               .replacesAll = true});
    });
}

void Document::levelChanged(const Selection& selection) {
    maze::Size largest;
    if (const auto* const map = level_->capability<maze::TileMap>()) {
        for (const maze::Plane& plane : map->planes()) {
            largest = {std::max(largest.width, plane.tiles.width()),
                       std::max(largest.height, plane.tiles.height())};
        }
    }
    selection_ = selection.within(largest);
    ++revision_;
    Q_EMIT changed(Aspect::Level);
}

} // namespace editor
