#include "libmaze/challenge/entry_words.h"

#include "libmaze/challenge/fields.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {

EntryWords wordsFor(Entry family) {
    using enum Entry;
    const Text record = Text::tr("The program's own record of a game in progress.");
    switch (family) {
    case RoomType: return {Text::tr("Room type"), Text::tr("Picks the background and the room's sounds.")};
    case Passage:
        return {Text::tr("%1"), Text::tr("Solving this room's challenge opens closed and hidden passages. A "
                                         "secret opens locked ones.")};
    case LeadsTo: return {Text::tr("   leads to"), Text::tr("The room behind this passage.")};
    case ChallengeType: return {Text::tr("Challenge")};
    case Challenger: return {Text::tr("Challenger"), Text::tr("Who poses the challenge.")};
    case ChallengeText:
        return {Text::tr("Question"),
                Text::tr("Type a sum with ranges, such as [2-9] × [2-9], for numbers that are drawn afresh. "
                         "They are then called NUM1, NUM2 and so on."),
                topic::question};
    case WordAnswer:
        return {Text::tr("Right answers"), Text::tr("Any one of them will do, in any letter case."),
                topic::answers};
    case Ranges:
        return {Text::tr("Numbers"), Text::tr("Drawn afresh each time that the challenge is met."),
                topic::ranges};
    case AffectedByFactor:
        return {Text::tr("Multiplied by the challenge factor"),
                Text::tr("Each player chooses a factor, to make the numbers harder."), topic::nums};
    case Entry::Formula:
        return {Text::tr("The answer is"), Text::tr("Worked strictly from top to bottom."), topic::formula};
    case SceneIntro: return {Text::tr("Cutscene before the question"), {}, topic::scene};
    case SceneWrong: return {Text::tr("Cutscene after a wrong answer"), {}, topic::scene};
    case SceneSolved: return {Text::tr("Cutscene after the right answer"), {}, topic::scene};
    case SolvedStatus: return {Text::tr("Solved status"), record};
    case ChallengePoints: return {Text::tr("Points"), Text::tr("For solving the challenge.")};
    case RoomPoints: return {Text::tr("Points"), Text::tr("For the first visit.")};
    case FoundStatus: return {Text::tr("Found status"), record};
    case FoundSound:
        return {Text::tr("Sound"), Text::tr("For the first visit: a path that starts from the Data folder.")};
    case FoundSoundTime: return {Text::tr("Then wait"), Text::tr("In seconds, such as 0.5.")};
    case Scene: return {Text::tr("Cutscene on entering"), {}, topic::scene};
    case SceneFrequency: return {Text::tr("Show it")};
    case Lighting: return {Text::tr("Lighting")};
    case Decoration1: return {Text::tr("Picture")};
    case Decoration2: return {Text::tr("Second picture"), Text::tr("Drawn over the first.")};
    case SolvedDecoration:
        return {Text::tr("Once solved"), Text::tr("A decoration that appears when the challenge is solved.")};
    case SolvedDecorationWalls: return {Text::tr("On the walls"), {}, topic::walls};
    case ChestContents:
        return {Text::tr("Chest holds"),
                Text::tr("Won by solving the challenge. Its points are among the maze's own properties.")};
    case ChestType: return {Text::tr("Chest type"), Text::tr("How the chest looks.")};
    case PassageType: return {Text::tr("Door type"), Text::tr("How the passage looks and sounds.")};
    case SecretStatus: return {Text::tr("It is")};
    case SecretName:
        return {
            Text::tr("Secret kept"),
            Text::tr(
                "The player recovers it here, once it has been revealed. Typing another name renames it.")};
    case PassagesToAdd:
        return {Text::tr("Passages that it adds"),
                Text::tr("Each sets one wall of one room. The way back needs its own."), topic::passages};
    case SceneSecret: return {Text::tr("Cutscene on recovering it"), {}, topic::scene};
    case UnlockSecret:
        return {Text::tr("Key"), Text::tr("Holding this secret opens the room's locked passages.")};
    case WebPage: return {Text::tr("Address"), Text::tr("It must start with www. or http://.")};
    }
    return {};
}

std::vector<Choice> keywordsFor(Entry family) {
    using enum Entry;
    switch (family) {
    case Passage: {
        std::vector<Choice> choices{{"", nameOf(Door::None), {}, "passage-none"}};
        for (const Door door : allDoors) {
            choices.push_back(
                {std::string(wordOf(door)), nameOf(door), {}, "passage-" + asciiLower(wordOf(door))});
        }
        return choices;
    }
    case ChallengeType:
        return {{"", Text::tr("None")},
                {"Word", Text::tr("Word"), {}, "mark-word"},
                {"Number", Text::tr("Number"), {}, "mark-number"}};
    case SceneFrequency: return {{"", Text::tr("Every time")}, {"once", Text::tr("Once")}};
    case SecretStatus: return {{"", Text::tr("Not here")}, {"Here", Text::tr("Here")}};
    default: return {};
    }
}

std::string asKeyword(Entry family, std::string_view value) {
    const std::vector<Choice> keywords = keywordsFor(family);
    const auto found = std::ranges::find_if(
        keywords, [&](const Choice& choice) { return sameWord(choice.value, stripped(value)); });
    return found == keywords.end() ? std::string(value) : found->value;
}

Text nameOfPart(int part) {
    return std::array{
        Text::tr("Room"),  Text::tr("Passages"), Text::tr("Challenge"), Text::tr("On entering"),
        Text::tr("Looks"), Text::tr("Secret"),   Text::tr("Web page")}[static_cast<std::size_t>(part - 1)];
}

} // namespace maze::challenge
