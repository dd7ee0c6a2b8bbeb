#include "libmaze/mcminos/solver/assignment.h"

#include <limits>

namespace maze::mcminos::solver {

std::span<const std::size_t> Assignment::solve(std::span<const int> costs, std::size_t rows,
                                               std::size_t columns) {
    costs_ = costs;
    rows_ = rows;
    columns_ = columns;
    rowOf_.assign(columns + 1, rows);
    rowPrices_.assign(rows, 0);
    columnPrices_.assign(columns + 1, 0);
    before_.resize(columns);
    for (std::size_t row = 0; row < rows; ++row) {
        add(row);
    }
    return std::span(rowOf_).first(columns);
}

void Assignment::add(std::size_t row) {
    slack_.assign(columns_, std::numeric_limits<int>::max());
    used_.assign(columns_ + 1, 0);
    std::size_t column = columns_;
    rowOf_[column] = row;
    while (rowOf_[column] != rows_) {
        column = extend(column);
    }
    for (; column != columns_; column = before_[column]) {
        rowOf_[column] = rowOf_[before_[column]];
    }
}

std::size_t Assignment::extend(std::size_t from) {
    used_[from] = 1;
    const std::size_t row = rowOf_[from];
    int least = std::numeric_limits<int>::max();
    std::size_t best = 0;
    for (std::size_t column = 0; column < columns_; ++column) {
        if (used_[column] != 0) {
            continue;
        }
        const int cost = costs_[(row * columns_) + column] - rowPrices_[row] - columnPrices_[column];
        if (cost < slack_[column]) {
            slack_[column] = cost;
            before_[column] = from;
        }
        if (slack_[column] < least) {
            least = slack_[column];
            best = column;
        }
    }
    for (std::size_t column = 0; column <= columns_; ++column) {
        if (used_[column] != 0) {
            rowPrices_[rowOf_[column]] += least;
            columnPrices_[column] -= least;
        } else {
            slack_[column] -= least;
        }
    }
    return best;
}

} // namespace maze::mcminos::solver
