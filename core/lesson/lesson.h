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
inline constexpr std::array<std::string_view, 3> tabNames{"step", "code", "cost"};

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

/// All that the student has typed and earned, as text. saved_lesson.h makes and opens one.
using SavedLesson = std::shared_ptr<const std::vector<Setting>>;

struct UndoHistory {
  std::vector<SavedLesson> undo{};
  std::vector<SavedLesson> redo{};
  bool isTyping = false;  ///< A run of keystrokes in the row's field is undone as one.
  int changes = 0;        ///< Each is an entry in the full page's history.
  SavedLesson beforeChange{};
};

struct Lesson {
  std::string text;                    ///< As typed, whether or not it could be read.
  std::shared_ptr<const Trace> trace;  ///< Of the last row that could be. Never null.
  bool hidesText = false;  ///< When longer than longestTextShown, unless it is being edited.
  Input input = Input::Auto;
  Reading reading{};
  std::shared_ptr<const std::vector<ReadRow>> games{};  ///< Where the text holds several.
  std::optional<std::size_t> game{};
  std::optional<RandomRow> drawn{};
  std::optional<std::size_t> example{};

  Run run{};  ///< As chosen. The trace's is the one in force.
  Mode mode = Mode::Watch;
  int quizzesFinished = 0;  ///< By the student, and not by opening a link.
  Quiz quiz{};
  std::vector<SavedQuiz> savedQuizzes{};  ///< Of this row.
  Match match{};
  Draft draft{};
  std::string cellText{};         ///< Where to go on the map, as typed.
  std::optional<Step> mapStep{};  ///< Where the student left this row's map.

  UndoHistory history{};
  // Where "No mistake" returns to. The student's own change of row leaves only the method.
  SavedLesson beforeMistake{};
  const Method* methodBeforeMistake = nullptr;
  bool isOnTriedRow = false;  ///< "Try" put it in the place of the student's own.

  Step step = 0;
  std::optional<Step> inspected{};  ///< An earlier step whose work the student points at.
  std::optional<Step> pinned{};     ///< What stays inspected when the pointer leaves.
  Playback playback{};
  Theme theme = Theme::Auto;
  Language language = Language::Python;
  std::optional<Tongue> chosenTongue{};
  Tongue pageTongue = Tongue::English;
  Panel panel = Panel::Steps;
  Copy copy = Copy::NotAsked;
  Parts parts{};
  bool presenting = false;
  bool fillsWindow = false;  ///< No deck or host page is around it.

  bool coinsOutrankRandom = false;  ///< Of the two options, `coins` was set later.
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

/// One of the text's several games. Any other index is ignored.
void loadGame(Lesson& lesson, std::size_t index);

/// Precondition: the count is from 1 to mostRandomCoins.
void loadRandom(Lesson& lesson, RandomRow row);

/// Runs the same row another way. A mistake brings its own method.
void loadRun(Lesson& lesson, Run run);

void enterMode(Lesson& lesson, Mode mode);

/// Both at once. The quiz, the game and the place on a map wait for the student to come back.
void switchTo(Lesson& lesson, Mode mode, Run run);

/// The run that a mode makes of the chosen one.
Run runFor(Mode mode, const Lesson& lesson);

/// The chosen run, or what the mode puts in its place.
Run runInForce(const Lesson& lesson);

/// Makes the trace that of the run in force.
void rerun(Lesson& lesson);

/// Goes to the step. In a quiz or a game, that starts a new one.
void startAt(Lesson& lesson, Step step);

/// Whether the quiz or the game on show has been begun.
bool hasProgress(const Lesson& lesson);

}  // namespace coinline
