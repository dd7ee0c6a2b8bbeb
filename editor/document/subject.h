#pragma once

#include "editor/document/document.h"

namespace editor {

/// Whose fields are being edited: the selected objects, or else the level.
class Subject {
public:
    explicit Subject(Document& document) : document_(document) {}

    /// Empty for the level.
    QString name() const;
    /// Of several objects, those that they all have.
    std::vector<maze::Field> fields() const;
    /// Of several objects, the first one's.
    std::optional<std::string> value(std::string_view key) const;
    /// Whether the objects differ in it.
    bool isMixed(std::string_view key) const;
    bool concerns(const maze::Place& place) const;

    /// One undo step. False if nothing changed.
    bool set(const maze::Field& field, const std::string& value) const;
    /// The value that a click on `cell` gives a field of cells: it replaces the one, or joins or leaves the
    /// list.
    std::string valueWith(const maze::Field& field, maze::Cell cell) const;

private:
    std::span<const std::size_t> objects() const { return document_.selection().objects(); }
    std::unique_ptr<const maze::LevelObject> object(std::size_t index) const {
        return document_.level().readObject(index).value();
    }

    Document& document_;
};

} // namespace editor
