#pragma once

#include <QStringList>

#include <optional>

namespace culprit::gui {

/// Where the sources that a log names are on this machine, and what edits them.
struct SourceSettings {
    struct Mapping {
        QString inLog; ///< a folder or a file; empty for the folder that relative paths start from
        QString here;

        bool operator==(const Mapping&) const = default;
    };

    static SourceSettings load();
    void save() const;

    /// The absolute paths at which a file of the log may be, best first. Touches no disk.
    QStringList candidatesFor(const QString& path) const;
    /// Adds the most general mapping that takes `inLog` to `here`.
    void learn(const QString& inLog, const QString& here);
    /// The program and its arguments; empty if no editor is set and no well-known one is installed. No shell sees them.
    QStringList editorCommand(const QString& path, int line) const;

    QList<Mapping> mappings;
    QString editor; ///< with {file} and {line}
};

} // namespace culprit::gui
