#include "core/report/page.h"

#include <format>

namespace culprit::report {
namespace {

std::string bold(std::string_view text, bool coloured) {
    return coloured ? std::format("\x1b[1m{}\x1b[0m", text) : std::string(text);
}

void write(const Blocks& blocks, const std::string& indent, bool coloured, std::string& text) {
    using enum Block::Kind;
    for (const Block& block : blocks) {
        std::string row;
        for (const Run& run : block.runs) {
            if (block.kind == listing && !row.empty())
                row += "\n" + indent;
            row += run.kind == Run::Kind::strong ? bold(run.text, coloured) : run.text;
        }
        if (block.kind == heading)
            text += "\n" + bold(row, coloured) + "\n";
        else
            text.append(indent).append(block.kind == item ? "- " : "").append(row).append("\n");
        write(block.children, indent + "  ", coloured, text);
    }
}

} // namespace

std::string textOf(const Page& page, bool coloured) {
    std::string text = bold(page.title, coloured) + "\n";
    write(page.blocks, "  ", coloured, text);
    return text;
}

} // namespace culprit::report
