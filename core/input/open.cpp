#include "core/input/open.h"

#include "core/input/decode.h"
#include "core/input/html.h"
#include "core/input/opener.h"

namespace culprit {

namespace fs = std::filesystem;
using namespace input;

Job openPaths(std::span<const fs::path> paths, const std::stop_token& stop) {
    JobOpener opener(stop);
    try {
        for (const fs::path& path : paths) {
            if (!stop.stop_requested())
                opener.add(path, paths.size() > 1);
        }
    } catch (const InputError&) {
        if (!stop.stop_requested()) // a stop makes an input look cut or empty
            throw;
    }
    return stop.stop_requested() ? Job{} : opener.take();
}

DocumentPtr openText(std::string name, std::string bytes) {
    Spool spool;
    return decode(memoryDocument({.name = std::move(name)}, std::move(bytes)), spool, {});
}

DocumentPtr openHtml(std::string name, std::string_view html) {
    Spool spool;
    const DocumentPtr source = toUtf8(memoryDocument({.name = name}, std::string(html)), spool, {});
    std::optional<std::string> shown = htmlText(readBytes(*source, 0, source->size()));
    return shown ? memoryDocument({std::move(name), Format::html, source->encoding()}, std::move(*shown)) : source;
}

} // namespace culprit
