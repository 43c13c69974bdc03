#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace culprit::gui {

/// Translates English that was put together elsewhere, by finding the texts and templates that it was made from.
class Phrasebook {
public:
    /// Gives the translation of a text or template, or an empty string.
    using LookUp = std::function<QString(const QString&)>;

    struct Rendering {
        QString text;
        qsizetype kept = 0;   ///< how many characters, of values or of unknown sentences, are as they were
        bool complete = true; ///< no sentence was unknown
    };

    /// `templates` are the English texts that hold %1 to %9, in that order.
    Phrasebook(const QStringList& templates, LookUp lookUp);

    Rendering render(QStringView text) const { return sentences(text, 0); }

private:
    struct Template {
        QString source;
        QStringList pieces; ///< what stands around the values
        bool vague = false; ///< it has so few letters that it also fits text that was not made from it
    };
    enum class Values : std::uint8_t { withinSentence, any };

    Rendering sentences(QStringView text, int depth) const;
    std::optional<Rendering> whole(QStringView text, Values allowed, int depth) const;
    std::optional<Rendering> filled(const Template& form, const QList<QStringView>& values, int depth) const;

    std::vector<Template> m_templates;
    LookUp m_lookUp;
};

} // namespace culprit::gui
