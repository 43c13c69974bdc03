#include "core/input/unpack.h"

#include <cstdlib>

/// Any bytes, packed, encoded or marked up, end in logs that can be read to their size, or in a refusal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace culprit;
    using namespace culprit::input;
    const DocumentPtr raw = memoryDocument({.name = "job.log"}, std::string(data, data + size));
    Warnings warnings;
    Unpacker unpacker(warnings, {}, {.allowance = 1U << 20U, .members = 100});
    try {
        Stream stream(sourceOf(*raw));
        for (const DocumentPtr& log :
             size % 2 == 0 ? unpacker.logsIn(raw, false) : unpacker.logsIn(stream, "-", false)) {
            if (readBytes(*log, 0, log->size()).size() != log->size())
                std::abort();
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
