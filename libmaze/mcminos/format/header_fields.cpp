#include "libmaze/mcminos/format/header_fields.h"

#include "libmaze/core/strings.h"
#include "libmaze/mcminos/format/keys.h"
#include "libmaze/mcminos/format/settings.h"
#include "libmaze/mcminos/format/symbols.h"

namespace maze::mcminos {
namespace {

constexpr std::int32_t largestChance = 32768;

/// Collects fields group by group.
struct Builder {
    std::vector<Field> fields;
    FieldGroup group;

    Field& add(FieldKind kind, std::string key, Text label, Text help, std::string defaultValue = {}) {
        return fields.emplace_back(Field{.key = std::move(key),
                                         .kind = kind,
                                         .label = std::move(label),
                                         .help = std::move(help),
                                         .defaultValue = std::move(defaultValue),
                                         .group = group});
    }

    void addStory(std::string_view language) {
        std::ranges::move(storyFields(language), std::back_inserter(fields));
        group = fields.back().group;
    }

    void addSpeed(std::string key, Text help) {
        Field& speed = add(FieldKind::Integer, std::move(key), Text::tr("Speed"), std::move(help), "1");
        speed.choices = {{"1", Text::tr("Normal")},
                         {"2", Text::tr("Fast (2×)")},
                         {"4", Text::tr("Very fast (4×)")},
                         {"8", Text::tr("Too fast for the game (8×)")}};
        speed.onlyChoices = true;
    }

    void addChance(std::string key, Text label, Text help, Text zeroLabel) {
        Field& chance = add(FieldKind::Integer, std::move(key), std::move(label), std::move(help), "0");
        chance.maximum = largestChance;
        chance.unit = Text::tr("1 in %1");
        chance.zeroLabel = std::move(zeroLabel);
    }

    void addSeconds(std::string key, Text label, Text help, Text zeroLabel) {
        Field& seconds = add(FieldKind::Integer, std::move(key), std::move(label), std::move(help), "0");
        seconds.unit = Text::tr("%1 s");
        seconds.zeroLabel = std::move(zeroLabel);
    }

    void addSide(std::string key, Text label, Text help, std::string defaultValue) {
        Field& side = add(FieldKind::Integer, std::move(key), std::move(label), std::move(help),
                          std::move(defaultValue));
        side.minimum = 1;
        side.maximum = longestSide;
    }
};

void addLevelFields(Builder& builder) {
    builder.addStory("en");
    builder.add(FieldKind::Line, "AUTHOR", Text::tr("Author"),
                Text::tr("Who made the level. By custom, _ stands for a space."));
    Field& symbol = builder.add(
        FieldKind::Line, "SYMBOL", Text::tr("Menu icon"),
        Text::tr("The game shows its own picture of this in its level menu. The name of any other of its "
                 "pictures can be typed, with a comma and a number for an animation frame."));
    symbol.choices = symbolChoices();
    symbol.topic = "menuIcon";
    builder.addStory("de");
}

void addBoardFields(Builder& builder) {
    builder.group = {"board", Text::tr("Board")};
    const Text sizeHelp =
        Text::tr("The game's manual allows up to 50. Tiles beyond it stay in the file but are not played.");
    builder.addSide("LWID", Text::tr("Width"), sizeHelp, "20");
    builder.addSide("LHI", Text::tr("Height"), sizeHelp, "20");
    builder.add(FieldKind::Flag, "SCROLLX", Text::tr("Wrap sideways"),
                Text::tr("Whoever leaves on the left comes in on the right, and the other way round."), "0");
    builder.add(FieldKind::Flag, "SCROLLY", Text::tr("Wrap vertically"),
                Text::tr("Whoever leaves at the top comes in at the bottom, and the other way round."), "0");
    Field& background = builder.add(FieldKind::Line, "BACK", Text::tr("Background"),
                                    Text::tr("What the floor looks like."), "1");
    background.choices = {{"0", Text::tr("Black"), "black", "background-black"},
                          {"1", Text::tr("Pavement"), "pavement-01", "background-pavement"},
                          {"2", Text::tr("Gravel"), "gravel-01", "background-gravel"},
                          {"3", Text::tr("Meadow"), "meadow-flowers", "background-meadow"},
                          {"4", Text::tr("Sand"), "sand-01", "background-sand"},
                          {"5", Text::tr("Soil"), "soil-01", "background-soil"},
                          {"amoeboid-01", Text::tr("Amoeboid"), "", "background-amoeboid"}};
    background.onlyChoices = true;
}

void addPlayerFields(Builder& builder) {
    builder.group = {"player", Text::tr("McMinos")};
    builder.addSpeed(
        "MCSPEED",
        Text::tr("His speed before pills and speed-up fields. Normal is just under two cells a second."));
    Field& restart = builder.add(
        FieldKind::Integer, "RSTRT", Text::tr("After a death"),
        Text::tr("What follows the loss of a life. The game plays those that are only in its manual like "
                 "the first one. Falling into a hole always starts the level afresh."),
        "0");
    restart.maximum = 511;
    restart.choices = {{"0", Text::tr("All go to their starts")},
                       {"1", Text::tr("Level starts afresh")},
                       {"2", Text::tr("Ghosts are cleared")},
                       {"4", Text::tr("McMinos stays put (only in the manual)")},
                       {"8", Text::tr("Bonus level ends (only in the manual)")},
                       {"16", Text::tr("Everyone stays put (only in the manual)")}};
    builder.addSeconds(
        "LTIME", Text::tr("Time limit"),
        Text::tr("The game ignores this. A play-test follows it when the rules are as documented."),
        Text::tr("none"));
    builder.add(FieldKind::Flag, "MIRROR", Text::tr("Start mirrored"),
                Text::tr("The game ignores this. A play-test follows it when the rules are as documented."),
                "0");
}

void addGhostFields(Builder& builder, GhostKind kind) {
    builder.group = {ghostKey("GHOST", kind), nameOf(kind)};
    Field& most =
        builder.add(FieldKind::Integer, ghostKey("GHOST", kind), Text::tr("Castles keep"),
                    Text::tr("Castles release another ghost of this kind while there are fewer than this. "
                             "Ghosts that you place count, but are not limited."),
                    "0");
    most.unit = Text::tr("up to %1");
    most.zeroLabel = Text::tr("none");
    builder.addSeconds(ghostKey("GRTIME", kind), Text::tr("Release after"),
                       Text::tr("How long a castle waits before it releases a ghost of this kind."),
                       Text::tr("never"));
    builder.addSpeed(ghostKey("GHSPEED", kind), Text::tr("Normal is just under two cells a second."));
    builder.addChance(
        ghostKey("AGIL", kind), Text::tr("Blunders"),
        Text::tr("How often it takes a random turn instead of the best one. The game calls this agility."),
        Text::tr("never"));
    builder.addChance(ghostKey("TRANSWALL", kind), Text::tr("Crosses walls"),
                      Text::tr("How often ordinary walls do not block its next move."), Text::tr("never"));
    if (kind == GhostKind::Perry) {
        Field& stock = builder.add(FieldKind::Integer, "PILLMAX2", Text::tr("Peas to lay"),
                                   Text::tr("The most peas that all Perrys together lay."), "0");
        stock.maximum = largestChance;
        stock.zeroLabel = Text::tr("none");
        builder.addChance(
            "PILLFREQ2", Text::tr("Pea frequency"),
            Text::tr("On how many free cells he lays a pea. It must be set if he has peas to lay, or "
                     "the game crashes."),
            Text::tr("not set"));
    }
}

void addRareFields(Builder& builder) {
    builder.group = {"other", Text::tr("View and numbering"), false};
    const Text viewHelp = Text::tr("The most cells that the game shows at once.");
    builder.addSide("VWID", Text::tr("View width"), viewHelp, "100");
    builder.addSide("VHI", Text::tr("View height"), viewHelp, "100");
    const Text ignored = Text::tr("For your own records. The game ignores it.");
    builder.add(FieldKind::Line, "NUMBR", Text::tr("Level number"), ignored);
    builder.add(FieldKind::Line, "SHOWNR", Text::tr("Shown number"), ignored);
    builder.add(FieldKind::Line, "VERSION", Text::tr("Game version"), ignored);

    builder.group = {std::string(deprecatedGroup), Text::tr("No longer used"), false};
    const Text old = Text::tr("From an older version of the game. It is now ignored.");
    builder.add(FieldKind::Line, "ACCCD", Text::tr("Level code"), old);
    builder.add(FieldKind::Line, "SHAREWARE", Text::tr("Shareware note"), old);
    const Text bounds =
        Text::tr("Once the least and most that could be carried into the level. It is now ignored.");
    builder.add(FieldKind::Line, "LIVE", Text::tr("Lives"), bounds);
    builder.add(FieldKind::Line, "KEYS", Text::tr("Keys"), bounds);
    builder.add(FieldKind::Line, "BMBS", Text::tr("Bombs"), bounds);
    builder.add(FieldKind::Line, "DYNA", Text::tr("Dynamite"), bounds);
    builder.add(FieldKind::Line, "MINE", Text::tr("Mines"), bounds);
    builder.add(FieldKind::Line, "CHOC", Text::tr("Chocolate"), bounds);
    builder.add(FieldKind::Line, "MEDC", Text::tr("Medicine"), bounds);
    builder.add(FieldKind::Line, "UMBR", Text::tr("Umbrellas"), bounds);
    builder.add(FieldKind::Line, "MNEY", Text::tr("Money"), bounds);
}

FieldGroup storyGroup(std::string_view language) {
    if (language == "en") {
        return {"level", Text::tr("Level")};
    }
    const Text label =
        language == "de" ? Text::tr("German story") : Text::tr("Story in \"%1\"").arg(excerpt(language));
    return {"story-" + std::string(language), label, false};
}

} // namespace

std::array<Field, 2> storyFields(std::string_view language) {
    const std::string suffix = language == "en" ? "" : "-" + std::string(language);
    return {Field{.key = "TITLE" + suffix,
                  .label = Text::tr("Title"),
                  .help = Text::tr("Shown in the game's menu and before the level starts."),
                  .group = storyGroup(language)},
            Field{.key = "BODY" + suffix,
                  .kind = FieldKind::Paragraphs,
                  .label = Text::tr("Story"),
                  .help = Text::tr(
                      "Shown before the level starts. The game wraps the text and keeps your line breaks."),
                  .group = storyGroup(language)}};
}

std::vector<Field> makeHeaderFields() {
    Builder builder;
    addLevelFields(builder);
    addBoardFields(builder);
    addPlayerFields(builder);
    for (const GhostKind kind : allGhostKinds) {
        addGhostFields(builder, kind);
    }
    addRareFields(builder);
    return std::move(builder.fields);
}

} // namespace maze::mcminos
