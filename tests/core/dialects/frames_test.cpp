#include "tests/support/analysis.h"

#include <catch2/catch_test_macros.hpp>
#include <format>

using namespace culprit;
using namespace culprit::test;

namespace {

/// The root cause's line and message, and then each of its stacks as "function@place", innermost first.
std::string read(const std::string& log) {
    const auto analysis = analyzeText(log);
    if (!analysis->rootCause)
        return "no failure";
    const Failure& root = rootOf(*analysis);
    std::string text = std::format("{}: {}", lineOf(root), root.message);
    for (const StackId stack : root.stacks) {
        text += " |";
        for (const FrameId id : analysis->stacks[stack].frames) {
            const Frame& frame = analysis->frames[id];
            text += std::format(" {}@{}", frame.function, frame.file.empty() ? frame.module : frame.file);
            text += frame.line ? std::format(":{}", *frame.line) : "";
        }
    }
    return text;
}

} // namespace

TEST_CASE("Python tracebacks, with or without indentation or a known prefix") {
    const std::string expected = "6: KeyError: 'x' | f@b.py:2 <module>@a.py:1";
    CHECK(read("Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    f()\n"
               "  File \"b.py\", line 2, in f\n    Table: int = d['x']\nKeyError: 'x'\n") == expected);
    CHECK(read("Traceback (most recent call last):\nFile \"a.py\", line 1, in <module>\nf()\n"
               "File \"b.py\", line 2, in f\nTable: int = d['x']\nKeyError: 'x'\n") == expected);
    CHECK(read("job7> Traceback (most recent call last):\njob7>   File \"a.py\", line 1, in <module>\njob7>     f()\n"
               "job7>   File \"b.py\", line 2, in f\njob7>     g()\njob7> KeyError: 'x'\n") == expected);
}

TEST_CASE("a re-raise is the failure that it wraps") {
    CHECK(read("Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n"
               "RuntimeError: Caught KeyError in DataLoader worker process 0.\nOriginal Traceback (most recent call "
               "last):\n"
               "  File \"b.py\", line 2, in f\nKeyError: 'x'\n") == "6: KeyError: 'x' | f@b.py:2 | <module>@a.py:1");
    CHECK(read("ray.exceptions.RayTaskError(KeyError): ray::f() (pid=4, ip=10.0.0.1)\n  File \"b.py\", line 2, in f\n"
               "    g()\nKeyError: 'x'\n") == "4: KeyError: 'x' | f@b.py:2");
    CHECK(
        read("RuntimeError: The following operation failed in the TorchScript interpreter.\n"
             "Traceback of TorchScript (most recent call last):\n  File \"m.py\", line 5, in forward\ndef forward(x):\n"
             "    return x @ w\n           ~~~~~ <--- HERE\nRuntimeError: bad shape\n") ==
        "7: RuntimeError: bad shape | forward@m.py:5");
}

TEST_CASE("IPython, Rich, pytest and faulthandler") {
    CHECK(read("gaierror      Traceback (most recent call last)\nCell In[3], line 2\n----> 2 f()\n"
               "~/lib/net.py in f(host)\n      6     try:\n----> 7         g()\ngaierror: no host\n") ==
          "7: gaierror: no host | f@~/lib/net.py:7 <module>@Cell In[3]:2");
    CHECK(read("╭──── Traceback (most recent call last) ────╮\n│ /srv/a.py:1 in <module>  │\n│ ❱ 1 │ f()   │\n│    │\n"
               "│ /srv/lib/lo │\n│ ng.py:2 in f │\n╰────╯\nKeyError: 'x'\n") ==
          "8: KeyError: 'x' | f@/srv/lib/long.py:2 <module>@/srv/a.py:1");
    CHECK(read("____ test_a ____\n    def test_a():\n>       f()\nt.py:3: \n_ _ _ _\n    def f():\n>       g()\n"
               "E       KeyError: 'x'\nb.py:2: KeyError\n") == "8: KeyError: 'x' | f@b.py:2 test_a@t.py:3");
    CHECK(read("Fatal Python error: Segmentation fault\n\nThread 0x01 (most recent call first):\n  File \"a.py\", line "
               "1 in idle\n\n"
               "Current thread 0x02 (most recent call first):\n  File \"b.py\", line 2 in f\n") ==
          "1: Fatal Python error: Segmentation fault | f@b.py:2 | idle@a.py:1");
}

TEST_CASE("c10, in both styles and under a tag that only the first line has") {
    CHECK(read("[rank2]:[E1 ProcessGroupNCCL.cpp:1] CUDA error: misaligned address\n"
               "Exception raised from check at a.cpp:4 (most recent call first):\n"
               "frame #0: c10::f(int) + 0x57 (0x7f1c in /lib/libc10.so)\nframe #1: <unknown function> + 0x9 (0x7f2d in "
               "/lib/libc.so.6)\n")
              .ends_with("misaligned address | c10::f(int)@/lib/libc10.so @/lib/libc.so.6"));
    CHECK(read("RuntimeError: bad\nC++ CapturedTraceback:\n#4 ?? from /lib/libc10.so:7626\n#5 at::mm() from "
               "Linear.cpp:194\n") == "1: RuntimeError: bad | @/lib/libc10.so at::mm()@Linear.cpp:194");
    CHECK(read("RuntimeError: bad\nC++ CapturedTraceback:\n#4 at::mm() from ??:0\n") ==
          "1: RuntimeError: bad | at::mm()@");
}

TEST_CASE("dmlc on Linux, macOS and Windows, and in its newer order") {
    const std::string head = "[10:00:00] src/a.cc:5: Check failed: n > 0\nStack trace:\n";
    CHECK(read(head + "  [bt] (0) /lib/libdgl.so(_ZN3dgl3RunEv+0x3c) [0x7f5d]\n") ==
          "1: Check failed: n > 0 | dgl::Run()@/lib/libdgl.so");
    CHECK(read(head + "  [bt] (0) 1   libxgboost.dylib   0x000000011c44 xgboost::Run() + 48\n") ==
          "1: Check failed: n > 0 | xgboost::Run()@libxgboost.dylib");
    CHECK(read(head + "  [bt] (0) libmxnet.dll(MXRun+0x1f) [0x7ffb]\n  [bt] (1) python37.dll+0x2a\n") ==
          "1: Check failed: n > 0 | MXRun@libmxnet.dll @python37.dll");
    CHECK(read("tvm._ffi.base.TVMError: Traceback (most recent call last):\n  1: TVMFuncCall\n  0: tvm::Run()\n"
               "        at /src/run.cc:9\n  File \"/src/run.cc\", line 9\nTVMError: no target\n") ==
          "6: TVMError: no target | @/src/run.cc:9 tvm::Run()@/src/run.cc:9 TVMFuncCall@");
}

TEST_CASE("terminate, glog, Abseil, TensorFlow and Paddle") {
    CHECK(read("terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc\n") ==
          "2: std::bad_alloc");
    CHECK(read("F0314 16:48:10.220417 9921 net.cpp:3] Unknown layer\n**\\* Check failure stack trace: ***\n"
               "@ 0x2b71 caffe::Net::Init()\n@ (nil) (unknown)\n") == "1: Unknown layer | caffe::Net::Init()@ @");
    CHECK(read("*** SIGSEGV received at time=17 on cpu 3 ***\nPC: @ 0x7f01 (unknown) f()\n    @     0x7f02       3392  "
               "g()\n") == "1: *** SIGSEGV received at time=17 on cpu 3 *** | g()@");
    CHECK(
        read(
            "InvalidArgumentError: Graph execution error:\n\nDetected at node 'a' defined at (most recent call last):\n"
            "    File \"m.py\", line 5, in call\n      g()\nNode: 'a'\nindices[0] = 7 is not in [0, 5)\n") ==
        "7: indices[0] = 7 is not in [0, 5) | call@m.py:5");
    CHECK(read("F0314 16:48:10.220417 9921 status.cc:3] bad status\n*** Begin stack trace "
               "***\n\ttsl::CurrentStackTrace()\n"
               "*** End stack trace ***\n") == "1: bad status | tsl::CurrentStackTrace()@");
    CHECK(read("C++ Traceback (most recent call last):\n------\n0   paddle::Run()\n1   paddle::Alloc()\n------\n"
               "Error Message Summary:\n------\nInvalidArgumentError: bad axis\n") ==
          "8: InvalidArgumentError: bad axis | paddle::Alloc()@ paddle::Run()@");
}

TEST_CASE("a traceback that was cut at the top, with Paddle's older frames") {
    CHECK(read("  File \"exe.py\", line 3, in run\n    go()\npaddle.fluid.core.EnforceNotMet: bad sum\nPaddlePaddle "
               "Call Stacks:\n"
               "0       0x7f78eff19ed2p paddle::Sum() + 482\n") ==
          "3: paddle.fluid.core.EnforceNotMet: bad sum | paddle::Sum()@ | run@exe.py:3");
}

TEST_CASE("debuggers and memory checkers") {
    CHECK(read("Thread 2 \"w\" received signal SIGSEGV, Segmentation fault.\n(gdb) thread apply all bt\n"
               "Thread 3 (Thread 0x7f (LWP 9)):\n#0  0x00007f in poll () from /lib/libc.so.6\n"
               "Thread 2 (Thread 0x7e (LWP 8)):\n#0  0x000055 in sum (t=..., n=3) at a.h:9\n")
              .ends_with("fault. | sum@a.h:9 | poll@/lib/libc.so.6"));
    CHECK(read("==7==ERROR: AddressSanitizer: heap-use-after-free\nREAD of size 4\n    #0 0x56 in f(int) a.h:9\n"
               "    #1 0x57 in _start (/srv/app+0x2380)\nfreed by thread T0 here:\n    #0 0x58 in g b.cpp:2:7\n") ==
          "1: AddressSanitizer: heap-use-after-free | f(int)@a.h:9 _start@/srv/app | g@b.cpp:2");
    CHECK(read("==7== Invalid read of size 4\n==7==    at 0x10916B: f(int) (a.h:9)\n==7==    by 0x48F: ??? (in "
               "/lib/libc.so.6)\n") == "1: Invalid read of size 4 | f(int)@a.h:9 @/lib/libc.so.6");
    CHECK(
        read("========= Invalid __global__ write of size 4 bytes\n=========     at fill(float*)+0x140 in k.cu:7\n"
             "=========     by thread (3,0,0) in block (0,0,0)\n=========         Host Frame: main [0x98] in app\n") ==
        "1: Invalid __global__ write of size 4 bytes | fill(float*)@k.cu:7 main@app");
}

TEST_CASE("Open MPI, Rust, Java, cuDNN's log, kernel assertions and the Linux kernel") {
    CHECK(read("[n1:1587] *** Process received signal ***\n[n1:1587] Signal: Segmentation fault (11)\n"
               "[n1:1587] [ 0] ./app(main+0x166)[0x55b2]\n") == "2: Signal: Segmentation fault (11) | main@./app");
    CHECK(read("thread 'main' panicked at src/main.rs:4:5:\nindex out of bounds\nstack backtrace:\n   0: app::run\n"
               "             at ./src/main.rs:4:5\n") == "2: index out of bounds | app::run@./src/main.rs:4");
    CHECK(read("Exception in thread \"main\" a.EngineException: failed\n\tat a.B.run(B.java:3)\n"
               "Caused by: java.lang.OutOfMemoryError: Java heap space\n\tat a.C.grow(C.java:8)\n") ==
          "3: java.lang.OutOfMemoryError: Java heap space | a.C.grow@C.java:8 | a.B.run@B.java:3");
    CHECK(read("I! CuDNN (v8907) function cudnnGetErrorString() called:\ni!     status: type=int; "
               "val=CUDNN_STATUS_BAD_PARAM (3);\n"
               "E! CuDNN (v8907) function cudnnCreate() called:\ne!         Error: CUDNN_STATUS_NOT_INITIALIZED; "
               "Reason: x\n") == "4: Error: CUDNN_STATUS_NOT_INITIALIZED; Reason: x | cudnnCreate@libcudnn");
    CHECK(read("Loss.cu:9: nll: block: [0,0,0], thread: [3,0,0] Assertion `t < n_classes` failed.\n")
              .ends_with("| nll@Loss.cu:9"));
    CHECK(read("[ 5288.832440] NVRM: Xid (PCI:0000:04:00): 119, Timeout\n[ 5288.832470] Call Trace:\n"
               "[ 5288.832471]  ? guess+0x1/0x2\n[ 5288.832472]  _nv011+0xe/0x14 [nvidia]\n")
              .ends_with("Timeout | _nv011@nvidia"));
}

TEST_CASE("an unknown program's fatal message is still found, and its ordinary lines are left alone") {
    CHECK(read("usage: fit [-h]\nfit: error: unrecognized arguments: --lr\n") ==
          "2: fit: error: unrecognized arguments: --lr");
    CHECK(read("reading the mesh\n[ERROR] cell 7 has no volume\n") == "2: cell 7 has no volume");
    CHECK(read("[ERROR] cell 7 has no volume\nstep 1 done\n") == "no failure");
    CHECK(read("mean_absolute_error: 0.3\nErrors = 0\nFailed: 0/12\nerror rate 3%\n") == "no failure");
}
