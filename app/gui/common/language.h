#pragma once

#include <QLocale>
#include <QStringList>

#include <functional>

class QMenu;
class QTranslator;
class QWidget;

namespace culprit::gui {

/// The locales whose translations are built in, English among them: "de", "en", "zh_CN".
QStringList languages();

/// The language that the user chose, or else the default locale.
QLocale savedLanguage();

/// Makes `locale` the default, and installs the first of its languages that is built in, or else English.
/// Widgets that already exist keep their texts.
void useLanguage(const QLocale& locale);

/// That of the language in use; null for English.
const QTranslator* activeTranslator();

/// A menu that saves the choice. `changed` gets a sentence, in the chosen language, that asks for a restart.
QMenu* languageMenu(QWidget* parent, const std::function<void(const QString& notice)>& changed);

} // namespace culprit::gui
