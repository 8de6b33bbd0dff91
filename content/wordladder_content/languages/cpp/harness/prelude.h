// The usual includes, and the loop over the cases. docs/content.md describes the two files.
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

using Texts = vector<string_view>;
using Clock = chrono::steady_clock;

// The items of a JSON array, which has no spaces outside its strings.
inline Texts items_of(string_view array) {
    Texts items;
    const char *start = array.data() + 1, *end = array.data() + array.size();
    int depth = 0;
    for (const char* at = start; at < end; at++) {
        if (*at == '"') {
            for (at++; *at != '"'; at++) at += *at == '\\';
        } else if (*at == '[') {
            depth++;
        } else if (*at == ']' ? depth-- == 0 : *at == ',' && depth == 0) {
            if (at > start) items.emplace_back(start, at - start);
            start = at + 1;
        }
    }
    return items;
}

// Only control codes are escaped by number, and the rest is UTF-8.
inline string unquoted(string_view text) {
    string plain;
    for (size_t i = 1; i + 1 < text.size(); i++) {
        if (text[i] != '\\') plain += text[i];
        else if (text[++i] == 'u') plain += char(stoi(string(text.substr(i + 1, 4)), nullptr, 16)), i += 4;
        else plain += "\b\f\n\r\t\"\\"[string_view("bfnrt\"\\").find(text[i])];
    }
    return plain;
}

inline string in_json(string_view text) {
    string safe = "\"";
    for (unsigned char c : text) {
        char escape[8];
        if (c < ' ' || c == '"' || c == '\\') snprintf(escape, sizeof escape, "\\u%04x", c), safe += escape;
        else safe += c;
    }
    return safe + '"';
}

template <class Node>
auto links_of(Node* node) {
    if constexpr (requires { node->left; }) return array{&node->left, &node->right};
    else return array{&node->next};
}

inline vector<pair<long long, void*>> made;  // The nodes of the current case, by value.

template <class T>
void parse(string_view text, T& value) {
    if constexpr (is_same_v<T, bool>) value = text == "true";
    else if constexpr (is_same_v<T, char>) value = unquoted(text)[0];
    else if constexpr (is_same_v<T, string>) value = unquoted(text);
    else if constexpr (is_integral_v<T>) value = strtoll(text.data(), nullptr, 10);
    else if constexpr (is_floating_point_v<T>) value = strtod(text.data(), nullptr);
    else if constexpr (!is_pointer_v<T>) {
        for (string_view part : items_of(text)) {
            typename T::value_type item{};
            parse(part, item);
            value.push_back(std::move(item));
        }
    } else if (text[0] != '[') {
        for (auto [number, node] : made) if (number == atoll(text.data())) value = T(node);
    } else {
        queue<T*> places({&value});
        for (string_view part : items_of(text)) {
            if (T& node = *places.front(); places.pop(), part != "null") {
                made.emplace_back(atoll(part.data()), node = new remove_pointer_t<T>(atoi(part.data())));
                for (T* link : links_of(node)) places.push(link);
            }
        }
    }
}

template <class T>
string written(const T& value) {
    string items;
    if constexpr (is_same_v<T, bool>) return value ? "true" : "false";
    else if constexpr (is_same_v<T, char>) return in_json({&value, 1});
    else if constexpr (is_convertible_v<T, string_view>) return in_json(value);
    else if constexpr (is_integral_v<T>) return to_string(value);
    else if constexpr (is_floating_point_v<T>) {
        char text[40];
        return snprintf(text, sizeof text, "%.17g", double(value)), text;
    } else if constexpr (is_pointer_v<T>) {
        vector<T> order{value};
        unordered_set<T> seen;
        for (size_t i = 0; i < order.size(); i++) {
            if (T node = order[i]) for (T* link : links_of(node)) order.push_back(*link), seen.insert(node);
            // Trees may share a subtree, but not this often.
            if (order.size() > 20 * seen.size() + 1) return R"({"cycle":true})";
        }
        while (!order.empty() && !order.back()) order.pop_back();
        for (T node : order) items += (items.empty() ? "" : ",") + (node ? written(node->val) : "null");
        return "[" + items + "]";
    } else {
        for (const typename T::value_type& item : value) items += (items.empty() ? "" : ",") + written(item);
        return "[" + items + "]";
    }
}

struct Ignored {
    template <class T>
    Ignored(const T&) {}
};

// The arguments of one call. They are kept here, so that they can be passed by reference.
struct Case {
    Texts fields;
    int result = -1;  // The argument that holds the answer, if one does.
    vector<shared_ptr<void>> arguments;
    function<string()> result_text;
    Clock::time_point started = Clock::now(), ended;

    template <class Value>
    Value& read(int index) {
        if (size_t(index) < arguments_read) return *static_pointer_cast<Value>(arguments[index]);
        auto value = make_shared<Value>();
        parse(fields[index], *value);
        arguments.push_back(value);
        if (index == result) result_text = [value] { return written(*value); };
        started = Clock::now();
        return *value;
    }

    // A call may read its arguments in any order, but a tree must be built before its node is found.
    size_t arguments_read = 0;
    void keep(initializer_list<Ignored> read_in_order) { arguments_read = read_in_order.size(); }

    template <class Call>
    string answer(Call call) {
        if constexpr (is_void_v<decltype(call())>) {
            call(), ended = Clock::now();
            return result_text ? result_text() : "null";
        } else {
            auto value = call();
            ended = Clock::now();
            return result_text ? result_text() : written(value);
        }
    }
};

// `make` builds the object from the first call's arguments, and `ask` answers each later call.
template <class Make, class Ask>
string make_calls(Case& whole, Make make, Ask ask) {
    Texts names = items_of(whole.fields[0]), calls = items_of(whole.fields[1]);
    Case first{items_of(calls[0])};
    auto object = make(first);
    string answers = "[null";
    for (size_t i = 1; i < calls.size(); i++) {
        Case input{items_of(calls[i])};
        answers += "," + ask(*object, names[i].substr(1, names[i].size() - 2), input);
    }
    whole.ended = Clock::now();
    return answers + "]";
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
    ifstream cases("cases.txt", ios::binary);
    ofstream results("results.txt", ios::app | ios::binary);
    for (string line; getline(cases, line); made.clear()) {
        Case input{items_of(line)};
        fputs("\x1e", stderr);
        string answer = solve(input);
        results << chrono::nanoseconds(input.ended - input.started).count() << ' ' << answer << endl;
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
