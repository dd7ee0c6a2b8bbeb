#pragma once

#include "libmaze/core/result.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace maze {

class Level;

/// What an operation did to a level, in a form that can be taken back and done again. Changes must be
/// undone in the reverse of the order in which they were made.
class Change {
public:
    /// One part of a change. It holds what the level does not have at present.
    class Step {
    public:
        virtual ~Step() = default;
        /// Exchanges what it holds with what the level has.
        virtual void toggle(Level& level) = 0;
        /// Where an object is once the step has been made; none if the step removes it.
        virtual std::optional<std::size_t> objectAfter(std::size_t index) const { return index; }
    };

    /// Makes `step` on `level`.
    static Change make(Level& level, std::unique_ptr<Step> step);

    bool empty() const { return steps_.empty(); }
    void append(Change later);
    void undo(Level& level);
    void redo(Level& level);
    /// Follows an object through the change. New objects come after all the old ones.
    std::optional<std::size_t> objectAfter(std::size_t index) const;

private:
    std::vector<std::unique_ptr<Step>> steps_;
};

/// Where an object is once those at some sorted indexes have gone; none if it is one of them.
std::optional<std::size_t> indexWithout(std::size_t index, std::span<const std::size_t> removed);

/// Makes an edit and returns it, or fails and leaves the level as it was.
using Operation = std::function<Result<Change>(Level&)>;

/// Makes all the operations as one change, or none if one fails.
Result<Change> applyAll(Level& level, const std::vector<Operation>& operations);

} // namespace maze
