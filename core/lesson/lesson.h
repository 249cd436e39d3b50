// Everything a lesson is, as one value. Only `update` and `configure` change it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "modes.h"
#include "problem.h"
#include "reader.h"
#include "trace.h"

namespace coinline {

enum class Theme : std::uint8_t { Auto, Light, Dark };
inline constexpr std::array<std::string_view, 3> themeNames{"auto", "light", "dark"};

enum class Language : std::uint8_t { Python, Cpp, Java, CSharp, JavaScript };
inline constexpr auto languageNames =
    std::to_array<std::string_view>({"python", "cpp", "java", "csharp", "javascript"});

/// The language of the words, as opposed to that of the code.
enum class Tongue : std::uint8_t { English, Chinese };
inline constexpr std::array<std::string_view, 2> tongueNames{"en", "zh"};

/// Which tab is open beside the picture.
enum class Panel : std::uint8_t { Steps, Code, Cost };

/// The parts of the screen that the `panels` option chooses among.
enum class Part : std::uint8_t { Input, Methods, Table, Steps, Code, Transport };
inline constexpr auto partNames =
    std::to_array<std::string_view>({"input", "methods", "table", "step", "code", "transport"});

struct Parts {
  unsigned bits = (1U << partNames.size()) - 1;

  static unsigned bitOf(Part part) { return 1U << static_cast<unsigned>(part); }
  bool has(Part part) const { return (bits & bitOf(part)) != 0; }
  bool operator==(const Parts&) const = default;
};

/// What became of the last press of Copy.
enum class Copy : std::uint8_t { NotAsked, Copied, Selected };

/// More would make the text field crawl.
inline constexpr std::size_t longestTextShown = 50'000;
inline constexpr std::size_t mostRandomCoins = 1'000'000;

struct RandomRow {
  std::size_t count = 0;
  std::uint32_t seed = 0;

  bool operator==(const RandomRow&) const = default;
};

struct Playback {
  bool playing = false;
  int speedPercent = 100;
  bool isCloseUp = false;    ///< Whether a map shows its numbers, and so plays cell by cell.
  double elapsed = 0;        ///< Seconds since this step began.
  double motionSeconds = 0;  ///< How long this step's motion lasts. A jump has none.
};

/// An option as a link or an attribute gives it. No value means that it was removed.
struct Setting {
  std::string name;
  std::optional<std::string> value{};

  bool operator==(const Setting&) const = default;
};

struct Lesson {
  std::string text;                    ///< As typed, whether or not it could be read.
  std::shared_ptr<const Trace> trace;  ///< Of the last row that could be. Never null.
  bool hidesText = false;  ///< When longer than longestTextShown, unless it is being edited.
  Reading reading{};
  std::optional<RandomRow> drawn{};
  std::optional<std::size_t> example{};

  Run run{};  ///< As chosen. The trace's is the one in force.
  Mode mode = Mode::Watch;
  Quiz quiz{};
  Match match{};
  Draft draft{};
  std::string cellText{};  ///< Where to go on the map, as typed.

  Step step = 0;
  std::optional<Step> inspected{};  ///< An earlier step whose work the student points at.
  Playback playback{};
  Theme theme = Theme::Auto;
  Language language = Language::Python;
  std::optional<Tongue> chosenTongue{};
  Tongue pageTongue = Tongue::English;
  Panel panel = Panel::Steps;
  Copy copy = Copy::NotAsked;
  Parts parts{};
  bool presenting = false;

  std::optional<Problem> textProblem{};
  std::vector<Problem> optionProblems{};
  std::vector<Setting> settings{};  ///< The last good value of each option given.

  Tongue tongue() const { return chosenTongue.value_or(pageTongue); }
  bool atEnd() const { return step == trace->lastStep(); }
};

/// The walkthrough, paused at step 0.
Lesson defaultLesson();

/// Keeps the text in any case, and the old row unless the new one can be read.
void loadText(Lesson& lesson, std::string text, Input input = Input::Auto);

/// Precondition: the count is from 1 to mostRandomCoins.
void loadRandom(Lesson& lesson, RandomRow row);

/// Runs the same row another way. A mistake brings its own method.
void loadRun(Lesson& lesson, Run run);

void enterMode(Lesson& lesson, Mode mode);

/// The chosen run, or what the mode puts in its place.
Run runInForce(const Lesson& lesson);

/// Makes the trace that of the run in force.
void rerun(Lesson& lesson);

/// Goes to the step with a new quiz and a new game.
void startAt(Lesson& lesson, Step step);

}  // namespace coinline
