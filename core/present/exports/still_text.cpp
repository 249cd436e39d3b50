#include "still_text.h"

#include "banner.h"
#include "line_breaks.h"
#include "say.h"
#include "spelling.h"

namespace coinline {
namespace {

class StillWriter {
 public:
  explicit StillWriter(Rect room) : layer_{.clip = {room.x, room.y, room.width, 0}} {}

  Layer layer() && { return std::move(layer_); }

  /// Every face is taken to be as wide as the monospaced one, which errs on the safe side.
  void write(std::string_view text, Type type) {
    constexpr float lineHeight = 24;
    constexpr float runOverIndent = 34;
    Rect& taken = layer_.clip;
    for (float indent = 0; !text.empty();) {
      const std::string_view line = firstLine(
          text, static_cast<std::size_t>((taken.width - indent) / monoWidth(1, type.size)));
      layer_.labels.push_back({{taken.x + indent, taken.bottom() + lineHeight / 2},
                               std::string(line.substr(0, line.find_last_not_of(' ') + 1)),
                               type,
                               Align::Start});
      taken.height += lineHeight;
      text.remove_prefix(line.size());
      indent = runOverIndent;
    }
  }

  /// The one that filled the table, which is not the one in the field while that has a typo.
  void writeRecurrence(const Attempt& attempt) {
    const Type type{Face::Mono, 14};
    write("dp[i][i] = " + spell(attempt.recurrence.base), type);
    if (attempt.judgement) write("dp[i][j] = " + spell(attempt.recurrence.step), type);
  }

  void writeChoices(const std::vector<Choice>& choices) {
    for (const Choice& choice : choices) {
      write(say(choice.isBest ? "{0}: {1} = {2} ({3})" : "{0}: {1} = {2}", choice.title,
                choice.formula, choice.arithmetic, choice.tag),
            {choice.isBest ? Face::MonoBold : Face::Mono, 14, inkOf(choice.side)});
    }
  }

  void writeStep(const StepStory& step) {
    writeChoices(step.choices);
    for (const std::string& line : step.working) write(line, {Face::Mono, 14});
    write(step.conclusion, {Face::MonoBold, 16});
    if (step.isWrong) write(step.note, {Face::SansBold, 14, Ink::Danger});
  }

 private:
  Layer layer_;
};

}  // namespace

Layer stillText(const Lesson& lesson, Rect room) {
  StillWriter writer(room);
  if (const auto& attempt = lesson.trace->run().attempt) writer.writeRecurrence(*attempt);
  if (const auto banner = bannerOf(lesson))
    writer.write(banner->title, {Face::SansBold, 15, inkOf(banner->tone)});
  const Story story = storyOf(lesson);
  std::visit([&](const auto& told) { writer.write(told.heading, {Face::SansBold, 16}); }, story);
  if (const auto* ending = std::get_if<Ending>(&story))
    writer.write(ending->test, {Face::Mono, 15});
  if (const auto* position = std::get_if<Position>(&story)) writer.writeChoices(position->choices);
  if (const auto* step = std::get_if<StepStory>(&story)) writer.writeStep(*step);
  return std::move(writer).layer();
}

}  // namespace coinline
