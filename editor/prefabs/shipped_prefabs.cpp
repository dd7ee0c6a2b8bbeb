#include "editor/prefabs/shipped_prefabs.h"

#include <QCoreApplication>

namespace editor {

QString wordsOfShippedPrefab(const std::string& english) {
    // lupdate does not read the files, so their words stand here too.
    [[maybe_unused]] static constexpr std::array words{
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Checkpoint gate"),
        QT_TRANSLATE_NOOP("ShippedPrefabs",
                          "Two grunts on the two switches lower the pyramids and raise the flag."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Purple gate"),
        QT_TRANSLATE_NOOP("ShippedPrefabs",
                          "The pyramid is down while grunts stand on both switches, so a third can pass."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Timed bridge run"),
        QT_TRANSLATE_NOOP("ShippedPrefabs",
                          "The switch raises the bridges one after the other, each for a short time."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Ball loop"),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "A ball rolls round four arrows for ever."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Secret area"),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "The secret switch opens the way to the coins for 15 seconds."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Battlez base"),
        QT_TRANSLATE_NOOP(
            "ShippedPrefabs",
            "A fort with its flag, three creation pads and a guard point. Mirror it, or use Give to Team."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Ghost house"),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "A castle in a yard with one way out."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Locked vault"),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "A life behind a door, with the key outside."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Rock alley"),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "A rock to push onto its target."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Locked side room"),
        QT_TRANSLATE_NOOP("ShippedPrefabs",
                          "A hall with a key room on one side and a locked treasure room on the other."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Question gate"),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "The door onward opens when the question is answered."),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "Hidden treasure"),
        QT_TRANSLATE_NOOP("ShippedPrefabs", "A riddle uncovers a hidden passage to a room worth 20 points.")};
    return QCoreApplication::translate("ShippedPrefabs", english.c_str());
}

} // namespace editor
