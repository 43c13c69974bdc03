#include "core/job/survival.h"

namespace culprit::job {
namespace {

/// Whether that much output refutes a failure that need not have been fatal. Much of what programs print is not known
/// for work, so the less a failure says, the fewer of any lines it takes.
bool refutes(const Output& output, const Observation& failure) {
    if (output.showsWork() || output.outlastsBuffer())
        return true;
    // What follows in a report is as likely the reporter's list of versions.
    if (failure.pasted && output.steps() == 0 && output.loggedLines == 0)
        return false;
    if (failure.is(Kind::complaint) || failure.ending == Ending::unclear)
        return output.steps() > 0 || output.lines > (failure.hasStack ? 12 : 2);
    return !isAboutGpu(failure.rule->category) &&
           (failure.hasStack ? output.lines >= 100 || output.loggedLines >= 25 : output.lines >= 25);
}

} // namespace

bool isSurvived(const Observation& failure, const Sequel& sequel) {
    if (failure.quoted)
        return false;
    const bool endsAlone = sequel.next == nullptr || !mayBeSameProcess(failure, *sequel.next);
    const bool isFault = failure.rule->is(Trait::sticky, Trait::report) || failure.aborts;
    if (failure.handled && !isFault && (endsAlone || sequel.untilNext.lines > 0 || !sequel.next->isFinal()))
        return true;
    // A trace that reaches the top of a script may have been caught there, which shows if the same process logs on.
    if (failure.isFinal() && failure.is(Kind::error, Kind::victim) && failure.hasStack && !isFault) {
        const Output& own = sequel.own;
        const bool lives = failure.ofOneProcess ? own.loggedLines >= 2 || own.outlastsBuffer()
                                                : failure.logged && (own.loggedSteps >= 2 || own.outlastsBuffer());
        return lives && (endsAlone || sequel.untilNext.showsWork() || sequel.untilNext.loggedLines >= 2);
    }
    // Not every signal is fatal.
    if (failure.isFinal() && !(failure.is(Kind::crash) && failure.rule->is(Trait::broad)))
        return false;
    if (sequel.untilNext.completed || sequel.untilNext.ready || (sequel.completedElsewhere && endsAlone))
        return true;
    // A job's steps go to its standard output, so on standard error it takes fewer lines to show that it went on.
    if (constexpr std::uint32_t linesOfCleanup = 5;
        sequel.workedElsewhere && failure.hasStack && failure.isEveryday() && sequel.untilNext.lines > linesOfCleanup)
        return true;
    return refutes(sequel.possible, failure) && (endsAlone || refutes(sequel.untilNext, failure));
}

bool isBoundToStand(const Observation& observation) {
    constexpr std::uint32_t many = 10'000;
    constexpr Output plenty{.lines = many, .loggedLines = many, .loggedSteps = many};
    return observation.isFailure() && !isSurvived(observation, {plenty, plenty, plenty});
}

} // namespace culprit::job
