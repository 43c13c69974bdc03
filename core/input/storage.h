#pragma once

#include "core/base/descriptor.h"
#include "core/input/document.h"

#include <filesystem>
#include <string_view>
#include <sys/stat.h>

namespace culprit::input {

/// A limit or the temporary folder is exhausted, so there is no use in trying the rest of an archive.
class LimitError : public InputError {
public:
    using InputError::InputError;
};

/// "NAME: cause", where the cause is the system's text for `errorNumber`.
InputError systemError(const std::string& name, int errorNumber);

DocumentPtr memoryDocument(Document::Description description, std::string bytes);

/// A regular file. It keeps `descriptor` only while the process has plenty left; otherwise each read opens `path`
/// again. With an empty path it always keeps the descriptor.
DocumentPtr fileDocument(std::string name, const std::filesystem::path& path, Descriptor descriptor,
                         const struct stat& status);

/// All of `whole` from `offset` on.
DocumentPtr tailOf(DocumentPtr whole, std::uint64_t offset);

std::string readBytes(const Document& document, std::uint64_t offset, std::uint64_t count);

/// Collects text that has no file of its own, one document after another. The first small documents stay in
/// memory; the others share one nameless temporary file, which lives as long as any of them.
class Spool {
public:
    static constexpr std::uint64_t defaultCapacity = std::uint64_t{16} << 30U;

    explicit Spool(std::uint64_t capacity = defaultCapacity) : m_capacity(capacity) {}

    /// Drops whatever was appended and not finished.
    void begin(Document::Description description);
    /// Throws LimitError if the capacity or the disk is exhausted.
    void append(std::string_view bytes);
    DocumentPtr finish();
    /// What has been appended, while more may follow.
    DocumentPtr soFar();

private:
    void flush();

    std::uint64_t m_capacity;
    Document::Description m_description;
    std::string m_pending;
    std::shared_ptr<Descriptor> m_file;
    std::uint64_t m_start = 0; ///< of the current document in the file
    std::uint64_t m_end = 0;
    std::size_t m_inMemory = 0; ///< the finished documents that are not in the file
};

} // namespace culprit::input
