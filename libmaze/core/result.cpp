#include "libmaze/core/result.h"

namespace maze {

Text Error::describe() const {
    if (file.empty()) {
        return line > 0 ? Text::tr("Line %1: %2").arg(line).arg(cause) : cause;
    }
    return Text::tr("%1: %2").arg(line > 0 ? file + ':' + std::to_string(line) : file).arg(cause);
}

} // namespace maze
