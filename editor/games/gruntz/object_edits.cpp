#include "editor/games/gruntz/object_edits.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "editor/document/subject.h"
#include "editor/games/gruntz/map_canvas.h"
#include "editor/tools/cell_request.h"
#include "editor/tools/selection_edits.h"
#include "libmaze/gruntz/edit/copying.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/edit/turned.h"
#include "libmaze/gruntz/object_fields.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/teams.h"
#include "libmaze/gruntz/play/state.h"

#include <QMenu>

namespace editor::gruntz {
namespace {

using maze::gruntz::Decorations;
using maze::gruntz::Draft;

void deleteSelected(MapCanvas& canvas) {
    const std::size_t expected = canvas.level().objectCount() - canvas.selected().size();
    canvas.edit(MapCanvas::tr("Delete Objects"), [&](Draft& draft) {
        deleteObjects(draft, canvas.selected());
        return maze::Result<void>();
    });
    if (canvas.level().objectCount() < expected) {
        Q_EMIT canvas.document().messagePosted(MapCanvas::tr(
            "The triggers that only this drove have gone too. To move a switch with its links, drag it."));
    }
}

struct TileQuestion {
    std::string key;
    QString prompt;
};

void askInTurn(MapCanvas& canvas, std::vector<TileQuestion> questions) {
    if (questions.empty()) {
        return;
    }
    const TileQuestion first = questions.front();
    questions.erase(questions.begin());
    canvas.askCells(CellRequest::forOne(first.prompt, [&canvas, first, questions](maze::Cell tile) {
        const Subject subject(canvas.document());
        const std::vector<maze::Field> fields = subject.fields();
        const auto field = std::ranges::find(fields, first.key, &maze::Field::key);
        if (field != fields.end()) {
            subject.set(*field, maze::formatCells(std::array{tile}));
            askInTurn(canvas, questions);
        }
    }));
}

} // namespace

void askForTargets(MapCanvas& canvas, maze::gruntz::Logic logic) {
    const TileQuestion destination{"destination", MapCanvas::tr("Click the teleporter's destination.")};
    if (logic == maze::gruntz::Logic::Teleporter) {
        askInTurn(canvas, {destination});
        return;
    }
    askInTurn(canvas, {{"entrance", MapCanvas::tr("Click where the secret teleporter opens.")},
                       destination,
                       {"wayBack", MapCanvas::tr("Click where the teleporter back opens.")}});
}

void askForSwitchTarget(MapCanvas& canvas, maze::Cell tile) {
    const maze::gruntz::Survey& survey = canvas.level().survey();
    const auto index = survey.indexOn(tile, maze::gruntz::Logic::TileTriggerSwitch);
    const bool isInHand = index && canvas.box().holdsStamp() && canvas.box().tile() == survey.tiles()[tile];
    if (!isInHand || !targetsOf(survey, tile).empty()) {
        return;
    }
    canvas.selectObject(*index);
    const QString prompt =
        MapCanvas::tr("Click what this switch should move, or press Esc to link it later.");
    canvas.askCells(
        CellRequest::forOne(prompt, [&canvas](maze::Cell target) { linkSelected(canvas, target); }));
}

void moveSelected(MapCanvas& canvas, maze::Cell pixels, const QString& mergeKey) {
    const auto move = [&](Draft& draft) { return moveObjects(draft, canvas.selected(), pixels); };
    canvas.edit(MapCanvas::tr("Move Objects"), move, /*selectsAdded=*/false, mergeKey);
}

void duplicateSelected(MapCanvas& canvas) {
    const auto duplicate = [&](Draft& draft) { return duplicateObjects(draft, canvas.selected()); };
    canvas.edit(MapCanvas::tr("Duplicate"), duplicate, /*selectsAdded=*/true);
}

void centreSelected(MapCanvas& canvas) {
    canvas.edit(MapCanvas::tr("Centre on Tiles"), [&](Draft& draft) {
        for (const std::size_t index : canvas.selected()) {
            centreOn(draft[index], draft[index].tile());
        }
        return maze::Result<void>();
    });
}

void calcCowIdOfSelected(MapCanvas& canvas) {
    int changed = 0;
    const bool done = canvas.edit(MapCanvas::tr("Refresh IDs"), [&](Draft& draft) {
        for (std::size_t index = 0; index < draft.objects().size(); ++index) {
            if (canvas.selected().empty() || canvas.isSelected(index)) {
                const maze::gruntz::Object old = draft[index];
                maze::gruntz::calcCowId(draft.editable(), index);
                changed += old != draft[index] ? 1 : 0;
            }
        }
        return maze::Result<void>();
    });
    if (done) {
        Q_EMIT canvas.document().messagePosted(
            MapCanvas::tr("Objects whose ID or tile coordinates were brought up to date: %1").arg(changed));
    } else if (changed == 0 && canvas.level().isGruntz()) {
        Q_EMIT canvas.document().messagePosted(
            MapCanvas::tr("The IDs and tile coordinates were all up to date."));
    }
}

void linkSelected(MapCanvas& canvas, maze::Cell tile) {
    const Subject subject(canvas.document());
    const std::vector<maze::Field> fields = subject.fields();
    const std::string key = linkFieldOf(canvas.level(), canvas.selected().front(), tile).value();
    const maze::Field& field = *std::ranges::find(fields, key, &maze::Field::key);
    subject.set(field, subject.valueWith(field, tile));
    Q_EMIT canvas.wiringWanted();
}

bool objectsGoWithTiles(const MapCanvas& canvas) {
    return canvas.level().isGruntz() && canvas.bench().planeIndex == canvas.level().mainPlane() &&
           canvas.isEditable(Overlay::Objects);
}

Decorations decorationsFor(const MapCanvas& canvas) {
    return canvas.isEditable(Overlay::Scenery) ? Decorations::Take : Decorations::Leave;
}

void turnSelected(MapCanvas& canvas, maze::Transform transform) {
    canvas.edit(MapCanvas::tr("Turn Objects"),
                [&](Draft& draft) { return turnObjects(draft, canvas.selected(), transform); });
}

void selectPuzzle(MapCanvas& canvas) {
    std::vector<std::size_t> puzzle = puzzleAround(canvas.level().survey(), canvas.objectsInSelection());
    canvas.box().putAway();
    canvas.selectObjects(std::move(puzzle), Selection::Combine::Replace);
    Q_EMIT canvas.wiringWanted();
}

bool hasTeamObjects(const MapCanvas& canvas) {
    return canvas.level().isGruntz() &&
           std::ranges::any_of(canvas.objectsInSelection(), [&](std::size_t index) {
               return teamOf(canvas.level().objects()[index]).has_value();
           });
}

void addTeamActions(QMenu& menu, MapCanvas& canvas) {
    using namespace maze::gruntz;
    for (int team = 0; std::cmp_less(team, teamCount); ++team) {
        const QIcon flag = lazyIcon([&canvas, team](int pixels) {
            return canvas.mapArt().picture(tinted("object-flag", colourOfTeam(team)), pixels);
        });
        menu.addAction(flag, toQString(nameOfTeam(team)), &canvas, [&canvas, team] {
            canvas.edit(MapCanvas::tr("Give to Team"), [&](Draft& draft) {
                for (const std::size_t index : canvas.objectsInSelection()) {
                    giveToTeam(draft[index], team);
                }
                return maze::Result<void>();
            });
        });
    }
}

bool eraseWithObjects(MapCanvas& canvas) {
    if (!canvas.selected().empty()) {
        deleteSelected(canvas);
        return true;
    }
    if (!objectsGoWithTiles(canvas)) {
        return false;
    }
    const Selection cells = wholeSelection(canvas.bench());
    const auto cut = [&](Draft& draft) { cutCells(draft, cells.cells(), decorationsFor(canvas)); };
    canvas.bench().apply(
        {MapCanvas::tr("Delete Tiles"), [&](maze::Level& map) { return Level::of(map).edit(cut); }});
    return true;
}

} // namespace editor::gruntz
