#pragma once

// conda-forge's libarchive brings liblzma without its headers. In their place stands the part of the interface that
// is used, which has been the same in every liblzma.so.5.
#if __has_include(<lzma.h>)
#include <lzma.h>
#else
#include <cstddef>
#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming, performance-enum-size): the library's names and types
extern "C" {

enum lzma_ret : unsigned { LZMA_OK = 0, LZMA_STREAM_END = 1, LZMA_MEM_ERROR = 5, LZMA_BUF_ERROR = 10 };
enum lzma_action : unsigned { LZMA_RUN = 0, LZMA_FINISH = 3 };
inline constexpr std::uint32_t LZMA_CONCATENATED = 0x08;

struct lzma_stream {
    const std::uint8_t* next_in;
    std::size_t avail_in;
    std::uint64_t total_in;
    std::uint8_t* next_out;
    std::size_t avail_out;
    std::uint64_t total_out;
    std::uint64_t reserved[11];
};
static_assert(sizeof(lzma_stream) == 136, "on this platform, install liblzma's headers");

lzma_ret lzma_stream_decoder(lzma_stream* stream, std::uint64_t memoryLimit, std::uint32_t flags) noexcept;
lzma_ret lzma_code(lzma_stream* stream, lzma_action action) noexcept;
void lzma_end(lzma_stream* stream) noexcept;
}
// NOLINTEND(readability-identifier-naming, performance-enum-size)
#endif
