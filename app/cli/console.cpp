#include "app/cli/console.h"

#include "core/base/descriptor.h"
#include "core/base/text.h"

#include <cstring>
#include <fcntl.h>
#include <iostream>
#include <sys/stat.h>

namespace culprit {
namespace {

namespace fs = std::filesystem;

bool replaceFile(const fs::path& path, std::string_view text) {
    const std::string temporary = path.string() + "." + std::to_string(::getpid()) + ".part";
    const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file)
        return false;
    if (struct stat old{}; ::stat(path.c_str(), &old) == 0)
        ::fchmod(file.number(), old.st_mode & 0777U);
    if (writeAll(file.number(), text) && ::fsync(file.number()) == 0 && ::rename(temporary.c_str(), path.c_str()) == 0)
        return true;
    const int cause = errno;
    ::unlink(temporary.c_str());
    errno = cause;
    return false;
}

} // namespace

void complain(std::string_view problem) {
    std::cerr << "culprit-cli: " << printable(problem) << '\n';
}

int print(std::string_view text) {
    if (writeAll(STDOUT_FILENO, text))
        return 0;
    complain(std::string("cannot write to standard output: ") + std::strerror(errno));
    return wrongCall;
}

int writeAtomically(const fs::path& path, std::string_view text) {
    std::error_code ignored;
    bool written = false;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
        // A device or a pipe must not be replaced.
        const Descriptor special(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        written = special && writeAll(special.number(), text);
    } else {
        written = replaceFile(fs::exists(path, ignored) ? fs::canonical(path, ignored) : path, text);
    }
    if (written)
        return 0;
    const std::string cause = std::strerror(errno);
    complain("cannot write " + path.string() + ": " + cause);
    return wrongCall;
}

} // namespace culprit
