#pragma once

#include "libmaze/core/change.h"
#include "libmaze/core/geometry.h"

namespace maze {

/// An error crashes the game or cannot be played; a warning runs, probably not as meant; a note is harmless.
enum class Severity : std::uint8_t { Error, Warning, Note };

std::string_view nameOf(Severity severity);

/// Where something is. Any part may be missing.
struct Place {
    /// The line in the file, from 1; 0 for none.
    int line = 0;
    /// The key of a field.
    std::string field;
    /// In reading order.
    std::vector<Cell> cells;
    /// The index of an object.
    std::optional<std::size_t> object = {};
    /// The file within a level that is a folder.
    std::string file = {};
    /// The number of the room that `object` is.
    std::optional<int> room = {};
};

/// A way to mend a problem. It is valid only until the level next changes.
struct Fix {
    enum class When : std::uint8_t {
        /// It needs no choice and loses nothing that the designer wrote.
        Unasked,
        OnRequest,
        /// The designer has to choose a value for the field `ask`.
        ByChoice,
        /// It erases text that the designer wrote, so a fix for many problems at once leaves it out.
        Singly
    };

    Text label;
    When when = When::OnRequest;
    /// A fix by choice has none, or one that prepares the field.
    Operation apply;
    /// Whether it also stays valid after other fixes that are independent.
    bool independent = false;
    Place ask = {};
};

/// The name and weight of one kind of problem.
struct ProblemKind {
    std::string_view code;
    Severity severity = Severity::Note;
};

struct Problem {
    ProblemKind kind;
    Text message;
    Place place;
    /// The best first.
    std::vector<Fix> fixes;
};

/// Errors first, then by line.
void sortProblems(std::vector<Problem>& problems);

} // namespace maze
