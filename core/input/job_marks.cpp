#include "core/input/job_marks.h"

#include "core/base/pattern.h"
#include "core/base/text.h"
#include "core/input/known_names.h"
#include "core/input/log_name.h"

#include <format>
#include <map>
#include <set>

namespace culprit::input {
namespace {

JobMark schedulerMark(std::string_view number, std::string_view task = {}) {
    return {JobMark::Kind::scheduler, parseInt(number).value_or(0), parseInt(task),
            std::string(number) + (task.empty() ? "" : "_" + std::string(task))};
}

/// "20250303"
bool isDate(std::string_view word) {
    const int number = word.size() == 8 ? parseInt(word).value_or(0) : 0;
    return number / 10000 >= 2010 && number / 10000 < 2060 && number / 100 % 100 <= 12 && number % 100 <= 31;
}

/// People choose such numbers for sizes and steps, and a scheduler gives one to a job in forty.
bool isRound(std::int64_t number) {
    return number % 100 == 0 || number % 64 == 0;
}

/// "flux-f2SoiFq3N5Jo.out". The id is a number in base 58, which grows with the time of submission.
std::optional<JobMark> fluxMark(std::string_view name) {
    constexpr std::string_view digits = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
    static const Pattern layout(R"((?:^|/)flux-((?:f|\xC6\x92)([1-9A-HJ-NP-Za-km-z]{6,11}))\.(?:out|err)$)");
    const auto match = contains(name, "flux-") ? layout.search(name) : std::nullopt;
    if (!match || std::ranges::none_of((*match)[2], isUpper)) // a word, as in "flux-finetune.out"
        return std::nullopt;
    std::uint64_t number = 0;
    for (const char digit : (*match)[2])
        number = number * digits.size() + digits.find(digit);
    // Its lowest bits only count the jobs of one millisecond.
    return JobMark{JobMark::Kind::scheduler, static_cast<std::int64_t>(number >> 10U), std::nullopt,
                   std::string((*match)[1])};
}

/// What a scheduler or submitit calls a file or a folder unless told otherwise, and a number after the word "job".
std::optional<JobMark> standardMark(std::string_view name) {
    static const std::array layouts{
        Pattern(R"((?:^|[/_-])slurm-(\d{1,9})(?:_(\d{1,7}))?(?:$|[/._-]))"),
        Pattern(R"((?:^|/)(\d{1,9})(?:_(\d{1,7}))?_\d+_log\.(?:out|err)$)"),   // submitit
        Pattern(R"(\.[oe](\d{3,9})(?:[.-](\d{1,7}))?$)"),                      // PBS, Grid Engine
        Pattern(R"((?:^|/)(\d{1,9})(?:\[(\d{1,7})\])?\.[\w.-]+\.(?:OU|ER)$)"), // PBS
        Pattern(R"((?:^|/)LSFJOB_(\d{1,9})(?:\.(\d{1,7}))?/)"),
        Pattern(R"((?i)(?:^|[/._-])(?:slurm|lsf|pbs|job_?id|job)[._-]?(\d{4,9})()(?:$|[/._-]))")};
    for (const Pattern& layout : layouts) {
        if (const auto match = layout.search(name); match && (&layout != &layouts.back() || !isDate((*match)[1])))
            return schedulerMark((*match)[1], (*match)[2]);
    }
    return fluxMark(name);
}

/// The numbers in `name` that are long enough for an id, unless they are a date, the time after it, or follow a word
/// such as "rank". A short one must stand alone.
std::vector<std::string_view> possibleIds(std::string_view name) {
    constexpr std::size_t shortestAfterLetters = 7;
    std::vector<std::string_view> ids;
    std::string_view before;
    for (std::size_t start = 0; start < name.size();) {
        const std::string_view word = name.substr(start, name.find_first_of("/._-", start) - start);
        const std::string_view digits = word.substr(word.find_last_not_of("0123456789") + 1);
        const std::string_view letters = word.substr(0, word.size() - digits.size());
        const bool isYear = word.size() == 4 && word.starts_with("20") && name.substr(start + 4).size() > 6 &&
                            name[start + 4] == name[start + 7] && isDigit(name[start + 8]);
        if (digits.size() >= (letters.empty() ? 4 : shortestAfterLetters) && digits.size() <= 9 && digits[0] != '0' &&
            !isDate(digits) && !isYear && (word.size() != 6 || !isDate(before)) &&
            (digits.size() >= shortestAfterLetters ? !isAnyOf(letters.empty() ? before : letters, {"pid", "seed"})
                                                   : !isCountedWord(before)))
            ids.push_back(digits);
        before = word;
        start += word.size() + 1;
    }
    return ids;
}

/// "train-4182.out" and "4182.err", as people name them with %j. Ranks would begin at 0, and Ray's files have pids.
std::optional<JobMark> customaryMark(std::string_view name, const std::set<std::string_view>& names) {
    const std::string_view file = baseName(name);
    if (!isBatchOutput(file) || containsAny(file, {"worker-", "worker_"}))
        return std::nullopt;
    const std::vector<std::string_view> ids = possibleIds(file);
    if (ids.empty())
        return std::nullopt;
    const std::string_view id = std::ranges::max(ids, {}, &std::string_view::size);
    const auto at = static_cast<std::size_t>(id.begin() - name.begin());
    for (const std::string& zero : {std::string("0"), std::string(id.size(), '0')}) {
        if (names.contains(std::string(name).replace(at, id.size(), zero)))
            return std::nullopt;
    }
    return schedulerMark(id);
}

std::set<std::int64_t> numbersOf(const JobMarks& marks) {
    std::set<std::int64_t> numbers;
    for (const std::optional<JobMark>& mark : marks) {
        if (mark)
            numbers.insert(mark->number);
    }
    return numbers;
}

/// Such numbers are settings if most are round, unless they are as long and as close together as ids. Beside ids that
/// are certain, they must be of the same magnitude.
void addCustomaryMarks(JobMarks& marks, std::span<const std::string> names) {
    const std::set<std::int64_t> certain = numbersOf(marks);
    const std::set<std::string_view> all(names.begin(), names.end());
    JobMarks guesses(marks.size());
    for (std::size_t index = 0; index < marks.size(); ++index)
        guesses[index] = marks[index] ? std::nullopt : customaryMark(names[index], all);
    const std::set<std::int64_t> numbers = numbersOf(guesses);
    const bool areClose = numbers.size() > 1 && *numbers.begin() >= 100'000 &&
                          (*numbers.rbegin() - *numbers.begin()) * 20 < *numbers.begin();
    if (!areClose && std::ranges::count_if(numbers, isRound) * 2 > std::ssize(numbers))
        return;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (const auto& guess = guesses[index]; guess && (certain.empty() || (guess->number * 2 > *certain.begin() &&
                                                                              guess->number < *certain.rbegin() * 2)))
            marks[index] = guess;
    }
}

/// "train_4182_3.out" is a task of an array (%A_%a). It is a rank (%j_%t) if the job has a file without such a number,
/// or if one of these files speaks for its own rank and not for rank 0.
void addCustomaryTasks(JobMarks& marks, std::span<const std::string> names, const EdgesOf& edgesOf) {
    constexpr int mostAsked = 8;
    static const Pattern layout(R"((\d{4,9})_(\d{1,5})\.(?:std)?(?:out|err)$)");
    JobMarks tasks(marks.size());
    std::set<std::int64_t> ofRanks;
    std::map<std::int64_t, int> asked;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (!marks[index] || marks[index]->task)
            continue;
        const std::int64_t number = marks[index]->number;
        const auto match = layout.search(names[index]);
        if (!match || (*match)[1] != marks[index]->id) {
            ofRanks.insert(number);
            continue;
        }
        tasks[index] = schedulerMark((*match)[1], (*match)[2]);
        if (tasks[index]->task > 0 && ++asked[number] <= mostAsked) {
            const std::string text = edgesOf(index);
            if (contains(text, std::format("[rank{}]", *tasks[index]->task)) && !contains(text, "[rank0]"))
                ofRanks.insert(number);
        }
    }
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (tasks[index] && !ofRanks.contains(tasks[index]->number))
            marks[index] = tasks[index];
    }
}

/// LSF's summary, Slurm's notice and seff's report, PBS's epilogue, and a script that prints its variables.
std::optional<JobMark> markStatedIn(std::string_view text) {
    static const Pattern statement(R"((?m)(?:^Subject: Job |\*\*\* (?:JOB|STEP) |^Job I[Dd]: +|)"
                                   R"(\b(?:SLURM_JOB_?ID|PBS_JOBID|LSB_JOBID) ?[=:] ?)(\d{1,9})(?:[\[_](\d{1,7}))?\b)");
    const auto match = containsAny(text, {"Job ", "JOB", "*** STEP"}) ? statement.search(text) : std::nullopt;
    return match ? std::optional(schedulerMark((*match)[1], (*match)[2])) : std::nullopt;
}

/// The files of a large job would all say the same, so the reading ends if the first ones do. Each task of an array has
/// a second number, which is what its logs state.
void addStatedMarks(JobMarks& marks, std::span<const std::string> names, const EdgesOf& edgesOf) {
    constexpr std::size_t sample = 100;
    std::set<std::int64_t> numbers = numbersOf(marks);
    JobMarks stated(marks.size());
    for (std::size_t index = 0, read = 0; index < marks.size() && (read < sample || numbers.size() > 1); ++index) {
        if (marks[index] || containsAny(baseName(names[index]), {"dmesg", "syslog", "messages", "slurmd", "slurmctld"}))
            continue;
        ++read;
        stated[index] = markStatedIn(edgesOf(index));
        if (stated[index])
            numbers.insert(stated[index]->number);
    }
    if (std::ranges::none_of(stated, &std::optional<JobMark>::has_value))
        return;
    std::map<std::int64_t, JobMark> tasks;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (!marks[index] || !marks[index]->task)
            continue;
        if (const std::optional<JobMark> second = markStatedIn(edgesOf(index)); second && !second->task)
            tasks.emplace(second->number, *marks[index]);
    }
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (const auto& mark = stated[index])
            marks[index] = !mark->task && tasks.contains(mark->number) ? tasks.at(mark->number) : *mark;
    }
}

} // namespace

bool isCountedWord(std::string_view word) {
    return isKnownAs("files.counted_words", lowered(word));
}

bool isBatchOutput(std::string_view name) {
    const std::string_view file = baseName(name);
    return endsWithAny(file, {".out", ".err", ".stdout", ".stderr"}) ||
           startsWithAny(file, {"out.", "err.", "output.", "error.", "errors.", "stdout.", "stderr."});
}

JobMarks schedulerMarks(std::span<const std::string_view> names, const EdgesOf& edgesOf) {
    const std::vector<LogName> logs = logNamesOf(names);
    std::vector<std::string> series;
    std::ranges::transform(logs, std::back_inserter(series), &LogName::series);
    JobMarks marks(names.size());
    std::ranges::transform(series, marks.begin(), standardMark);
    addCustomaryMarks(marks, series);
    addCustomaryTasks(marks, series, edgesOf);

    // A number that is known to be an id also marks the other files and folders that have it in their names.
    std::map<std::string, JobMark> known;
    for (const std::optional<JobMark>& mark : marks) {
        if (mark)
            known.emplace(mark->id, *mark);
    }
    for (std::size_t index = 0; index < marks.size() && known.size() > 1; ++index) {
        for (const std::string_view id : marks[index] ? std::vector<std::string_view>() : possibleIds(series[index])) {
            const std::string_view rest(id.end(), std::string_view(series[index]).end());
            const std::string withTask(
                id.begin(), rest.starts_with('_') ? std::find_if_not(rest.begin() + 1, rest.end(), isDigit) : id.end());
            for (const std::string& candidate : {std::string(id), withTask}) {
                if (known.contains(candidate))
                    marks[index] = known.at(candidate);
            }
        }
    }
    addStatedMarks(marks, series, edgesOf);

    // Only one of job.out and job.err has the scheduler's word.
    std::map<std::string_view, std::size_t> ofWriters;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (marks[index])
            ofWriters.emplace(logs[index].writer, index);
    }
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (const auto sibling = ofWriters.find(logs[index].writer); !marks[index] && sibling != ofWriters.end())
            marks[index] = marks[sibling->second];
    }
    return marks;
}

} // namespace culprit::input
