// Calls the engine, and prints a backtrace as glibc does when that crashes.
#include <array>
#include <csignal>
#include <cstdio>
#include <execinfo.h>
#include <unistd.h>

extern "C" int runEngine(const volatile int* cell, int aborts);

static void onSignal(int number) {
    std::array<void*, 32> addresses{};
    std::fprintf(stderr, "Caught signal %d, backtrace:\n", number);
    backtrace_symbols_fd(addresses.data(), backtrace(addresses.data(), addresses.size()), STDERR_FILENO);
    _exit(1);
}

int main(int argc, char**) {
#ifndef __SANITIZE_ADDRESS__
    std::signal(SIGSEGV, onSignal);
#endif
    std::signal(SIGABRT, onSignal);
    const int result = runEngine(nullptr, argc - 1); // main
    return result + 1;
}
