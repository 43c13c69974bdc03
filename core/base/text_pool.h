#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace culprit {

/// Keeps many small texts in a few pages, which is cheaper to fill and to free than a string for each. A text never
/// moves, and lasts as long as the pool or any copy of it.
class TextPool {
public:
    TextPool() = default;
    TextPool(const TextPool& other) : m_pages(other.m_pages) {}
    TextPool& operator=(const TextPool& other);
    ~TextPool() = default;

    char* allocate(std::size_t size) {
        if (size > m_room)
            addPage(size);
        m_room -= size;
        return std::exchange(m_free, m_free + size);
    }
    std::string_view keep(std::string_view text) {
        char* copy = allocate(text.size());
        return {copy, text.copy(copy, text.size())};
    }

private:
    void addPage(std::size_t least);

    std::vector<std::shared_ptr<char[]>> m_pages;
    char* m_free = nullptr;
    std::size_t m_room = 0;
};

} // namespace culprit
