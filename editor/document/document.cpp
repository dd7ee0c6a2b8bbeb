#include "editor/document/document.h"

#include "editor/common/words.h"
#include "libmaze/core/mending.h"
#include "libmaze/core/tile_map.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace editor {
namespace {

std::vector<std::size_t> objectsAddedBy(const maze::Change& change, std::size_t before, std::size_t after) {
    std::optional<std::size_t> lastOld;
    while (before > 0 && !lastOld) {
        lastOld = change.objectAfter(--before);
    }
    std::vector<std::size_t> added;
    for (std::size_t index = lastOld ? *lastOld + 1 : 0; index < after; ++index) {
        added.push_back(index);
    }
    return added;
}

} // namespace

/// The only undo command. Its change has already been made when it is pushed.
class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const Edit& edit, maze::Change change, Selection after)
        : QUndoCommand(edit.label), document_(document), change_(std::move(change)), mergeKey_(edit.mergeKey),
          before_(document.selection_), after_(std::move(after)) {}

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
    : level_(std::move(level)), path_(std::move(path)), fingerprint_(std::move(fingerprint)) {
    watch_.watch(path_);
    connect(&watch_, &DiskWatch::changed, this, &Document::lookAtStorage);
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] { Q_EMIT changed(Aspect::File); });
    beginChecking();
}

Document::~Document() {
    if (runningCheck_.valid()) {
        checkStop_.request_stop();
        runningCheck_.wait();
    }
    // The stack signals as it empties itself, when half of this object is already gone.
    undoStack_.disconnect(this);
}

QString Document::fileName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    if (!suggestedName_.isEmpty()) {
        return suggestedName_ + toQString(level_->game().extension());
    }
    static const QRegularExpression unsuitable(QStringLiteral("[^\\p{L}\\p{M}\\p{N}]+"));
    const QString stem =
        toQString(level_->title()).toLower().split(unsuitable, Qt::SkipEmptyParts).join(u'_').left(60);
    return (stem.isEmpty() ? tr("untitled") : stem) + toQString(level_->game().extension());
}

bool Document::apply(const Edit& edit) {
    const std::size_t objects = level_->objectCount();
    auto change =
        lockGuard_ && !edit.ignoresLocks ? lockGuard_(*level_, edit.operation) : edit.operation(*level_);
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
        after = added.empty() ? after : Selection::ofObjects(added);
    }
    undoStack_.push(new Command(*this, edit, std::move(*change), std::move(after)));
    return true;
}

void Document::select(Selection selection) {
    selection_ = std::move(selection);
    Q_EMIT changed(Aspect::Selection);
}

void Document::applyFix(std::size_t problem, std::size_t fix) {
    // While a check is pending the fixes belong to an earlier state of the level.
    if (isChecking() || problem >= problems_.size() || fix >= problems_[problem].fixes.size()) {
        return;
    }
    const maze::Fix chosen = problems_[problem].fixes[fix];
    if (chosen.apply) {
        apply({toQString(chosen.label), chosen.apply});
    }
    if (chosen.when == maze::Fix::When::ByChoice) {
        Q_EMIT choiceWanted(chosen.ask);
    }
}

void Document::fixAll(maze::ProblemKind kind) {
    const maze::MendOptions options{.codes = {std::string(kind.code)}, .severity = kind.severity};
    const bool fixed = apply({tr("Fix Problems"), [&](maze::Level& level) {
                                  return mend(level, checkOptions(), options).change;
                              }});
    if (!fixed) {
        return;
    }
    const auto spared =
        std::ranges::count_if(level_->check(checkOptions()),
                              [&](const maze::Problem& problem) { return isSpared(problem, options); });
    if (spared > 0) {
        Q_EMIT messagePosted(
            tr("Spared, since the fix would take away a note or other text: %1. Those can be fixed "
               "one by one.")
                .arg(spared));
    }
}

void Document::levelChanged(const Selection& selection) {
    maze::Size room;
    if (const maze::TileMap* const map = level_->capability<maze::TileMap>()) {
        for (const maze::Plane& plane : map->planes()) {
            room = {std::max(room.width, plane.tiles.width()), std::max(room.height, plane.tiles.height())};
        }
    }
    selection_ = selection.within(room);
    ++revision_;
    checkTimer_.start(0);
    Q_EMIT changed(Aspect::Level);
}

} // namespace editor
