#include "libmaze/core/rating.h"

#include "libmaze/core/json.h"

#include <fmt/format.h>

#include <cmath>

namespace maze {

Text decimalText(double value) {
    const long tenths = std::lround(value * 10);
    //: A number with one decimal.
    return Text::tr("%1.%2").arg(tenths / 10).arg(tenths % 10);
}

Text clockText(double seconds) {
    const long whole = std::lround(seconds);
    return Text::verbatim(fmt::format("{}:{:02}", whole / 60, whole % 60));
}

Text percentText(int part, int whole) {
    return Text::tr("%1 %").arg(std::lround(100.0 * part / std::max(whole, 1)));
}

Json jsonOf(const std::map<Cell, int>& deaths) {
    Json list = Json::array();
    for (const auto& [cell, count] : deaths) {
        list.push_back({{"x", cell.x}, {"y", cell.y}, {"count", count}});
    }
    return list;
}

} // namespace maze
