#include "app/gui/log/ansi.h"

#include "core/base/text.h"

#include <array>
#include <cmath>

namespace culprit::gui {
namespace {

constexpr double leastContrast = 4.5;

QRgb indexedColour(int index) {
    constexpr std::array<QRgb, 16> named{0x000000, 0xd03030, 0x20a040, 0xc09000, 0x3070e0, 0xb040c0,
                                         0x10a0b0, 0xc0c0c0, 0x808080, 0xff5555, 0x30c050, 0xe0b020,
                                         0x5090ff, 0xd060e0, 0x20c0d0, 0xffffff};
    index = std::clamp(index, 0, 255);
    if (index < 16)
        return named[static_cast<std::size_t>(index)] | qRgb(0, 0, 0);
    if (const int grey = 8 + (index - 232) * 10; index >= 232)
        return qRgb(grey, grey, grey);
    const auto level = [](int step) { return step == 0 ? 0 : 55 + step * 40; };
    index -= 16;
    return qRgb(level(index / 36), level(index / 6 % 6), level(index % 6));
}

/// Takes "5;N" or "2;R;G;B" off the front of `codes`.
std::optional<QRgb> takeColour(std::span<const int>& codes) {
    const std::span<const int> given = std::exchange(codes, {});
    if (given.size() >= 2 && given[0] == 5) {
        codes = given.subspan(2);
        return indexedColour(given[1]);
    }
    if (given.size() >= 4 && given[0] == 2) {
        codes = given.subspan(4);
        return qRgb(given[1], given[2], given[3]);
    }
    return std::nullopt;
}

void applyCodes(std::span<const int> codes, AnsiStyle& style) {
    while (!codes.empty()) {
        const int code = codes.front();
        codes = codes.subspan(1);
        switch (code) {
        case 0: style = {}; break;
        case 1: style.bold = true; break;
        case 2: style.faint = true; break;
        case 22: style.bold = style.faint = false; break;
        case 3:
        case 23: style.italic = code == 3; break;
        case 4:
        case 24: style.underlined = code == 4; break;
        case 7:
        case 27: style.reversed = code == 7; break;
        case 38: style.foreground = takeColour(codes); break;
        case 48: style.background = takeColour(codes); break;
        case 58: takeColour(codes); break; // of the underline
        case 39: style.foreground.reset(); break;
        case 49: style.background.reset(); break;
        default:
            const int tens = code / 10;
            if (code % 10 < 8 && (tens == 3 || tens == 4 || tens == 9 || tens == 10))
                (tens % 3 == 0 ? style.foreground : style.background) = indexedColour(code % 10 + (tens < 9 ? 0 : 8));
        }
    }
}

void applyParameters(std::string_view parameters, AnsiStyle& style) {
    constexpr int largestCode = 999;
    std::array<int, 32> codes{};
    std::size_t last = 0;
    for (char before = ';'; const char c : parameters) {
        // The colon form has a field for the colour space, which is left empty: "38:2::255:0:0".
        if (isDigit(c))
            codes[last] = std::min(codes[last] * 10 + (c - '0'), largestCode);
        else if (c != ':' || before != ':')
            ++last;
        if (last == codes.size())
            return;
        before = c;
    }
    applyCodes(std::span(codes).first(last + 1), style);
}

double luminanceOf(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

void appendStyled(std::string_view raw, std::vector<Piece>& pieces) {
    AnsiStyle style;
    const auto append = [&](std::string_view part) {
        if (std::string text = printable(part); !text.empty())
            pieces.push_back({std::move(text), style});
    };
    std::size_t start = 0;
    for (std::size_t at = 0; (at = raw.find("\x1b[", at)) != std::string_view::npos; ++at) {
        const std::size_t end = raw.find_first_not_of("0123456789;:", at + 2);
        if (end == std::string_view::npos || raw[end] != 'm')
            continue;
        append(raw.substr(start, at - start));
        applyParameters(raw.substr(at + 2, end - at - 2), style);
        start = end + 1;
    }
    append(raw.substr(start));
}

double contrastOf(const QColor& one, const QColor& other) {
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legibleOn(const QColor& background, const QColor& colour) {
    constexpr int steps = 16;
    const float goal = contrastOf(background, Qt::black) > contrastOf(background, Qt::white) ? 0 : 1;
    QColor result = colour;
    for (int step = 1; step <= steps && contrastOf(background, result) < leastContrast; ++step) {
        const auto moved = [&](float part) { return std::lerp(part, goal, static_cast<float>(step) / steps); };
        result = QColor::fromRgbF(moved(colour.redF()), moved(colour.greenF()), moved(colour.blueF()));
    }
    return result;
}

} // namespace culprit::gui
