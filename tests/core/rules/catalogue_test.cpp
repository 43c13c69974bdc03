#include "core/rules/catalogue.h"

#include "core/base/embedded.h"
#include "core/base/text.h"
#include "core/rules/advice.h"
#include "core/rules/literals.h"
#include "core/rules/loading.h"
#include "core/rules/rule_file.h"

#include <catch2/catch_test_macros.hpp>
#include <set>

using namespace culprit;
using Strings = std::vector<std::string>;

namespace {

const Catalogue& builtIn() {
    static const LoadedRules rules = loadRules();
    return *rules.catalogue;
}

std::string idOf(std::string_view message) {
    const Rule* rule = builtIn().classify(message).rule;
    return rule != nullptr ? rule->id : "";
}

std::string_view statusOf(std::string_view message, std::optional<bool> oldNumbers = {}) {
    const Status* status = builtIn().classify(message, oldNumbers).decoded.status;
    return status != nullptr ? status->name : "";
}

std::string firstAdvice(std::string_view message) {
    const Rule& rule = *builtIn().classify(message).rule;
    const Context training{{"nvidia", "pytorch", "training"}, {{"gpu_tool", "nvidia-smi"}}};
    return applicable(rule.advice, rule, message, training).at(0).english();
}

} // namespace

TEST_CASE("the built-in rule files pass the checks that users' files get") {
    for (const embedded::File& file : embedded::rules()) {
        const RuleFile parsed = parseRuleFile(file.content, Checks::everything);
        CHECK(!parsed.rules.empty());
        for (const auto& [line, cause] : parsed.faults)
            FAIL_CHECK(file.name << ":" << line << ": " << cause.english());
    }
}

TEST_CASE("every rule matches its samples and ignores its counter-examples") {
    for (const Rule& rule : builtIn().rules()) {
        CAPTURE(rule.id);
        CHECK((rule.is(Trait::harmless) || rule.advice.empty() == rule.isMilestone()));
        for (const std::string& sample : rule.matches) {
            CAPTURE(sample);
            CHECK(idOf(sample) == rule.id);
        }
        for (const std::string& sample : rule.ignores) {
            CAPTURE(sample);
            CHECK(idOf(sample) != rule.id);
        }
    }
}

TEST_CASE("every value that a built-in rule quotes is one that can be found") {
    static const Pattern placeholder(R"(\{([a-z_]+)\})");
    for (const Rule& rule : builtIn().rules()) {
        Strings names = contextNames();
        for (const Pattern& value : rule.values)
            std::ranges::copy(value.groupNames(), std::back_inserter(names));
        for (const std::vector<Advice>* items : {&rule.advice, &rule.questions}) {
            for (const Advice& item : *items) {
                std::string_view rest = item.text;
                while (const std::optional<Match> match = placeholder.search(rest)) {
                    CAPTURE(rule.id, (*match)[0]);
                    CHECK(std::ranges::contains(names, (*match)[1]));
                    rest = {(*match)[0].end(), rest.end()};
                }
            }
        }
    }
}

TEST_CASE("rule ids are unique, each status has one rule at most, and every category has a rule") {
    std::set<std::string> ids;
    std::set<std::string> statuses;
    std::set<Category> categories;
    for (const Rule& rule : builtIn().rules()) {
        CHECK(ids.insert(rule.id).second);
        categories.insert(rule.category);
        for (const std::string& status : rule.statuses)
            CHECK(statuses.insert(status).second);
    }
    CHECK(std::ssize(categories) == categoryCount);
}

TEST_CASE("ordinary lines hold no rule's cue, so a long log is scanned and not parsed") {
    const std::string lines = lowered(
        "INFO train: step 12 | loss 2.1 | error_rate=0.1 failed_samples=0 | mem 62001 MiB on device cuda:0\n"
        "node1:41:43 [0] NCCL INFO AllReduce: opCount 2a sendbuff 0x7f count 128 comm 0x7f [nranks=64] stream 0x7f\n"
        "WARNING data: read failed, retrying with a timeout after an upload error (HTTP 503), signal to noise 3\n"
        "Loaded the runtime kernel from the driver; 3 out of 40 samples are invalid");
    for (const Rule& rule : builtIn().rules()) {
        for (const Pattern& pattern : rule.patterns) {
            for (const std::string& cue : requiredLiterals(pattern.expression())) {
                CAPTURE(pattern.expression(), cue);
                CHECK(!lines.contains(lowered(cue)));
            }
        }
    }
}

TEST_CASE("every status of CUDA and its libraries is recognised by name") {
    for (const Status& status : allStatuses()) {
        const bool isFailure = status.name != "cudaErrorNotReady" && status.name != "ncclInProgress" &&
                               status.name != "cudaErrorPeerAccessAlreadyEnabled";
        if (!isFailure || (!status.library.starts_with("cu") && status.library != "nccl"))
            continue;
        CAPTURE(status.name);
        CHECK(statusOf("the call returned " + std::string(status.name)) == status.name);
    }
}

TEST_CASE("a number is decoded by the library that the check names") {
    CHECK(statusOf("Check failed: e == CUDNN_STATUS_SUCCESS (8 vs. 0)") == "CUDNN_STATUS_EXECUTION_FAILED");
    CHECK(statusOf("Check failed: e == CUBLAS_STATUS_SUCCESS (8 vs. 0)") == "CUBLAS_STATUS_ARCH_MISMATCH");
    CHECK(statusOf("Check failed: e == CUDNN_STATUS_SUCCESS (4004 vs. 0)") ==
          "CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED");
    CHECK(statusOf("Check failed: e == cudaSuccess (48 vs. 0)") == "cudaErrorNoKernelImageForDevice");
    CHECK(statusOf("Check failed: e == cudaSuccess (209 vs. 0)") == "cudaErrorNoKernelImageForDevice");
    CHECK(statusOf("srun: error: n1: task 0: Exited with exit code 137") == "SIGKILL");
}

TEST_CASE("a CUDA number with two meanings is settled by its message or the version, and otherwise keeps both") {
    constexpr std::string_view bare = "Check failed: e == cudaSuccess (4 vs. 0)";
    CHECK(statusOf(bare, true) == "cudaErrorLaunchFailure");
    CHECK(statusOf(bare, false) == "cudaErrorCudartUnloading");
    REQUIRE(builtIn().classify(bare).decoded.alternative != nullptr);
    CHECK(builtIn().classify(bare).decoded.alternative->name == "cudaErrorLaunchFailure");
    CHECK(statusOf("Check failed: e == cudaSuccess (4 vs. 0) unspecified launch failure", false) ==
          "cudaErrorLaunchFailure");
}

TEST_CASE("advice on memory tells fragmentation from a full card, by the log's numbers") {
    const auto modern = [](const std::string& asked, const std::string& allocated, const std::string& unused) {
        return firstAdvice(
            "CUDA out of memory. Tried to allocate " + asked +
            ". GPU 0 has a total capacity of 40.00 GiB of which 100.00 MiB is free. Of the allocated memory " +
            allocated + " is allocated by PyTorch, and " + unused + " is reserved by PyTorch but unallocated.");
    };
    CHECK(modern("2.00 GiB", "33.00 GiB", "6.00 GiB").contains("6.00 GiB is reserved but unused"));
    CHECK(modern("2.00 GiB", "38.90 GiB", "200.00 MiB").contains("the card is full"));
    CHECK(modern("2.00 GiB", "9.00 GiB", "200.00 MiB").contains("other processes"));
    CHECK(modern("64.00 GiB", "1.00 GiB", "2.00 MiB").contains("more than the whole card"));
    CHECK(firstAdvice(
              "CUDA out of memory. Tried to allocate 16.00 MiB (GPU 2; 10.75 GiB total capacity; 9.03 GiB already "
              "allocated; 13.62 MiB free; 9.40 GiB reserved in total by PyTorch)")
              .contains("fragmented"));
    CHECK(firstAdvice("CUDA out of memory.").starts_with("Lower the batch size"));
}

TEST_CASE("the literals of a pattern are ones that every match holds") {
    CHECK(requiredLiterals(R"(^Killed process \d+ now)") == Strings{"Killed process "});
    CHECK(requiredLiterals("alpha|beta gamma") == Strings{"alpha", "beta gamma"});
    CHECK(requiredLiterals("a(?:first|second)b") == Strings{"afirstb", "asecondb"});
    CHECK(requiredLiterals("[Oo]ut of (?:GPU )?memory") == Strings{"Out of GPU memory", "Out of memory"});
    CHECK(requiredLiterals("(?i)(?P<x>longest one)*short") == Strings{"short"});
    CHECK(requiredLiterals(R"(colou+r \(n\)[a)|]+xy{0,2})") == Strings{"ur (n)a", "ur (n))", "ur (n)|"});
    CHECK(requiredLiterals(R"(ab\x41cde\pLf)") == Strings{"cde"});
    CHECK(requiredLiterals(R"(torch(?: +|=+)\d)") == Strings{"torch ", "torch="});
    CHECK(requiredLiterals(R"(Python[:-]?[23]\w)") ==
          Strings{"Python:2", "Python:3", "Python-2", "Python-3", "Python2", "Python3"});
    CHECK(requiredLiterals(R"(Ubuntu \d+)").size() == 10);
    CHECK(requiredLiterals(R"(Python[a-z][^x])") == Strings{"Python"});
    CHECK(requiredLiterals(R"(^(?:all )?training (?:done|over))") == Strings{"training done", "training over"});
    CHECK(requiredLiterals(R"((?:\w+\.h|\d+ bytes): gone)") == Strings{".h: gone", " bytes: gone"});
    CHECK(requiredLiterals(R"((?:\w+\.h|\w+): gone)").back() == ": gone");
    CHECK(requiredLiterals(R"(word|\d+)").empty());
    CHECK(requiredLiterals("(?:|word)").empty());
}
