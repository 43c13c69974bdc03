#include "core/input/html.h"

#include "core/base/text.h"

#include <libxml/HTMLparser.h>
#include <memory>
#include <mutex>
#include <utility>

namespace culprit::input {
namespace {

constexpr std::size_t deepestNesting = 4096;

enum class Display : std::uint8_t { inlined, block, paragraph, cell, none };
enum class WhiteSpace : std::uint8_t { collapsed, linesKept, kept };

struct Style {
    Display display = Display::inlined;
    WhiteSpace whiteSpace = WhiteSpace::collapsed;
};

std::string_view viewOf(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

Display defaultDisplay(std::string_view tag) {
    if (isAnyOf(tag, {"script", "style", "title", "template", "noscript", "svg", "select", "iframe"}))
        return Display::none;
    if (isAnyOf(tag, {"p", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}))
        return Display::paragraph;
    if (isAnyOf(tag, {"td", "th"}))
        return Display::cell;
    if (isAnyOf(tag, {"address", "article", "aside",    "caption",    "center",   "dd",     "details", "dialog",
                      "div",     "dl",      "dt",       "figcaption", "fieldset", "figure", "footer",  "form",
                      "header",  "hr",      "li",       "listing",    "main",     "nav",    "ol",      "section",
                      "summary", "table",   "textarea", "tr",         "ul",       "xmp"}))
        return Display::block;
    return Display::inlined;
}

void applyDeclaration(Style& style, std::string_view property, std::string_view value) {
    value = trim(value.substr(0, value.find('!')));
    if ((property == "display" && value == "none") || (property == "visibility" && value == "hidden")) {
        style.display = Display::none;
    } else if (property == "display" && style.display != Display::none) {
        if (value.starts_with("inline"))
            style.display = Display::inlined;
        else if (style.display == Display::inlined && isAnyOf(value, {"block", "flex", "grid", "list-item"}))
            style.display = Display::block;
    } else if (property == "white-space" || property == "white-space-collapse") {
        if (isAnyOf(value, {"pre", "pre-wrap", "break-spaces", "preserve"}))
            style.whiteSpace = WhiteSpace::kept;
        else if (isAnyOf(value, {"pre-line", "preserve-breaks"}))
            style.whiteSpace = WhiteSpace::linesKept;
        else if (isAnyOf(value, {"normal", "nowrap", "collapse"}))
            style.whiteSpace = WhiteSpace::collapsed;
    }
}

/// `attributes` alternates names and values, and ends with a null name.
Style styleOf(std::string_view tag, const xmlChar** attributes, const Style& parent) {
    Style style{parent.display == Display::none ? Display::none : defaultDisplay(tag), parent.whiteSpace};
    if (isAnyOf(tag, {"pre", "textarea", "listing", "xmp"}))
        style.whiteSpace = WhiteSpace::kept;
    for (; attributes != nullptr && attributes[0] != nullptr; attributes += 2) {
        if (viewOf(attributes[0]) == "hidden")
            style.display = Display::none;
        if (viewOf(attributes[0]) != "style")
            continue;
        const std::string declarations = lowered(viewOf(attributes[1]));
        for (const std::string_view declaration : split(declarations, ';')) {
            if (const std::size_t colon = declaration.find(':'); colon != std::string_view::npos)
                applyDeclaration(style, trim(declaration.substr(0, colon)), declaration.substr(colon + 1));
        }
    }
    return style;
}

/// Turns the parser's events into lines. Separators are held back until text follows them.
class Layout {
public:
    void open(std::string_view tag, const xmlChar** attributes) {
        m_open.push_back(styleOf(tag, attributes, m_open.back()));
        m_tooDeep = m_tooDeep || m_open.size() > deepestNesting;
        m_atStartOfPre = tag == "pre" || tag == "textarea";
        separate(m_open.back().display);
        if (tag == "br" && m_open.back().display != Display::none)
            put('\n');
    }

    void close() {
        if (m_open.size() == 1)
            return;
        separate(m_open.back().display);
        m_open.pop_back();
        m_atStartOfPre = false;
    }

    void write(std::string_view text) {
        const Style style = m_open.back();
        if (std::exchange(m_atStartOfPre, false) && !consume(text, "\r\n"))
            consume(text, "\n");
        while (style.display != Display::none && !text.empty()) {
            if (consume(text, "\u200B")) // a hint where to wrap a long word
                continue;
            if (consume(text, "\u00A0")) {
                put(' ');
                continue;
            }
            const char c = text.front();
            text.remove_prefix(1);
            const bool keptLineEnd = c == '\n' && style.whiteSpace == WhiteSpace::linesKept;
            if (!isSpace(c) || keptLineEnd || style.whiteSpace == WhiteSpace::kept)
                put(c);
            else if (m_gap == '\0')
                m_gap = ' ';
        }
    }

    bool tooDeep() const { return m_tooDeep; }

    std::string take() {
        if (!atLineStart())
            m_text += '\n';
        return std::move(m_text);
    }

private:
    bool atLineStart() const { return m_text.empty() || m_text.back() == '\n'; }

    void separate(Display display) {
        if (display == Display::cell)
            m_gap = '\t';
        else if (display == Display::block || display == Display::paragraph)
            m_lineEndsDue = std::max(m_lineEndsDue, display == Display::block ? 1 : 2);
    }

    void put(char c) {
        if (m_lineEndsDue > 0 && !atLineStart())
            m_text += '\n';
        if (m_lineEndsDue > 1 && !m_text.empty() && !m_text.ends_with("\n\n"))
            m_text += '\n';
        if (m_gap != '\0' && c != '\n' && !atLineStart())
            m_text += m_gap;
        m_lineEndsDue = 0;
        m_gap = '\0';
        m_text += c;
    }

    std::string m_text;
    std::vector<Style> m_open{Style{}};
    int m_lineEndsDue = 0;
    char m_gap = '\0';
    bool m_atStartOfPre = false;
    bool m_tooDeep = false;
};

/// With no handlers for entities or document types, the parser has no way to load anything.
htmlSAXHandler layoutHandler() {
    htmlSAXHandler handler{};
    handler.startElement = [](void* layout, const xmlChar* tag, const xmlChar** attributes) {
        static_cast<Layout*>(layout)->open(viewOf(tag), attributes);
    };
    handler.endElement = [](void* layout, const xmlChar*) { static_cast<Layout*>(layout)->close(); };
    handler.characters = [](void* layout, const xmlChar* text, int length) {
        static_cast<Layout*>(layout)->write({reinterpret_cast<const char*>(text), static_cast<std::size_t>(length)});
    };
    handler.ignorableWhitespace = handler.characters;
    handler.cdataBlock = handler.characters;
    return handler;
}

/// Windows puts "Version:0.9\r\nStartHTML:…" before the markup on its clipboard, and a NUL after it.
std::string_view withoutClipboardHeader(std::string_view html) {
    if (html.starts_with("Version:") && html.substr(0, 64).contains("StartHTML:"))
        html.remove_prefix(std::min(html.find('<'), html.size()));
    return html.substr(0, html.find_last_not_of('\0') + 1);
}

/// Clipboards are UTF-8 whatever they declare, so a declaration counts only when the bytes are something else.
bool declaresOtherEncoding(std::string_view html) {
    const std::string head = lowered(html.substr(0, 1024));
    return head.contains("charset") && !head.contains("utf-8") &&
           xmlCheckUTF8(reinterpret_cast<const xmlChar*>(std::string(html).c_str())) == 0;
}

} // namespace

std::optional<std::string> htmlText(std::string_view html, const std::stop_token& stop) {
    static std::once_flag initialised;
    std::call_once(initialised, xmlInitParser);

    html = withoutClipboardHeader(html);
    const bool isUtf8 = !declaresOtherEncoding(html);
    Layout layout;
    htmlSAXHandler handler = layoutHandler();
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(
        htmlCreatePushParserCtxt(&handler, &layout, nullptr, 0, nullptr,
                                 isUtf8 ? XML_CHAR_ENCODING_UTF8 : XML_CHAR_ENCODING_NONE),
        htmlFreeParserCtxt);
    if (!parser)
        throw std::bad_alloc();
    constexpr int options = HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | int{XML_PARSE_HUGE};
    htmlCtxtUseOptions(parser.get(), options | (isUtf8 ? int{HTML_PARSE_IGNORE_ENC} : 0));
    while (!html.empty()) {
        const std::string_view chunk = html.substr(0, 32 * 1024);
        html.remove_prefix(chunk.size());
        htmlParseChunk(parser.get(), std::to_address(chunk.begin()), static_cast<int>(chunk.size()), html.empty());
        if (layout.tooDeep() || stop.stop_requested())
            return std::nullopt;
    }
    return layout.take();
}

} // namespace culprit::input
