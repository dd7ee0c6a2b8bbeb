#include "libmaze/gruntz/objects/decorations.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/format/binary.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/areas.h"
#include "libmaze/gruntz/objects/logics.h"

namespace maze::gruntz {

Object makeNote() {
    Object note = makeObject(Logic::EyeCandy, noteImageSet, {});
    note[Word::DrawFlags] = draw_flag::notDrawn;
    return note;
}

Text nameOfResource(std::string_view name) {
    static const std::map<std::string_view, Text> words{{"LEVEL_TREE", Text::tr("Tree")},
                                                        {"LEVEL_GRASS", Text::tr("Grass")},
                                                        {"LEVEL_ROCKZ", Text::tr("Stones")},
                                                        {"LEVEL_LILYPAD", Text::tr("Lily pad")},
                                                        {"LEVEL_MUD", Text::tr("Mud")},
                                                        {"LEVEL_WATER", Text::tr("Ripples")},
                                                        {"LEVEL_AMBIENT_WATER", Text::tr("Water")},
                                                        {"LEVEL_AMBIENT_GOO", Text::tr("Goo")},
                                                        {"LEVEL_AMBIENT_AMBIENT", Text::tr("Background")}};
    const std::size_t digit = std::min(name.size(), name.find_first_of("0123456789"));
    const auto word = words.find(name.substr(0, digit));
    if (word == words.end()) {
        return Text::verbatim(excerpt(name.starts_with("LEVEL_") ? name.substr(name.find('_') + 1) : name));
    }
    return digit == name.size() ? word->second
                                : Text::tr("%1 %2").arg(word->second).arg(excerpt(name.substr(digit)));
}

Text nameOfDecoration(const Object& object) {
    return nameOfResource(textOf(isSound(object) ? object.animation : object.imageSet));
}

std::set<std::string> sceneryNames(const Survey& survey) {
    std::set<std::string> names;
    if (survey.area() == 1) {
        names = {"LEVEL_TREE1",  "LEVEL_TREE2",   "LEVEL_GRASS1", "LEVEL_ROCKZ1",
                 "LEVEL_ROCKZ2", "LEVEL_LILYPAD", "LEVEL_MUD",    "LEVEL_WATER1"};
    }
    for (const Object& object : survey.objects()) {
        if (isScenery(object) && !isNote(object) && !object.imageSet.empty()) {
            names.insert(textOf(object.imageSet));
        }
    }
    return names;
}

std::set<std::string> soundNames(const Survey& survey) {
    std::set<std::string> names{ambientSoundOf(survey.area())};
    if (survey.area() == 1) {
        names.insert({"LEVEL_AMBIENT_WATER", "LEVEL_AMBIENT_GOO", "LEVEL_AMBIENT_AMBIENT1A",
                      "LEVEL_AMBIENT_AMBIENT1B"});
    }
    for (const Object& object : survey.objects()) {
        if (isSound(object) && !object.animation.empty()) {
            names.insert(textOf(object.animation));
        }
    }
    return names;
}

} // namespace maze::gruntz
