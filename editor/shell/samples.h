#pragma once

#include "libmaze/core/level.h"
#include "libmaze/core/replay.h"

#include <QStringList>

/// The sample levels, which are built into the program with their winning runs.
namespace editor {

/// The resource paths of the sample levels of all games.
QStringList sampleResources();
/// For a sample that has no title.
QString sampleName(const QString& resource);
maze::Result<std::unique_ptr<maze::Level>> readSample(const QString& resource);
maze::Result<maze::Replay> readSampleWin(const QString& resource);

} // namespace editor
