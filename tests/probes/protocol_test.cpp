#include "probes/protocol/invocation.h"
#include "probes/runner/transcript.h"

#include <catch2/catch_test_macros.hpp>

using namespace culprit::probe;

namespace {

const std::string hello = encode(Hello{});
const std::string start = encode(Step{.call = "cuInit"});
const std::string end = encode(Step{.call = "cuInit", .state = Step::State::succeeded});

std::string faultIn(const std::string& bytes) {
    Transcript transcript({});
    transcript.read(bytes);
    return transcript.broken().value_or(Broken{}).text;
}

} // namespace

TEST_CASE("a transcript is the same however its bytes are cut") {
    const Step failed{
        0, "cuInit", 3, Step::State::failed, "CUDA_ERROR_UNKNOWN", "\x1b[1mtwo\nlines\xff", "cudaErrorUnknown"};
    const std::string bytes = "a banner\n" + hello + encode(Step{.call = "cuInit", .device = 3}) + encode(failed) +
                              encode(Fact{"gpu", "Device 3", "A100"}) + encode(Done{}) + "ignored\n";
    for (const std::size_t size : {1UZ, 7UZ, bytes.size()}) {
        Transcript transcript({});
        for (std::size_t at = 0; at < bytes.size(); at += size)
            transcript.read(std::string_view(bytes).substr(at, size));
        CHECK(transcript.hasEnded());
        CHECK_FALSE(transcript.broken());
        CHECK(transcript.output() == "a banner");
        CHECK(transcript.facts().at(0).label == "Device 3");
        REQUIRE(transcript.steps().size() == 1);
        const Step& step = transcript.steps().front();
        CHECK(step.device == 3);
        CHECK(step.state == Step::State::failed);
        CHECK(step.status == failed.status);
        CHECK(step.canonicalStatus == failed.canonicalStatus);
        CHECK(step.detail == "two lines\uFFFD");
    }
}

TEST_CASE("a transcript refuses messages out of order") {
    CHECK(faultIn(hello + start + end).empty());
    CHECK_FALSE(faultIn(hello + hello).empty());
    CHECK_FALSE(faultIn(hello + end).empty());
    CHECK_FALSE(faultIn(hello + start + start).empty());
    CHECK_FALSE(faultIn(hello + start + end + start).empty());
    CHECK_FALSE(faultIn(hello + start + encode(Done{})).empty());
    CHECK(faultIn(encode(Hello{2})) == "speaks version 2 of the protocol instead of 1");
}

TEST_CASE("a transcript refuses what is malformed or endless") {
    for (const std::string line : {"", "[]", "7", "{}", R"({"type":7})", R"({"type":"step","index":0,"call":"x"})",
                                   R"({"type":"step","index":-1,"call":"x","state":"running"})",
                                   R"({"type":"step","index":4294967296,"call":"x","state":"running"})"}) {
        CAPTURE(line);
        CHECK_FALSE(faultIn(hello + line + '\n').empty());
    }
    CHECK_FALSE(faultIn(hello + std::string(8000, '[') + std::string(8000, ']') + '\n').empty());
    CHECK_FALSE(faultIn(hello + std::string(1 << 20, 'x')).empty());

    std::string facts = hello;
    for (const std::string fact = encode(Fact{}); facts.size() < (1 << 20);)
        facts += fact;
    CHECK_FALSE(faultIn(facts).empty());
}

TEST_CASE("an invocation survives the command line") {
    for (const Invocation& invocation :
         {Invocation{"init"}, Invocation{"init", 0, 12},
          Invocation{"memory", {}, {}, 8, 5, {{"bytes", "2GiB"}}, "then", "/my env", true, true}})
        CHECK(fromArguments(toArguments(invocation)) == invocation);

    using Arguments = std::vector<std::string>;
    for (const Arguments& arguments :
         {Arguments{}, Arguments{"init", "--device"}, Arguments{"init", "--device", "-1"},
          Arguments{"init", "--device", "1x"}, Arguments{"init", "--device", ""}, Arguments{"init", "--colour", "1"},
          Arguments{"init", "--set", "bytes=1"}, Arguments{"memory", "--set", "bytes=1ZiB"}})
        CHECK_FALSE(fromArguments(arguments));
    CHECK(fromArguments(Arguments{"init", "--device", "010"}) == Invocation{"init", 10});
}

TEST_CASE("several invocations share one command line") {
    using Arguments = std::vector<std::string>;
    CHECK(allFromArguments(Arguments{"init", "--python", "then", "then", "peer"}) ==
          std::vector{Invocation{.probe = "init", .python = "then"}, Invocation{"peer"}});
    CHECK(allFromArguments(Arguments{"init", "then"}).empty());
    CHECK(allFromArguments(Arguments{"init", "--colour", "then", "peer"}).empty());
}

TEST_CASE("every input is bounded and means nothing to a shell") {
    for (const ProbeInfo& probe : probes()) {
        for (const InputSpec& input : inputsOf(probe.name)) {
            CAPTURE(probe.name, input.name);
            CHECK(accepts(input, input.standard));
            for (const char* value :
                 {"-1", "1;id", "$(id)", "1 2", "nan", "1e999", "99999999999999999999999", "1,", "1\n"})
                CHECK_FALSE(accepts(input, value));
        }
    }
    CHECK(parseBytes("2.5GiB") == 5ULL << 29U);
    CHECK(parseBytes("16MB") == 16U << 20U);
    CHECK(parseEpsilon("1e-5f") < parseEpsilon("0.000010"));
}

TEST_CASE("no message is longer than srun keeps together") {
    const std::string endless(10'000, '\x01');
    const std::string name(60, 'x');
    CHECK(encode(Step{4095, name, 127, Step::State::unavailable, name, endless, name, true, "81920 MiB"}, "5c1e09aa")
              .size() < 1024);
    CHECK(encode(Fact{name, name, endless}, "5c1e09aa").size() < 1024);
}
