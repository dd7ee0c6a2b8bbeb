#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace maze::mcminos::solver {

/// Gives each row a column of its own at the least cost, by the Hungarian method.
class Assignment {
public:
    /// `costs` goes row by row. There must be no fewer columns than rows. Returns each column's row, or
    /// `rows` if it has none; that lasts until the next call.
    std::span<const std::size_t> solve(std::span<const int> costs, std::size_t rows, std::size_t columns);

private:
    void add(std::size_t row);
    std::size_t extend(std::size_t from);

    std::span<const int> costs_;
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::vector<std::size_t> rowOf_;
    std::vector<int> rowPrices_;
    std::vector<int> columnPrices_;
    std::vector<std::size_t> before_;
    std::vector<int> slack_;
    std::vector<std::uint8_t> used_;
};

} // namespace maze::mcminos::solver
