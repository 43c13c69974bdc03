// A library with two faults. The tests find the lines that they expect by the words in the comments.
#include <cstdlib>

namespace engine {

[[gnu::always_inline]] inline int load(const volatile int* cell) {
    return *cell; // load
}

[[gnu::always_inline]] inline int twice(const volatile int* cell) {
    return 2 * load(cell); // twice
}

[[gnu::noinline]] static int reduce(const volatile int* cell) {
    return twice(cell) + 1; // reduce
}

[[gnu::noinline]] static int refuse(const volatile int* cell) {
    if (cell == nullptr)
        std::abort(); // refuse
    return *cell;
}

} // namespace engine

extern "C" int runEngine(const volatile int* cell, int aborts) {
    volatile int result = 0;
    if (aborts != 0)
        result = engine::refuse(cell); // aborting
    else
        result = engine::reduce(cell); // reducing
    return result;
}
