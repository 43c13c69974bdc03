#pragma once

#include <format>
#include <string>

namespace culprit::test {

/// A job whose ranks all work at 10:00. Then `culprit` runs out of memory, and at 10:10 the others time out.
/// A culprit that is `silent` prints nothing more after its work.
inline std::string distributedLog(int ranks, int culprit, bool silent = false) {
    std::string log;
    for (int rank = 0; rank < ranks; ++rank)
        log += std::format("[rank{}]: 2025-03-03 10:00:{:02},000 INFO step 7 loss 0.5\n", rank, rank % 60);
    const auto trace = [&](int rank, std::string_view file, std::string_view function) {
        log += std::format("[rank{0}]: Traceback (most recent call last):\n"
                           "[rank{0}]:   File \"/srv/train.py\", line 40, in main\n"
                           "[rank{0}]:   File \"/env/lib/python3.11/site-packages/torch/a.py\", line 5, in wrapper\n"
                           "[rank{0}]:   File \"/env/lib/python3.11/site-packages/torch/b.py\", line 6, in dispatch\n"
                           "[rank{0}]:   File \"{1}\", line 12, in {2}\n",
                           rank, file, function);
    };
    if (!silent) {
        trace(culprit, "/srv/model.py", "forward");
        log +=
            std::format("[rank{}]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB\n", culprit);
    }
    for (int rank = 0; rank < ranks; ++rank) {
        if (rank == culprit)
            continue;
        log += std::format("[rank{}]: 2025-03-03 10:10:{:02},000 INFO waiting\n", rank, rank % 60);
        trace(rank, "/srv/sync.py", "barrier");
        log += std::format("[rank{}]: RuntimeError: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, "
                           "OpType=ALLREDUCE) ran for {} milliseconds before timing out.\n",
                           rank, 600'000 + rank);
    }
    return log;
}

} // namespace culprit::test
