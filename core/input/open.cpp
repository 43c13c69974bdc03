#include "core/input/open.h"

#include "core/base/say.h"
#include "core/base/text.h"
#include "core/input/decode.h"
#include "core/input/folder.h"
#include "core/input/html.h"
#include "core/input/unpack.h"

#include <cerrno>
#include <fcntl.h>
#include <set>

namespace culprit {
namespace {

namespace fs = std::filesystem;
using namespace input;

/// The descriptor that a path such as "-" or "/dev/fd/63" stands for. Opening it anew would fail for a socket.
std::optional<int> inheritedDescriptor(std::string_view path) {
    if (path == "-" || path == "/dev/stdin")
        return STDIN_FILENO;
    return consume(path, "/dev/fd/") || consume(path, "/proc/self/fd/") ? parseInt(path) : std::nullopt;
}

class JobOpener {
public:
    explicit JobOpener(std::stop_token stop) : m_stop(std::move(stop)), m_unpacker(m_warnings, m_stop) {}

    /// With `qualified`, the names of the files in a folder or an archive begin with its own.
    void add(const fs::path& path, bool qualified) {
        std::error_code error;
        if (path != "-" && fs::is_directory(path, error))
            addFolder(path, qualified ? path : fs::path());
        else
            addFile(path, path == "-" ? "stdin" : printable(path.native()), qualified);
    }

    Job take() { return {std::move(m_documents), m_warnings.take()}; }

private:
    void addFolder(const fs::path& folder, const fs::path& namePrefix) {
        bool hasLog = false;
        std::string firstProblem;
        for (const FolderEntry& entry : listFolder(folder, m_stop)) {
            if (m_stop.stop_requested())
                break;
            const std::string name = printable((namePrefix / entry.path).native());
            try {
                if (!entry.problem.empty())
                    throw InputError(say("{}: {}", name, entry.problem));
                addFile(folder / entry.path, name, true);
                hasLog = true;
            } catch (const InputError& error) {
                m_warnings.skipped(error.what());
                if (firstProblem.empty())
                    firstProblem = error.what();
            }
        }
        if (hasLog)
            return;
        const std::string name = printable(folder.native());
        throw InputError(firstProblem.empty() ? say("{}: no log in this folder", name)
                                              : say("{}: no log in this folder ({})", name, firstProblem));
    }

    void addFile(const fs::path& path, const std::string& name, bool qualified) {
        const std::optional<int> inherited = inheritedDescriptor(path.native());
        // Without O_NONBLOCK, opening a FIFO would wait for its writer, where nothing could stop it.
        Descriptor file(inherited ? ::fcntl(*inherited, F_DUPFD_CLOEXEC, 0)
                                  : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
        struct stat status{};
        if (!file || ::fstat(file.number(), &status) != 0)
            throw systemError(name, errno);
        const std::pair identity(status.st_dev, status.st_ino);
        if (m_opened.contains(identity))
            return m_warnings.skipped(say("{}: the same file is already part of the job", name));

        std::vector<DocumentPtr> logs;
        if (S_ISREG(status.st_mode) && status.st_size > 0) { // the kernel's files have content but no size
            const off_t consumed = std::max<off_t>(::lseek(file.number(), 0, SEEK_CUR), 0);
            DocumentPtr raw = fileDocument(name, inherited ? fs::path() : path, std::move(file), status);
            logs = m_unpacker.logsIn(tailOf(std::move(raw), consumed), qualified);
        } else {
            Stream stream(sourceOf(file, name, m_stop));
            if (S_ISCHR(status.st_mode) && stream.head().contains('\0'))
                throw InputError(say("{}: a device, not a log", name));
            logs = m_unpacker.logsIn(stream, name, qualified);
        }
        std::ranges::move(logs, std::back_inserter(m_documents));
        m_opened.insert(identity);
    }

    std::stop_token m_stop;
    std::vector<DocumentPtr> m_documents;
    Warnings m_warnings;
    Unpacker m_unpacker;
    std::set<std::pair<dev_t, ino_t>> m_opened;
};

} // namespace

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
