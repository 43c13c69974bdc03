#include "core/symbols/symbol.h"

#include <cstdint>
#include <cstdlib>

/// Any symbol gets names of a bounded size.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const culprit::SymbolName name = culprit::readSymbol(std::string(data, data + size));
    if (name.full.size() + name.brief.size() > 1'000'000)
        std::abort();
    return 0;
}
