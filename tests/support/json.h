#pragma once

#include "libmaze/core/json.h"

#include <QTest>
// Comparing tries to convert JSON to this type, which Qt Test only declares.
#include <QFloat16>

/// Lets a failed comparison show JSON values.
template <>
inline char* QTest::toString(const maze::Json& t) {
    return qstrdup(t.dump().c_str());
}
