#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace testing {

/// 0 where the C library does not say.
inline double megabytesInUse() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1U << 20U);
#else
    return 0;
#endif
}

} // namespace testing
