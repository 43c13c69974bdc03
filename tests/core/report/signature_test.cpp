#include "tests/support/analysis.h"

#include <catch2/catch_test_macros.hpp>

using namespace culprit;
using namespace culprit::test;

namespace {

using Pair = std::pair<std::string, std::string>;

std::string signatureIn(const std::string& log) {
    return rootOf(*analyzeText(log + "\n")).signature;
}

std::string raised(const std::string& message, const std::string& frame = "\"/srv/a.py\", line 4, in main") {
    return "Traceback (most recent call last):\n  File " + frame + "\n" + message;
}

std::string crash(const std::string& libc, const std::string& frame) {
    return "Segmentation fault: 11\nStack trace:\n  [bt] (0) " + libc + " [0x7f01]\n  [bt] (1) " + frame + " [0x7f02]";
}

} // namespace

TEST_CASE("a signature does not depend on the machine, the path, the time, the rank or the addresses") {
    for (const auto& [first, second] : std::initializer_list<Pair>{
             {"OSError: cannot open '/home/ana/run 1/data.bin'", R"(OSError: cannot open 'D:\Bo Li\data.bin')"},
             {"OSError: cannot make /tmp/pymp-2ntknau9", "OSError: cannot make /tmp/pymp-kqzwxv_e"},
             {"OSError: lost atlas.example.org:29500 on rank 3", "OSError: lost 10.0.0.7:8080 on rank 12"},
             {"OSError: failed on gpu-b7, host: atlas", "OSError: failed on node017, host: titan.local"},
             {"OSError: at Mon Jan 5 09:12:01 2026 after 3.5s", "OSError: at Fri Dec 25 23:00:59 2027 after 120s"},
             {"TypeError: <Net at 0x7f3cab> on 'cuda:0'", "TypeError: <Net at 0x55d0e1f0> on 'cuda:3'"},
             {"OSError: run 5be1c0a7 of GPU-0a1b2c3d-abcd-4e5f-8a9b-0c1d",
              "OSError: run fe77d0aa of GPU-ffeeddcc-1234-4aaa-beef-9f8e"},
             {"RuntimeError: CUDA out of memory. Tried to allocate 20 MiB",
              "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.5 GiB. Process 7 has 1 GiB in use."}}) {
        CAPTURE(first);
        CHECK(signatureIn(raised(first)) == signatureIn(raised(second, "\"C:\\x\\a.py\", line 9, in main")));
    }
    CHECK(signatureIn(crash("/lib/libc.so.6(+0x3c050)", "/a/libx.so(+0x12)")) ==
          signatureIn(crash("/lib64/libpthread-2.17.so(+0xf630)", "/b/libx.so(+0x12)")));
}

TEST_CASE("different failures have different signatures") {
    for (const auto& [first, second] :
         std::initializer_list<Pair>{{"KeyError: 'conv1'", "KeyError: 'conv2'"},
                                     {"ValueError: bad input", "TypeError: bad input"},
                                     {"TypeError: got float16", "TypeError: got float64"},
                                     {"OSError: cannot open /a/config.yaml", "OSError: cannot open /a/weights.pt"},
                                     {"RuntimeError: error code 12", "RuntimeError: error code 13"},
                                     {"AssertionError: a < b", "AssertionError: a > b"},
                                     {"ValueError: 找不到模型", "ValueError: 数据已损坏"},
                                     {"ValueError: нет модели", "ValueError: нет данных"}}) {
        CAPTURE(first);
        CHECK(signatureIn(raised(first)) != signatureIn(raised(second)));
    }
    CHECK(signatureIn(raised("KeyError: 1")) != signatureIn(raised("KeyError: 1", "\"/srv/a.py\", line 4, in load")));
    CHECK(signatureIn(crash("libc.so.6(+0x1)", "libx.so(+0x12)")) !=
          signatureIn(crash("libc.so.6(+0x1)", "libx.so(+0x99)")));
    CHECK(signatureIn("Check failed: error == cudaSuccess (2 vs. 0)") !=
          signatureIn("Check failed: error == cudaSuccess (700 vs. 0)"));
}

TEST_CASE("signatures are stored, so they change only with signatureVersion") {
    CHECK(signatureIn(raised("KeyError: 'label'")) == "28485df9c414b84f");
    CHECK(signatureIn(crash("libc.so.6(+0x1)", "libx.so(+0x12)")) == "511ceae94a7f2adb");
}
