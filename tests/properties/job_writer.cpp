#include "tests/properties/job_writer.h"

#include <algorithm>
#include <format>

namespace culprit::test {

std::string JobWriter::stamp() {
    m_millisecond += m_random() % 20;
    const unsigned second = m_millisecond / 1000;
    return std::format("2025-03-03 {:02}:{:02}:{:02},{:03}", second / 3600, second / 60 % 60, second % 60,
                       m_millisecond % 1000);
}

std::string JobWriter::address() {
    return std::format("0x7f{:08x}{:02x}", m_random(), m_random() % 256);
}

void JobWriter::print(int rank, const std::string& line) {
    m_text += std::format("[rank{}]: {}\n", rank, line);
}

void JobWriter::progress(int steps, int handledEvery) {
    for (int step = 0; step < steps; ++step) {
        for (int rank = 0; rank < m_ranks; ++rank) {
            if (handledEvery > 0 && ++m_lines % handledEvery == 0) {
                print(rank, stamp() + " WARNING data: retrying a shard");
                print(rank, "Traceback (most recent call last):");
                print(rank, std::format(R"(  File "/srv/data.py", line {}, in fetch)", m_lines % 7));
                print(rank, "TimeoutError: the store did not answer");
            }
            print(rank, std::format("{} INFO train: step {} loss 2.{:03}, with words to make the line as long as most",
                                    stamp(), step, step % 997));
        }
    }
}

std::vector<std::string> JobWriter::linesOfCrash(int kind) {
    const unsigned pid = 300 + m_random() % 4'000'000;
    const std::string clock = stamp().substr(11, 8);
    switch (kind) {
    case 0:
        return {"Traceback (most recent call last):", R"(  File "/srv/train.py", line 40, in <module>)", "    main()",
                std::format("torch.OutOfMemoryError: CUDA out of memory. Process {} has 79.00 GiB in use.", pid)};
    case 1:
        return {"Traceback (most recent call last):", R"(  File "/srv/train.py", line 41, in <module>)", "    main()",
                std::format("TypeError: cannot pickle <Loader object at {}>", address())};
    case 2:
        return {"terminate called after throwing an instance of 'c10::Error'",
                "  what():  CUDA error: an illegal memory access was encountered",
                "Exception raised from check at ../c10/cuda/CUDAException.cpp:44 (most recent call first):",
                std::format("frame #0: c10::Error::Error(std::string) + 0x57 ({} in /lib/libc10.so)", address()),
                std::format("frame #1: at::native::copy(at::Tensor&) + 0x1f ({} in /lib/libtorch.so)", address())};
    case 3:
        return {std::format("[{}] src/storage.h:84: cudaMalloc failed: out of memory", clock),
                "Stack trace returned 2 entries:",
                std::format("[bt] (0) /lib/libmxnet.so(_ZN4dmlc15LogMessageFatalD1Ev+0x3c) [{}]", address()),
                std::format("[bt] (1) /lib/libmxnet.so(+0x1433443) [{}]", address())};
    case 4:
        return {
            std::format("F0303 {}.123456 {} conv.cu:12] Check failed: error == cudaSuccess (700 vs. 0)", clock, pid),
            "*** Check failure stack trace: ***", std::format("    @     {}  caffe::Net::Forward()", address())};
    default:
        return {std::format("=={}==ERROR: AddressSanitizer: heap-use-after-free on address {}", pid, address()),
                std::format("    #0 {} in Pool::get() /srv/pool.cpp:12:3", address()),
                std::format("    #1 {} in main /srv/main.cpp:4:1", address()), std::format("=={}==ABORTING", pid)};
    }
}

void JobWriter::crash(int kind, int rank) {
    for (const std::string& line : linesOfCrash(kind))
        print(rank, line);
}

void JobWriter::storm(int waves) {
    for (int wave = 0; wave < waves; ++wave) {
        std::vector<std::vector<std::string>> lines(m_ranks);
        std::vector<int> turns;
        for (int rank = 0; rank < m_ranks; ++rank) {
            const int kind = static_cast<int>(m_random() % kindsOfCrash);
            lines[rank] = linesOfCrash(kind);
            if (kind == 0) {
                lines[rank].insert(lines[rank].begin(), stamp() + " ERROR train: step failed");
                lines[rank].insert(lines[rank].end(),
                                   {"", "The above exception was the direct cause of the following exception:", ""});
                std::ranges::copy(linesOfCrash(1), std::back_inserter(lines[rank]));
            }
            std::ranges::reverse(lines[rank]);
            turns.insert(turns.end(), lines[rank].size(), rank);
        }
        std::ranges::shuffle(turns, m_random);
        for (const int rank : turns) {
            print(rank, lines[rank].back());
            lines[rank].pop_back();
        }
    }
}

void JobWriter::timeouts(int culprit) {
    for (int line = 0; line < 3; ++line) {
        for (int rank = 0; rank < m_ranks; ++rank) {
            if (rank == culprit)
                continue;
            print(rank, line == 0
                            ? std::format("[E0303 {}.000000000 ProcessGroupNCCL.cpp:629] [Rank {}] Watchdog caught "
                                          "collective operation timeout: WorkNCCL(SeqNum={}) ran for 600001 ms",
                                          stamp().substr(11, 8), rank, m_random() % 1000)
                            : std::format("frame #{}: c10d::watch{}() + 0x96 ({} in /lib/libtorch_cuda.so)", line - 1,
                                          line, address()));
        }
    }
}

} // namespace culprit::test
