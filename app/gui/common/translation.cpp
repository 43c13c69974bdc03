#include "app/gui/common/translation.h"

#include "core/base/text.h"

#include <QCoreApplication>

namespace culprit::gui {

QString translated(std::string_view text) {
    return QCoreApplication::translate("core", printable(text).c_str());
}

} // namespace culprit::gui
