#pragma once

#include "libmaze/core/json.h"

#include <QStringList>
#include <QTemporaryDir>

namespace testing {

/// Runs the two programs as a script would, in a folder of its own.
class Script {
protected:
    struct Ran {
        int status = -1;
        QString out;
        QString err;

        maze::Json json() const { return maze::Json::parse(out.toStdString()); }
        /// Status 2, and one line on standard error that mentions `culprit`.
        bool refused(const QString& culprit) const {
            return status == 2 && err.count(u'\n') == 1 && err.contains(culprit);
        }
    };

    Ran run(const QString& program, const QStringList& arguments) const;
    Ran tool(const QStringList& arguments) const { return run("mazetool", arguments); }
    std::string read(const QString& name) const;

    std::unique_ptr<QTemporaryDir> folder_;
};

} // namespace testing
