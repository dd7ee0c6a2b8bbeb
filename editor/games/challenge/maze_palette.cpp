#include "editor/games/challenge/maze_palette.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

namespace editor::challenge {

MazePalette::MazePalette(MazeCanvas& canvas, std::shared_ptr<MazeArt> art)
    : Palette(tr("Search the palette")), canvas_(canvas), art_(std::move(art)) {
    connect(this, &Palette::taken, this, [this](std::size_t index) { canvas_.box().take(brushes_[index]); });
    connect(this, &Palette::chosen, &canvas, qOverload<>(&QWidget::setFocus));
    connect(&canvas, &EditView::toolChanged, this, &MazePalette::follow);
    connect(&canvas.document(), &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Problems) {
            refill();
        }
    });
    refill();
}

void MazePalette::refill() {
    using enum Brush::Kind;
    std::vector<Brush> brushes;
    std::vector<Entry> entries;
    QString group;
    const auto add = [&](Brush::Kind kind, const std::string& value, const std::string& picture,
                         const QString& label, const QString& help) {
        brushes.push_back({kind, value});
        entries.push_back({lazyIcon([this, picture](int pixels) {
                               return art_->picture(picture, pixels, canvas_.level().data());
                           }),
                           label, help, group});
    };
    const auto addNames = [&](Brush::Kind kind, Media media, const QString& help) {
        for (const std::string& name : namesFor(media, canvas_.maze(), canvas_.level().data())) {
            add(kind, name, std::to_string(static_cast<int>(media)) + ':' + name, toQString(name), help);
        }
    };
    group = tr("Passages");
    add(Passage, "Open", "passage-open", tr("Open passage"),
        tr("Click a wall. Where there is no room behind it, one is made."));
    add(Passage, "Closed", "passage-closed", tr("Closed door"),
        tr("Opens when this room's challenge is solved."));
    add(Passage, "Hidden", "passage-hidden", tr("Hidden passage"),
        tr("Looks like wall until this room's challenge is solved."));
    add(Passage, "Locked", "passage-locked", tr("Locked door"),
        tr("Opens for a player who holds the right secret."));
    add(OneWay, "", "passage-one-way", tr("One-way passage"), tr("Removes the way back."));
    add(Passage, "", "passage-none", tr("Wall"), tr("Removes a passage and its way back."));
    group = tr("Challenges and goals");
    add(Challenge, "Word", "mark-word", tr("Word challenge"), tr("A question with answers that you write."));
    add(Challenge, "Number", "mark-number", tr("Number challenge"),
        tr("A sum whose numbers are drawn afresh each time."));
    add(Challenge, "", "mark-erase", tr("No challenge"),
        tr("Switches a room's challenge off. Its text stays."));
    add(Secret, Brush::newSecret, "secret-key", tr("New secret"),
        tr("An object to find. It unlocks the locked doors that have no key yet."));
    add(Entrance, "", "mark-entrance", tr("Entrance"),
        tr("Play starts here. The room swaps numbers with room 1."));
    add(Exit, "", "mark-exit", tr("Exit"),
        tr("Entering it ends the maze. The exit moves to the room that you click."));
    add(FurtherExit, "", "mark-exit", tr("Another exit"),
        tr("A second way out. Click an exit to make it an ordinary room."));
    group = tr("Challengers");
    addNames(Challenger, Media::Challenger, tr("Poses the room's challenge."));
    group = tr("Room types");
    addNames(RoomType, Media::RoomType, tr("Click a room, or drag across several."));
    group = tr("Chests");
    addNames(Chest, Media::Contents, tr("Click a wall. The chest is won by solving the room's challenge."));
    add(Chest, "Empty", "chest-open", tr("Empty chest"), tr("Click a wall."));
    add(Chest, "", "mark-erase", tr("No chest"), tr("Removes the chest of a wall."));
    group = tr("Decorations");
    addNames(Decoration, Media::Decoration, tr("Click a wall. Each can have two."));
    add(Decoration, "", "mark-erase", tr("No decoration"), tr("Clears a wall."));
    group = tr("Door types");
    addNames(PassageType, Media::Passage, tr("How the passage of a wall looks and sounds."));
    if (brushes != brushes_) {
        brushes_ = std::move(brushes);
        setEntries(std::move(entries));
        follow();
    }
}

void MazePalette::follow() {
    const BrushBox& box = canvas_.box();
    const bool holdsBrush = box.holds(brushToolId);
    const auto found = std::ranges::find(brushes_, box.brush());
    if (holdsBrush && found != brushes_.end()) {
        setCurrent(static_cast<std::size_t>(found - brushes_.begin()));
    } else {
        const ToolInfo& tool = box.tool().info();
        setCurrent({icon(tool.icon), tool.plainName(), tool.help});
    }
}

} // namespace editor::challenge
