#pragma once

#if __has_include(<nccl.h>)
#include <nccl.h>
#else
// The header comes only with the whole library. These have not changed since NCCL 2.3.
#include <cstddef>
#include <driver_types.h>

extern "C" {
enum ncclResult_t : int { ncclSuccess };
enum ncclDataType_t : int { ncclUint32 = 3 };
enum ncclRedOp_t : int { ncclSum };
using ncclComm_t = struct ncclComm*;

ncclResult_t ncclGetVersion(int*);
const char* ncclGetErrorString(ncclResult_t);
ncclResult_t ncclCommInitAll(ncclComm_t*, int, const int*);
ncclResult_t ncclGroupStart();
ncclResult_t ncclGroupEnd();
ncclResult_t ncclAllReduce(const void*, void*, std::size_t, ncclDataType_t, ncclRedOp_t, ncclComm_t, cudaStream_t);
}
#endif
