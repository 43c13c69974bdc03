#include "core/base/text_pool.h"

#include <algorithm>

namespace culprit {

TextPool& TextPool::operator=(const TextPool& other) {
    if (this != &other) {
        m_pages = other.m_pages;
        m_free = nullptr;
        m_room = 0;
    }
    return *this;
}

/// Pages grow, since most pools stay small.
void TextPool::addPage(std::size_t least) {
    m_room = std::max(least, std::size_t{4096} << std::min<std::size_t>(m_pages.size(), 4));
    m_free = m_pages.emplace_back(std::make_shared_for_overwrite<char[]>(m_room)).get();
}

} // namespace culprit
