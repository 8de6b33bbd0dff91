// The usual includes, and the loop over the cases. docs/judge.md describes the two files.
// libc++ checks an empty front() only when asked, and how to ask changed with its versions 15 and 18.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#if defined(__clang_major__) && __clang_major__ < 15 && !defined(__APPLE__)
#define _LIBCPP_DEBUG 0
#elif defined(__clang_major__) && __clang_major__ < 17
#define _LIBCPP_ENABLE_ASSERTIONS 1
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <chrono>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#ifdef __GLIBC__
#include <execinfo.h>
extern "C" char __executable_start;
#endif

#ifdef JUDGE_SANITIZED
#include <pthread.h>
#endif

using namespace std;

namespace judge {

// The JSON of a case has no spaces and no escapes.
inline void parse(istream& in, int& number) { in >> number; }
inline void parse(istream& in, string& text) { getline(in.ignore(), text, '"'); }
inline void parse(istream& in, char& character) { in.ignore().get(character).ignore(); }

template <class Item>
void parse(istream& in, vector<Item>& items) {
    while (in.get() != ']' && in.peek() != ']') parse(in, items.emplace_back());
    if (items.empty()) in.ignore();
}

struct Case {
    vector<string> fields;
    vector<shared_ptr<void>> arguments;  // Kept here, so that they can be passed by reference.

    template <class Value>
    Value& read(int index) {
        auto value = make_shared<Value>();
        istringstream text(fields[index]);
        parse(text, *value);
        arguments.push_back(value);
        return *value;
    }
};

inline void write(ostream& out, long long number) { out << number; }
inline void write(ostream& out, const string& text) { out << quoted(text); }

template <class Item>
void write(ostream& out, const vector<Item>& items) {
    out << '[';
    for (size_t i = 0; i < items.size(); i++) write(out << (i ? "," : ""), items[i]);
    out << ']';
}

// Prints the learner's lines on the stack, where binutils can name them, then dies as it would have.
inline void explain_crash(int number) {
#ifdef __GLIBC__
    static void* frames[24];
    static char command[1024] = "addr2line -i -e solution";
    for (int i = 1, count = backtrace(frames, 24); i < count; i++) {
        uintptr_t address = uintptr_t(frames[i]) - (i > 2);  // A return address is past its call.
#ifdef __PIE__
        address -= uintptr_t(&__executable_start);
#endif
        snprintf(command + strlen(command), 20, " %lx", (unsigned long)address);
    }
    strcat(command, " 2>/dev/null | grep -o 'solution.cpp:[1-9][0-9]*' | uniq | sed 's/^/  at /'");
    fputs("\n", stderr);
    if (system(command)) {}
#endif
    signal(number, SIG_DFL);
    raise(number);
}

inline void watch_for_crashes() {
#ifdef _WIN32
    // One of its C libraries would make an abort look like exit(3).
    signal(SIGABRT, [](int) { _Exit(0xC0000409); });
#else
    static char spare_stack[1 << 18];  // The real one may be what overflowed.
    stack_t stack{};
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = explain_crash;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGTRAP}) sigaction(number, &action, nullptr);
#endif
}

template <class Function>
int run_cases(Function solve) {
    setvbuf(stdout, nullptr, _IONBF, 0);
    cout << unitbuf;
    ifstream cases("cases.txt");
    ofstream results("results.txt", ios::app);
    for (string line; getline(cases, line);) {
        Case input;
        istringstream fields(line);
        for (string field; getline(fields, field, '\t');) input.fields.push_back(field);
        fputs("\x1e", stderr);
        auto started = chrono::steady_clock::now();
        auto answer = solve(input);
        results << chrono::nanoseconds(chrono::steady_clock::now() - started).count() << ' ';
        write(results, answer);
        results << endl;
    }
    return 0;
}

template <class Function>
int run(Function solve) {
#ifdef JUDGE_SANITIZED
    // The sanitizer reports crashes itself. Its frames are too large for the main thread's stack.
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, 256 << 20);
    auto start = [](void* function) -> void* { return run_cases(*static_cast<Function*>(function)), nullptr; };
    pthread_t thread;
    return pthread_create(&thread, &settings, start, &solve) || pthread_join(thread, nullptr);
#else
    watch_for_crashes();
    return run_cases(solve);
#endif
}

}  // namespace judge

#include "trace.h"
