#pragma once

#include "app/gui/log/line_renderer.h"
#include "core/scan/line_index.h"

#include <QString>

#include <functional>
#include <map>

namespace culprit::gui {

/// The shown text of a file's lines, read on demand and cached a page at a time.
class LogText {
public:
    /// `onError` is told of the first read that fails. Lines that cannot be read are empty.
    LogText(LineIndex index, std::function<void(const QString&)> onError, bool demangling = false);

    const LineIndex& index() const { return m_index; }
    bool isDemangling() const { return m_renderer.isDemangling(); }

    /// As it was printed; valid until another line is asked for.
    const std::string& raw(LineNumber line);
    std::vector<Piece> piecesAt(LineNumber line);
    QString at(LineNumber line);

private:
    std::vector<std::string> readPage(std::int64_t page);

    LineIndex m_index;
    std::function<void(const QString&)> m_onError;
    LineRenderer m_renderer;
    std::map<std::int64_t, std::vector<std::string>> m_pages;
};

} // namespace culprit::gui
