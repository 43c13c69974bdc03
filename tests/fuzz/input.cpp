#include "core/input/unpack.h"

#include <cstdlib>

/// Any bytes, packed, encoded, marked up or exported, end in logs that can be read to their size, or in a refusal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace culprit;
    using namespace culprit::input;
    const DocumentPtr raw =
        memoryDocument({.name = size % 4 == 2 ? "job.json" : "job.log"}, std::string(data, data + size));
    Warnings warnings;
    Unpacker unpacker(warnings, {}, {.allowance = 1U << 20U, .members = 100});
    try {
        Stream stream(sourceOf(*raw));
        for (const auto& [log, kind, written] :
             size % 2 == 0 ? unpacker.logsIn(raw, false, size % 4 == 0) : unpacker.logsIn(stream, "-", false)) {
            if (readBytes(*log, 0, log->size()).size() != log->size())
                std::abort();
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
