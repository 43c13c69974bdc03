#include "app/gui/common/language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

namespace culprit::gui {
namespace {

constexpr const char* context = "Language";
constexpr QLatin1StringView english("en");
constexpr QLatin1StringView setting("language");

struct Installed {
    QPointer<QTranslator> plurals;
    QPointer<QTranslator> qt;
    QPointer<QTranslator> own;
};

Installed& installed() {
    static Installed translators;
    return translators;
}

QString fileOf(const QString& language) {
    return ":/i18n/culprit_" + language;
}

QTranslator* install(const QString& file) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
    return translator;
}

/// The script counts and the country does not: Singapore gets Simplified Chinese, and Taiwan does not.
QString languageFor(const QLocale& locale) {
    const QStringList available = languages();
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted(name);
        // Qt adds shortened names, which can lose the script.
        if (wanted.language() == locale.language() && wanted.script() != locale.script())
            continue;
        for (const QString& language : available) {
            if (const QLocale offered(language);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return language;
        }
    }
    return english;
}

/// Empty for the system's.
QString choice() {
    const QString language = QSettings().value(setting).toString();
    return languages().contains(language) ? language : QString();
}

QString inLanguage(const QString& language, const char* source) {
    QTranslator translator;
    const QString text = translator.load(fileOf(language)) ? translator.translate(context, source) : QString();
    return text.isEmpty() ? QString(source) : text;
}

} // namespace

QStringList languages() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList({"*.qm"}, QDir::Files, QDir::Name))
        names.append(file.baseName().section(u'_', 1));
    return names;
}

QLocale savedLanguage() {
    const QString language = choice();
    return language.isEmpty() ? QLocale() : QLocale(language);
}

void useLanguage(const QLocale& locale) {
    QLocale::setDefault(locale);
    auto& [plurals, qt, own] = installed();
    for (const QPointer<QTranslator>& translator : {plurals, qt, own})
        delete translator.get();
    // English supplies the plural forms wherever the language has no translation.
    plurals = install(fileOf(english));
    if (const QString language = languageFor(locale); language != english) {
        // For a build with a Qt that is too old to merge its own texts into ours.
        qt = install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language);
        own = install(fileOf(language));
    }
}

const QTranslator* activeTranslator() {
    return installed().own;
}

QMenu* languageMenu(QWidget* parent, const std::function<void(const QString& notice)>& changed) {
    auto* menu = new QMenu(QCoreApplication::translate("Language", "L&anguage"), parent);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& name, const QString& language) {
        QAction* action = menu->addAction(name, menu, [changed, language] {
            if (language == choice())
                return;
            QSettings().setValue(setting, language);
            changed(inLanguage(language.isEmpty() ? languageFor(QLocale::system()) : language,
                               QT_TRANSLATE_NOOP("Language", "The language changes when Culprit is started again.")));
        });
        action->setCheckable(true);
        action->setChecked(language == choice());
        group->addAction(action);
    };
    add(QCoreApplication::translate("Language", "&System"), {});
    menu->addSeparator();
    for (const QString& language : languages()) {
        //: Not a translation of the word: your language's name for itself, and "model-translated" if it is.
        add(inLanguage(language, QT_TRANSLATE_NOOP("Language", "English")), language);
    }
    return menu;
}

} // namespace culprit::gui
