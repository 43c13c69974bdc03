#include "app/gui/common/phrasebook.h"

#include <QRegularExpression>

#include <algorithm>

namespace culprit::gui {
namespace {

/// A value may be a message itself, as in "skipped NAME: cut short or damaged (CAUSE)".
constexpr int deepestNesting = 4;
constexpr qsizetype mostSentencesInText = 8;
constexpr qsizetype fewestTellingLetters = 8;

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(%([1-9])(?!\d))");
    return pattern;
}

bool endsSentence(QStringView text, qsizetype at) {
    return text[at] == u'\n' || (at > 0 && text[at] == u' ' && QStringView(u".?!").contains(text[at - 1]));
}

/// The position of the gap after each sentence. The last is the end of the text.
QList<qsizetype> sentenceEnds(QStringView text) {
    QList<qsizetype> ends;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (endsSentence(text, at))
            ends.append(at);
    }
    ends.append(text.size());
    return ends;
}

std::optional<QList<QStringView>> valuesBetween(const QStringList& pieces, QStringView text) {
    const qsizetype ends = pieces.front().size() + pieces.back().size();
    if (text.size() < ends || !text.startsWith(pieces.front()) || !text.endsWith(pieces.back()))
        return std::nullopt;
    // A label or title is not the source of a sentence that happens to begin like it.
    if (pieces.back().isEmpty() && !pieces[pieces.size() - 2].endsWith(u": ") && text.endsWith(u'.'))
        return std::nullopt;
    text = text.sliced(pieces.front().size(), text.size() - ends);
    QList<QStringView> values;
    for (qsizetype index = 1; index + 1 < pieces.size(); ++index) {
        const qsizetype at = text.indexOf(pieces[index]);
        if (at < 0)
            return std::nullopt;
        values.append(text.first(at));
        text = text.sliced(at + pieces[index].size());
    }
    values.append(text);
    return values;
}

/// Unlike a number, a path or an identifier.
bool startsWithWord(QStringView value) {
    return std::all_of(value.begin(), std::ranges::find(value, QChar(u' ')), [](QChar c) { return c.isLetter(); });
}

/// In one pass, so that a % in a value stays what it is.
QString withValues(const QString& form, const QStringList& values) {
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(form)) {
        text += QStringView(form).sliced(done, match.capturedStart() - done);
        text += values.value(match.capturedView(1).toInt() - 1);
        done = match.capturedEnd();
    }
    return text.append(QStringView(form).sliced(done));
}

} // namespace

Phrasebook::Phrasebook(const QStringList& templates, LookUp lookUp) : m_lookUp(std::move(lookUp)) {
    for (const QString& source : templates) {
        const auto letters = std::ranges::count_if(source, [](QChar c) { return c.isLetter(); });
        m_templates.push_back({source, source.split(placeholder()), letters < fewestTellingLetters});
    }
}

Phrasebook::Rendering Phrasebook::sentences(QStringView text, int depth) const {
    const QList<qsizetype> ends = sentenceEnds(text);
    Rendering all;
    for (qsizetype first = 0, last = 0; first < ends.size(); first = last + 1) {
        const qsizetype start = first == 0 ? 0 : ends[first - 1] + 1;
        const auto upTo = [&](qsizetype sentence) { return text.sliced(start, ends[sentence] - start); };
        std::optional<Rendering> part;
        // Longest first. A value takes in the end of a sentence only where nothing else fits.
        for (const Values allowed : {Values::withinSentence, Values::any}) {
            for (qsizetype end = std::min(ends.size(), first + mostSentencesInText); !part && end > first; --end)
                part = whole(upTo(last = end - 1), allowed, depth);
        }
        if (!part)
            part = {upTo(last).toString(), upTo(last).size(), upTo(last).trimmed().isEmpty()};
        // Full-width punctuation brings its own gap.
        if (first > 0 &&
            (text[start - 1] != u' ' || all.text.isEmpty() || !QStringView(u"。？！").contains(all.text.back())))
            all.text += text[start - 1];
        all.text += part->text;
        all.kept += part->kept;
        all.complete = all.complete && part->complete;
    }
    return all;
}

std::optional<Phrasebook::Rendering> Phrasebook::whole(QStringView text, Values allowed, int depth) const {
    if (const QString exact = m_lookUp(text.toString()); !exact.isEmpty())
        return Rendering{exact};
    const auto spansSentences = [](QStringView value) { return sentenceEnds(value).size() > 1; };
    std::optional<Rendering> best;
    for (const Template& form : m_templates) {
        const std::optional<QList<QStringView>> values = valuesBetween(form.pieces, text);
        if (!values || (allowed == Values::withinSentence && std::ranges::any_of(*values, spansSentences)))
            continue;
        if (auto rendering = filled(form, *values, depth); rendering && (!best || rendering->kept < best->kept))
            best = std::move(rendering);
    }
    return best;
}

std::optional<Phrasebook::Rendering> Phrasebook::filled(const Template& form, const QList<QStringView>& values,
                                                        int depth) const {
    const QString translation = m_lookUp(form.source);
    if (translation.isEmpty())
        return std::nullopt;
    QStringList shown;
    qsizetype kept = 0;
    bool holdsMessage = false;
    for (const QStringView value : values) {
        // A single word is a name, even if a label is spelled the same.
        const Rendering inner =
            depth < deepestNesting && value.contains(u' ') ? sentences(value, depth + 1) : Rendering{.complete = false};
        holdsMessage = holdsMessage || inner.complete;
        shown.append(inner.complete ? inner.text : value.toString());
        kept += inner.complete ? inner.kept : value.size();
    }
    if (form.vague && !holdsMessage && (depth > 0 || std::ranges::any_of(values, startsWithWord)))
        return std::nullopt;
    return Rendering{withValues(translation, shown), kept};
}

} // namespace culprit::gui
