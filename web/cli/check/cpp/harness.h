// Calls a student's C++ on request. compiled-runner.ts describes the requests and the replies.
// It comes before the program, out of reach of its macros, and includes what judges include.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#if __cplusplus >= 201703L
#include <optional>
#endif
#if __cplusplus >= 202002L
#include <span>
#endif

namespace coin_line {

using Words = std::vector<std::string>;
using Function = std::string (*)(const Words&);

inline void reply(const char* kind, double milliseconds, const char* text) {
  dprintf(STDOUT_FILENO, "\036coin-line %s 0 %f %s\n", kind, milliseconds, text);
}

// Arguments and results.

template <class List>
List listOf(const std::string& word) {
  List list;
  std::istringstream items(word.substr(1));
  for (std::string item; std::getline(items, item, ',');) list.push_back(std::stoll(item));
  return list;
}

template <class Number>
Number numberOf(const std::string& word) {
  return std::stoll(word.substr(1));
}

/// A `char` holds a byte, so letters beyond ASCII get one unused byte each.
inline std::string textOf(const std::string& word) {
  std::string text;
  std::vector<long long> wide;
  for (const long long letter : listOf<std::vector<long long>>(word)) {
    const auto place = std::find(wide.begin(), wide.end(), letter) - wide.begin();
    if (letter > 127 && place == static_cast<long>(wide.size())) wide.push_back(letter);
    text += static_cast<char>(letter > 127 ? 128 + place : letter);
  }
  return text;
}

template <class Value>
auto show(const Value& value, int) -> decltype(std::cout << value, std::string()) {
  std::ostringstream text;
  text << std::boolalpha << std::setprecision(18) << value;
  return text.str();
}

template <class Value>
std::string show(const Value&, long) {
  return "{...}";
}

template <class Call>
auto resultOf(Call call, int) -> decltype(show(call(), 0)) {
  return show(call(), 0);
}

template <class Call>
std::string resultOf(Call call, long) {
  call();
  return "";
}

/// On the heap, since its members may be large tables.
template <class Class>
std::unique_ptr<Class> create() {
  return std::unique_ptr<Class>(new Class());
}

// Crashes. The reply ends with the addresses of the calls, which are later turned into a line.

static char crashText[2048];
static std::uintptr_t stackStart;

inline void replyWithCrash(const char* kind, const char* cause) {
  snprintf(crashText, sizeof crashText, "%.300s @", cause);
  std::replace(crashText, crashText + sizeof crashText, '\n', ' ');
  _Unwind_Backtrace(
      [](_Unwind_Context* context, void*) {
        int isExact = 0;
        const unsigned long address = _Unwind_GetIPInfo(context, &isExact);
        const std::size_t length = strlen(crashText);
        // A return address is that of the instruction after the call.
        snprintf(crashText + length, 20, " %lx", address - !isExact);
        return length + 40 < sizeof crashText ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      nullptr);
  reply(kind, 0, crashText);
  _exit(1);
}

inline void onSignal(int number, siginfo_t* details, void*) {
  const std::uintptr_t depth = stackStart - reinterpret_cast<std::uintptr_t>(details->si_addr);
  const bool isInStack = number == SIGSEGV && depth > (1 << 22) && depth < (1 << 29);
  // The standard library's checks end in one of these.
  const bool isCheck = number == SIGABRT || number == SIGTRAP;
  replyWithCrash(
      isInStack ? "tooDeep" : "raised",
      isCheck ? "Aborted, as by an index out of range or a failed assert" : strsignal(number));
}

inline void onUncaughtException() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc& error) {
    replyWithCrash("outOfMemory", error.what());
  } catch (const std::exception& error) {
    replyWithCrash("raised", error.what());
  } catch (...) {
  }
  replyWithCrash("raised", "Uncaught exception");
}

inline bool watchForCrashes() {
  static char signalStack[1 << 18];
  stack_t stack{};
  stack.ss_sp = signalStack;
  stack.ss_size = sizeof signalStack;
  sigaltstack(&stack, nullptr);
  stackStart = reinterpret_cast<std::uintptr_t>(&stack);
  struct sigaction action{};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
    sigaction(number, &action, nullptr);
  std::set_terminate(onUncaughtException);
  return true;
}

static const bool isWatching = watchForCrashes();

// Requests.

/// Moves them out of the program's reach.
inline FILE* takeRequests() {
  FILE* requests = fdopen(dup(STDIN_FILENO), "r");
  if (!freopen("/dev/null", "r", stdin)) _exit(1);
  reply("ready", 0, "");
  return requests;
}

/// Gives the target. The process ends with the last request.
inline std::string readRequest(FILE* requests, Words& arguments) {
  static char* request = nullptr;
  static std::size_t size = 0;
  if (getline(&request, &size, requests) <= 0) _exit(0);
  std::istringstream line(request);
  std::string target, startsFresh;
  line >> target >> startsFresh;
  arguments.clear();
  for (std::string word; line >> word;) arguments.push_back(word);
  return target;
}

inline double millisecondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// Forks for each input, which is far quicker than a new process. Only the forks return, and go on
/// to make the program's globals and run its main.
inline bool serveWhole() {
  if (!getenv("COIN_LINE_WHOLE")) return false;
  FILE* requests = takeRequests();
  for (Words arguments;;) {
    readRequest(requests, arguments);
    unlink("input");  // Some file systems wait for the disk when a file is overwritten.
    FILE* input = fopen("input", "w");
    if (!input || fputs(textOf(arguments[0]).c_str(), input) < 0 || fclose(input) != 0) _exit(1);
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) return freopen("input", "r", stdin) != nullptr;
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    if (status != 0) _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    reply("returned", millisecondsSince(start), "");
  }
}

static const bool isWhole = serveWhole();

/// Runs once the program's globals are made, and in place of its main.
inline bool serve(std::map<std::string, Function> functions) {
  if (isWhole) return false;
  FILE* requests = takeRequests();
  for (Words arguments;;) {
    const Function function = functions.at(readRequest(requests, arguments));
    const auto start = std::chrono::steady_clock::now();
    std::string text = function(arguments);
    const double milliseconds = millisecondsSince(start);
    std::replace(text.begin(), text.end(), '\n', ' ');
    std::cout.flush();
    fflush(stdout);
    reply("returned", milliseconds, text.c_str());
  }
}

}  // namespace coin_line

// Contest programs read a file of their author's when they are not at a judge's.
#define freopen(name, mode, stream) (stream)
