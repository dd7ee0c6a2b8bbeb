#include "editor/document/subject.h"

#include "editor/common/words.h"

#include <set>

namespace editor {

QString Subject::name() const {
    if (objects().size() > 1) {
        return Document::tr("%1 selected").arg(objects().size());
    }
    return objects().empty() ? QString() : toQString(object(objects().front())->name());
}

std::vector<maze::Field> Subject::fields() const {
    if (objects().empty()) {
        return document_.level().fields();
    }
    std::vector<maze::Field> common = object(objects().front())->fields();
    std::set<std::string> shapes;
    for (const std::size_t index : objects().subspan(1)) {
        if (const auto other = object(index); shapes.insert(other->shape()).second) {
            const std::vector<maze::Field> theirs = other->fields();
            // It may have the value under another name, as a hidden item has.
            const auto answersTo = [&](const maze::Field& field) {
                return !field.storedIn.empty() && other->value(field.key).has_value();
            };
            std::erase_if(common, [&](const maze::Field& field) {
                return field.individual ||
                       (std::ranges::find(theirs, field.key, &maze::Field::key) == theirs.end() &&
                        !answersTo(field));
            });
        }
    }
    return common;
}

std::optional<std::string> Subject::value(std::string_view key) const {
    return objects().empty() ? document_.level().value(key) : object(objects().front())->value(key);
}

bool Subject::isMixed(std::string_view key) const {
    return objects().size() > 1 && std::ranges::any_of(objects(), [&, first = value(key)](std::size_t index) {
               return object(index)->value(key) != first;
           });
}

bool Subject::concerns(const maze::Place& place) const {
    return place.object ? std::ranges::binary_search(objects(), *place.object) : objects().empty();
}

bool Subject::set(const maze::Field& field, const std::string& value) const {
    // The clicks on a number's arrows are one step.
    const bool stepwise =
        (field.kind == maze::FieldKind::Integer || field.kind == maze::FieldKind::Milliseconds) &&
        field.choices.empty();
    // So are the keystrokes in an editor that enters each of them.
    const bool typed = !field.topic.empty();
    return document_.apply({Document::tr("Set %1").arg(toQString(field.label)),
                            [&](maze::Level& level) {
                                return objects().empty()
                                           ? level.editValue(field.key, value)
                                           : editObjectValues(level, objects(), field.key, value);
                            },
                            std::nullopt, stepwise || typed ? toQString(field.key) : QString()});
}

std::string Subject::valueWith(const maze::Field& field, maze::Cell cell) const {
    std::vector<maze::Cell> cells;
    if (field.kind == maze::FieldKind::Cells && !isMixed(field.key)) {
        cells = maze::parseCells(value(field.key).value_or("")).value_or(cells);
    }
    if (std::erase(cells, cell) == 0) {
        cells.push_back(cell);
    }
    return maze::formatCells(cells);
}

} // namespace editor
