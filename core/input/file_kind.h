#pragma once

#include "core/input/document.h"

namespace culprit::input {

enum class FileKind : std::uint8_t {
    log,      ///< or it may be one
    doubtful, ///< it looks like a data set or results, and is read only if there is no log beside it
    other,    ///< source, settings or a document
    report,   ///< one of Culprit's own
};

struct TextFile {
    DocumentPtr text;
    FileKind kind = FileKind::log;
    std::int64_t written = 0; ///< the second of its file's last change, if it has a file to itself
};

/// What a text in a folder or an archive is, by its name and by both its ends. resources/input/files.toml has the
/// names.
FileKind kindOf(const Document& text);

} // namespace culprit::input
