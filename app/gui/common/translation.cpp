#include "app/gui/common/translation.h"

#include "app/gui/common/language.h"
#include "app/gui/common/phrasebook.h"
#include "core/base/text.h"

#include <QFile>
#include <QJsonDocument>
#include <QTranslator>

namespace culprit::gui {
namespace {

/// A translator cannot list its texts, so `./dev translate` writes the templates down.
QStringList templates() {
    QFile file(":/i18n/templates.json");
    return file.open(QFile::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).toVariant().toStringList()
                                      : QStringList();
}

} // namespace

const Phrasebook& corePhrasebook() {
    static const Phrasebook book(templates(), [](const QString& source) {
        return activeTranslator()->translate("core", qUtf8Printable(source));
    });
    return book;
}

QString translated(std::string_view text) {
    QStringList lines;
    for (const std::string_view line : split(text, '\n'))
        lines.append(QString::fromStdString(printable(line)));
    const QString english = lines.join(u'\n');
    return activeTranslator() != nullptr ? corePhrasebook().render(english).text : english;
}

QStringList translated(const std::vector<std::string>& texts) {
    QStringList translations;
    for (const std::string& text : texts)
        translations.append(translated(text));
    return translations;
}

} // namespace culprit::gui
