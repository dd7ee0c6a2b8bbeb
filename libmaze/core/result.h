#pragma once

#include "libmaze/core/text.h"

#include <tl/expected.hpp>

#include <string>

namespace maze {

/// Why something could not be done.
struct Error {
    Text cause;
    /// The line in the file, from 1; 0 if the cause has none.
    int line = 0;
    /// Filled in by whoever knows which file the bytes came from.
    std::string file;

    /// `file:line: cause`, without the parts that are unknown.
    Text describe() const;
};

template <typename T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(Text cause, int line = 0) {
    return fail(Error{std::move(cause), line, {}});
}

} // namespace maze
