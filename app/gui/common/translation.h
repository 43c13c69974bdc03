#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace culprit::gui {

class Phrasebook;

/// Text that Qt-free code wrote through say() or phrase(), or that a built-in rule holds, in the window's language.
/// Filled-in values stay as they are, and so does text without a translation. The result is plain text
/// whose lines have been through printable(). Never pass a quotation from a log.
QString translated(std::string_view text);
QStringList translated(const std::vector<std::string>& texts);

/// What translated() looks texts up in. It may be used only while there is an activeTranslator().
const Phrasebook& corePhrasebook();

} // namespace culprit::gui
