#pragma once

#include "core/lines/line.h"

#include <vector>

/// What an ordinary line says about the program's state.
namespace culprit::lines {

enum class Sign : std::uint8_t {
    chore,    ///< a transfer, a listing, a setting or a goodbye: these are printed however a job ended
    exit,     ///< a chore that shows that a process ended by itself, well or badly
    output,   ///< anything else
    farewell, ///< it says that something is done, which a job script does after a crash too
    step,     ///< a counter, a measurement or an answered request
    bar,      ///< a progress bar that counts steps
    prompt,   ///< a command that was typed at a shell
};

Sign signOf(const Line& line);

/// Whether it is a chore that takes no program to print: a blank, a listing, or what a scheduler adds to every job.
bool isFiller(const Line& line);

/// False only if the sign is less than `step`. It is cheaper than signOf().
bool mayShowWork(const Line& line);

/// The same as signOf() for the lines of one LineDecoder, with one answer for each form.
class Signs {
public:
    Sign of(const Line& line);

private:
    std::vector<std::pair<std::uint32_t, Sign>> m_ofForm;
};

/// Whether the text has a counter or a measurement, whatever else it says.
bool showsStep(std::string_view text);

} // namespace culprit::lines
