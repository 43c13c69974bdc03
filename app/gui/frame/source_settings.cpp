#include "app/gui/frame/source_settings.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace culprit::gui {
namespace {

/// The desktop's own choice is no fallback: it might run a script that the log names.
constexpr const char* knownEditors[] = {"code -g {file}:{line}",
                                        "codium -g {file}:{line}",
                                        "kate -l {line} {file}",
                                        "subl {file}:{line}",
                                        "zed {file}:{line}",
                                        "gedit +{line} {file}",
                                        "gnome-text-editor +{line} {file}",
                                        "gvim +{line} {file}"};

QString normalised(QString path) {
    return QDir::cleanPath(path.replace('\\', '/'));
}

bool isRelative(const QString& path) {
    return !path.startsWith('/') && path.mid(1, 1) != ":";
}

QString installedEditor() {
    const auto* found = std::ranges::find_if(knownEditors, [](const char* command) {
        return !QStandardPaths::findExecutable(QString(command).section(' ', 0, 0)).isEmpty();
    });
    return found != std::end(knownEditors) ? *found : "";
}

} // namespace

SourceSettings SourceSettings::load() {
    QSettings stored;
    SourceSettings settings{.editor = stored.value("sources/editor").toString()};
    for (int index = 0, count = stored.beginReadArray("sources/mappings"); index < count; ++index) {
        stored.setArrayIndex(index);
        settings.mappings.append({stored.value("inLog").toString(), stored.value("here").toString()});
    }
    return settings;
}

void SourceSettings::save() const {
    QSettings stored;
    stored.remove("sources");
    stored.setValue("sources/editor", editor);
    stored.beginWriteArray("sources/mappings");
    for (int index = 0; index < mappings.size(); ++index) {
        stored.setArrayIndex(index);
        stored.setValue("inLog", mappings[index].inLog);
        stored.setValue("here", mappings[index].here);
    }
    stored.endArray();
}

QStringList SourceSettings::candidatesFor(const QString& path) const {
    const QString wanted = normalised(path);
    QStringList candidates;
    for (const auto& [inLog, here] : mappings) {
        const QString folder = normalised(inLog);
        const QString prefix = folder.isEmpty() || folder.endsWith('/') ? folder : folder + '/';
        if (wanted == folder)
            candidates.append(here);
        else if (folder.isEmpty() ? isRelative(wanted) : wanted.startsWith(prefix))
            candidates.append(here + '/' + wanted.sliced(prefix.size()));
    }
    candidates.append(wanted);
    candidates.removeIf([](const QString& candidate) { return !candidate.startsWith('/'); });
    return candidates;
}

void SourceSettings::learn(const QString& inLog, const QString& here) {
    QStringList from = normalised(inLog).split('/');
    QStringList to = normalised(here).split('/');
    // One name of an absolute path stays, or the mapping would catch every file.
    const qsizetype kept = inLog.startsWith('/') ? 2 : 0;
    while (from.size() > kept && to.size() > 2 && from.back() == to.back()) {
        from.removeLast();
        to.removeLast();
    }
    const Mapping mapping{from.join('/'), to.join('/')};
    mappings.removeAll(mapping);
    mappings.prepend(mapping);
}

QStringList SourceSettings::editorCommand(const QString& path, int line) const {
    const QString command = editor.trimmed().isEmpty() ? installedEditor() : editor;
    QStringList words = QProcess::splitCommand(command);
    if (!words.empty() && !command.contains("{file}"))
        words.append("{file}");
    return words.replaceInStrings("{line}", QString::number(line)).replaceInStrings("{file}", path);
}

} // namespace culprit::gui
