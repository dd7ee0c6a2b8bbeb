#pragma once

#include <QColor>
#include <QString>

#include <vector>

namespace editor {

/// How a game shows the zones of its `maze::Reach`.
struct ReachLegend {
    struct Look {
        QColor color;
        /// An icon for each cell, since colour alone must not tell zones apart. The first zone needs none.
        const char* badge = nullptr;
    };

    /// Says what the colours and badges mean.
    QString text;
    /// One for each zone.
    std::vector<Look> looks;
};

} // namespace editor
