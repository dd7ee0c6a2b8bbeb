#include "libmaze/challenge/format/entries.h"

#include <vector>

namespace maze::challenge {
namespace {

struct Row {
    Entry entry;
    int part;
    /// A * stands for each wall in turn.
    std::string_view label;
    std::string_view key;
};

using enum Entry;
constexpr std::array<Row, 35> rows{
    {{RoomType, 1, "Room Type", "roomType"},
     {Passage, 2, "Passage *", "passage*"},
     {LeadsTo, 2, "Passage * Leads To", "passage*LeadsTo"},
     {ChallengeType, 3, "Challenge Type", "challengeType"},
     {Challenger, 3, "Challenger Name", "challengerName"},
     {ChallengeText, 3, "Challenge Text", "challengeText"},
     {WordAnswer, 3, "Challenge Word Answer", "challengeWordAnswer"},
     {Ranges, 3, "NUM's Ranges", "numRanges"},
     {AffectedByFactor, 3, "NUM's To Be Affected By Player Challenge Factor", "numsAffectedByFactor"},
     {Formula, 3, "Formula with NUM's", "formula"},
     {SceneIntro, 3, "CutScene - Challenge Intro", "cutSceneChallengeIntro"},
     {SceneWrong, 3, "CutScene - Challenge Wrong", "cutSceneChallengeWrong"},
     {SceneSolved, 3, "CutScene - Challenge Solved", "cutSceneChallengeSolved"},
     {SolvedStatus, 3, "Challenge Solved Status", "challengeSolvedStatus"},
     {ChallengePoints, 3, "Challenge Points", "challengePoints"},
     {RoomPoints, 4, "Room Points", "roomPoints"},
     {FoundStatus, 4, "Found Room Already Status", "foundRoomAlreadyStatus"},
     {FoundSound, 4, "Found Room Sound Path", "foundRoomSoundPath"},
     {FoundSoundTime, 4, "TIME - Found Room Sound", "foundRoomSoundTime"},
     {Scene, 4, "CutScene", "cutScene"},
     {SceneFrequency, 4, "CutScene Frequency", "cutSceneFrequency"},
     {Lighting, 5, "Lighting Type", "lightingType"},
     {Decoration1, 5, "Decoration 1 *", "decoration1*"},
     {Decoration2, 5, "Decoration 2 *", "decoration2*"},
     {SolvedDecoration, 5, "Decoration To Add After Challenge Solved", "solvedDecoration"},
     {SolvedDecorationWalls, 5, "Decoration To Add After Challenge Solved Walls", "solvedDecorationWalls"},
     {ChestContents, 5, "Chest * Contents", "chest*Contents"},
     {ChestType, 5, "Chest * Type", "chest*Type"},
     {PassageType, 5, "Passage * Type", "passage*Type"},
     {SecretStatus, 6, "Secret Status", "secretStatus"},
     {SecretName, 6, "Secret Name Of The Secret Kept In This Room", "secretName"},
     {PassagesToAdd, 6, "Passages To Add To Other Rooms When A Secret Is Recovered In This Room",
      "passagesToAdd"},
     {SceneSecret, 6, "CutScene - Secret Recovered In This Room", "cutSceneSecretRecovered"},
     {UnlockSecret, 6, "Name Of The Secret That Unlocks Passages In This Room", "unlockSecretName"},
     {WebPage, 7, "Web Page URL", "webPageUrl"}}};

std::string forWall(std::string_view pattern, Direction wall) {
    return std::string(pattern).replace(pattern.find('*'), 1, wordOf(wall));
}

} // namespace

std::span<const EntryInfo, entryCount> entries() {
    static const auto all = [] {
        std::array<EntryInfo, entryCount> table;
        for (const Row& row : rows) {
            if (row.key.find('*') == std::string_view::npos) {
                table[static_cast<std::size_t>(row.entry)] = {
                    row.entry, row.entry, {}, row.part, std::string(row.label), std::string(row.key)};
                continue;
            }
            for (const Direction wall : allDirections) {
                const Entry entry = onWall(row.entry, wall);
                table[static_cast<std::size_t>(entry)] = {
                    entry, row.entry, wall, row.part, forWall(row.label, wall), forWall(row.key, wall)};
            }
        }
        return table;
    }();
    return all;
}

const EntryInfo* entryWithKey(std::string_view key) {
    const auto found = std::ranges::find(entries(), key, &EntryInfo::key);
    return found == entries().end() ? nullptr : &*found;
}

std::string_view wordOf(Direction wall) {
    constexpr std::array<std::string_view, 4> words{"North", "East", "South", "West"};
    return words[static_cast<std::size_t>(wall)];
}

std::string_view titleOfPart(int part) {
    constexpr std::array<std::string_view, 7> titles{"ROOM TYPE",
                                                     "CONNECTIONS TO OTHER ROOMS",
                                                     "CHALLENGE TO PRESENT TO THE PLAYER",
                                                     "EVENTS WHEN PLAYERS ENTER ROOM",
                                                     "VISUAL APPEARANCE OF CONTENTS OF THE ROOM",
                                                     "SECRET RELATED INFORMATION",
                                                     "WEB PAGE"};
    return titles[static_cast<std::size_t>(part - 1)];
}

} // namespace maze::challenge
