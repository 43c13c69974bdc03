#pragma once

#include <QString>

#include <string_view>

namespace culprit::gui {

/// Text that Qt-free code wrote through say() or phrase(), or that a built-in rule holds, in the window's language.
/// Filled-in values stay as they are, and so does text without a translation. The result is plain text
/// whose lines have been through printable(). Never pass a quotation from a log.
QString translated(std::string_view text);

/// Whether translated() knows every sentence of `text`.
bool hasTranslation(std::string_view text);

} // namespace culprit::gui
