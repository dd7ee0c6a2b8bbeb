#include "libmaze/gruntz/edit/linking.h"

#include "libmaze/gruntz/object_fields.h"
#include "libmaze/gruntz/objects/logics.h"

namespace maze::gruntz {
namespace {

bool isSwitchObject(const Level& level, std::size_t index) {
    return hasLogic(level.objects()[index], Logic::TileTriggerSwitch);
}

/// A click on something that has links of its own starts afresh there, unless it is what the source wants.
bool acceptsClick(const Level& level, std::size_t source, Cell tile) {
    const std::optional<std::string> field = linkFieldOf(level, source, tile);
    const std::optional<std::size_t> clicked = linkSourceAt(level, tile);
    if (!field || clicked == source) {
        return false;
    }
    if (!clicked) {
        return true;
    }
    if (isSwitchObject(level, *clicked)) {
        return field == "switches" || field == "partners";
    }
    return field == "targets";
}

} // namespace

std::optional<std::size_t> linkSourceAt(const Level& level, Cell tile) {
    if (!level.isGruntz()) {
        return std::nullopt;
    }
    std::vector<std::size_t> objects = level.survey().objectsOn(tile);
    std::ranges::stable_partition(objects, [&](std::size_t index) { return isSwitchObject(level, index); });
    const auto found = std::ranges::find_if(
        objects, [&](std::size_t index) { return linkFieldOf(level, index).has_value(); });
    return found == objects.end() ? std::nullopt : std::optional(*found);
}

std::optional<Cell> switchLinkedByBox(const Level& level, std::span<const std::size_t> selected, Cell from,
                                      Cell to) {
    if (from == to || selected.size() != 1 || !level.isGruntz() || !isSwitchObject(level, selected.front())) {
        return std::nullopt;
    }
    // A drag from a target to a switch links those two.
    const auto pressed = linkSourceAt(level, from);
    const bool startsLink = pressed && (!isTrigger(level.objects()[*pressed]) ||
                                        level.survey().find(to, Logic::TileTriggerSwitch) != nullptr);
    return startsLink ? std::nullopt : std::optional(level.objects()[selected.front()].tile());
}

LinkClick interpretLinkClick(const Level& level, std::span<const std::size_t> selected, Cell from, Cell to) {
    const std::optional<std::size_t> pressed = linkSourceAt(level, from);
    std::optional<std::size_t> source;
    if (from != to) {
        source = pressed;
    } else if (selected.size() == 1 && acceptsClick(level, selected.front(), to)) {
        source = selected.front();
    }
    if (source && level.survey().tiles().contains(to)) {
        return {LinkClick::Meaning::Link, *source};
    }
    if (pressed) {
        return {LinkClick::Meaning::ChooseSource, *pressed};
    }
    return {};
}

} // namespace maze::gruntz
