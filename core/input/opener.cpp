#include "core/input/opener.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/input/decode.h"
#include "core/input/folder.h"

#include <cerrno>
#include <fcntl.h>

namespace culprit::input {
namespace {

namespace fs = std::filesystem;

/// The descriptor that a path such as "-" or "/dev/fd/63" stands for. Opening it anew would fail for a socket.
std::optional<int> inheritedDescriptor(std::string_view path) {
    if (path == "-" || path == "/dev/stdin")
        return STDIN_FILENO;
    return consume(path, "/dev/fd/") || consume(path, "/proc/self/fd/") ? parseInt(path) : std::nullopt;
}

} // namespace

std::string nameOf(const fs::path& path) {
    return path == "-" ? "stdin" : printable(path.native());
}

Descriptor openForReading(const fs::path& path, const std::string& name, struct stat& status) {
    const std::optional<int> inherited = inheritedDescriptor(path.native());
    // Without O_NONBLOCK, opening a FIFO would wait for its writer, where nothing could stop it.
    Descriptor file(inherited ? ::fcntl(*inherited, F_DUPFD_CLOEXEC, 0)
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    if (!file || ::fstat(file.number(), &status) != 0)
        throw systemError(name, errno);
    return file;
}

JobOpener::JobOpener(std::stop_token stop, const OpenedFiles* before, GrowingListings* growing)
    : m_stop(std::move(stop)), m_before(before), m_unpacker(m_warnings, m_stop, {}, growing) {}

void JobOpener::add(const fs::path& path, bool qualified) {
    std::error_code error;
    if (path != "-" && fs::is_directory(path, error))
        addFolder(path, qualified ? path : fs::path());
    else
        addFile(path, nameOf(path), qualified);
}

void JobOpener::addFolder(const fs::path& folder, const fs::path& namePrefix) {
    std::vector<TextFile> texts;
    bool hasText = false;
    Message firstProblem;
    for (const FolderEntry& entry : listFolder(folder, m_stop)) {
        if (m_stop.stop_requested())
            break;
        const std::string name = printable((namePrefix / entry.path).native());
        try {
            if (!entry.problem.empty())
                throw InputError(say("{}: {}", name, entry.problem));
            std::ranges::move(textsIn(folder / entry.path, name, true, false), std::back_inserter(texts));
            hasText = true;
        } catch (const InputError& error) {
            m_warnings.skipped(messageOf(error));
            if (firstProblem.empty())
                firstProblem = messageOf(error);
        }
    }
    const std::string name = printable(folder.native());
    if (hasText)
        return m_job.add(name, texts);
    throw InputError(firstProblem.empty() ? say("{}: no log in this folder", name)
                                          : say("{}: no log in this folder ({})", name, firstProblem));
}

const OpenedFile* JobOpener::unchanged(const std::string& name, const struct stat& status) const {
    const auto state = [](const struct stat& file) {
        return std::tuple(file.st_dev, file.st_ino, file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
    };
    if (m_before == nullptr)
        return nullptr;
    const auto known = m_before->find(name);
    return known != m_before->end() && state(known->second.status) == state(status) ? &known->second : nullptr;
}

void JobOpener::addFile(const fs::path& path, const std::string& name, bool qualified) {
    std::vector<TextFile> texts = textsIn(path, name, qualified, true);
    if (texts.size() == 1 && texts[0].kind == FileKind::other) // to name an archive of one file is to name that
        texts[0].kind = FileKind::doubtful;
    m_job.add(name, texts);
}

Jobs JobOpener::take(Split split) {
    return m_job.take(m_warnings.take(), split);
}

std::vector<TextFile> JobOpener::textsIn(const fs::path& path, const std::string& name, bool qualified, bool named) {
    struct stat status{};
    Descriptor file = openForReading(path, name, status);
    const std::pair identity(status.st_dev, status.st_ino);
    if (m_opened.contains(identity)) {
        m_warnings.skipped(say("{}: the same file is already part of the job", name));
        return {};
    }

    std::vector<TextFile> texts;
    if (const OpenedFile* known = unchanged(name, status)) {
        texts = known->texts;
    } else if (S_ISREG(status.st_mode) && status.st_size > 0) { // the kernel's files have content but no size
        const off_t consumed = std::max<off_t>(::lseek(file.number(), 0, SEEK_CUR), 0);
        DocumentPtr raw =
            fileDocument(name, inheritedDescriptor(path.native()) ? fs::path() : path, std::move(file), status);
        texts = m_unpacker.logsIn(tailOf(std::move(raw), consumed), qualified, named);
        if (texts.size() == 1)
            texts[0].written = status.st_mtim.tv_sec;
    } else {
        Stream stream(sourceOf(file, name, m_stop));
        if (S_ISCHR(status.st_mode) && stream.head().contains('\0'))
            throw InputError(say("{}: a device, not a log", name));
        texts = m_unpacker.logsIn(stream, name, qualified);
    }
    if (m_before != nullptr)
        m_files[name] = {status, texts};
    else if (texts.size() == 1 && S_ISREG(status.st_mode) && !inheritedDescriptor(path.native()))
        m_job.notePath(texts[0].text->name(), path);
    if (std::ranges::contains(texts, FileKind::log, &TextFile::kind)) // else the user may yet name it
        m_opened.insert(identity);
    return texts;
}

} // namespace culprit::input
