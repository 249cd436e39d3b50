#include "lesson/homework/homework_view.h"

#include "base/characters.h"
#include "lesson/modes/predict/answers.h"
#include "lesson/modes/predict/question.h"
#include "lesson/modes/predict/quiz.h"

namespace coinline {
namespace {

constexpr Handler openHandIn = always<action::AskBrowser{BrowserCommand::OpenHandInDialog}>;

std::string tryInWords(std::string_view attempt, const Event& question) {
  if (attempt == answerShownTry) return format(tr("answer shown"));
  if (attempt == rightPicksTry)
    return format(question.isSplit() ? tr("right split") : tr("right cells"));
  if (attempt == wrongPicksTry)
    return format(question.isSplit() ? tr("wrong split") : tr("wrong cells"));
  return format(attempt == std::to_string(question.value) ? tr("{0} (right)") : tr("{0} (wrong)"),
                attempt);
}

std::string nameMessage(const Homework& homework) {
  return homework.lacksName ? format(tr("Type your name or number first.")) : "";
}

}  // namespace

std::string homeworkTitleOf(const Homework& homework, std::size_t characters) {
  return format(homework.student.empty() ? "{0}" : "{0} · {1}",
                excerpt(homework.assignment, characters), excerpt(homework.student, characters));
}

std::vector<std::string> triesOf(const Lesson& lesson) {
  std::vector<std::string> lines;
  std::string_view rest = quizOf(lesson).tries;
  takeUntil(rest, '_');
  for (Step step = 1; !rest.empty(); ++step) {
    const Event& question = lesson.trace().event(step);
    if (question.cell.length() == 1) continue;
    std::string words;
    for (bool isFilled = false; !isFilled && !rest.empty();) {
      const std::string_view attempt = takeUntil(rest, '_');
      isFilled = attempt == answerShownTry || attempt == std::to_string(question.value);
      words = format(words.empty() ? "{1}" : tr("{0}, {1}"), words, tryInWords(attempt, question));
    }
    // Not the method's own name for it, which in one array is that of many cells.
    lines.push_back(
        format(tr("{0}: {1}"), cellNameIn(lesson.problem->table, question.cell), words));
  }
  return lines;
}

void addHandIn(Controls& controls, const Lesson& lesson) {
  if (!lesson.homework.asksForName()) addButton(controls, ids::handIn, tr("Hand in"), openHandIn);
}

void addChangeName(Controls& controls, const Lesson& lesson) {
  // Another name draws another row, so this is only for a slip that is seen in time.
  if (!lesson.homework.asksForName() && !lesson.homework.isNameFixed &&
      quizOf(lesson).tries.empty())
    addButton(controls, ids::changeName, tr("Change name"), always<homework::ChangeName{}>).look =
        Look::Quiet;
}

std::optional<CustomPanel> homeworkPanelOf(const Lesson& lesson) {
  const auto panel = [](std::string_view heading, std::string_view text) {
    return CustomPanel{.heading = std::string(heading),
                       .sentences = joinSentences({asSentence(heading), text}),
                       .details = std::string(text)};
  };
  if (lesson.homework.asksForName())
    return panel(tr("Your name or student number"),
                 tr("It gives you an input of your own. Type it as your course knows you, and the "
                    "same each time."));
  if (!lesson.homework.isSet() || !hasFinishedQuiz(lesson) || lesson.playback.inspected ||
      lesson.step != lesson.trace().lastStep() - 1)
    return std::nullopt;
  return panel(tr("The table is full"), tr("Press Hand in to finish."));
}

void addHomeworkTasks(Controls& controls, const Lesson& lesson) {
  const Homework& work = lesson.homework;
  if (!work.asksForName()) {
    Control& handIn = addButton(controls, ids::handInFinished, tr("Hand in"), openHandIn);
    handIn.look = Look::Strong;
    handIn.inheritsFocus = true;
    addButton(controls, ids::goOn, tr("See the result"), always<predict::Continue{}>);
    return;
  }
  addControl(controls, ids::student, tr("Your name or student number"),
             Field{.text = work.typedName,
                   .hint = "",
                   .onType = typing<homework::TypeName>,
                   .isProse = true},
             always<homework::SubmitName{}>)
      .inheritsFocus = true;
  addButton(controls, ids::submitName, tr("Continue"), always<homework::SubmitName{}>).look =
      Look::Strong;
  addControl(controls, ids::studentMessage, "", Region{Region::Kind::Message, nameMessage(work)});
}

void layOutHomeworkPanel(TextFlow& flow, const Lesson& lesson, bool compact) {
  const CustomPanel panel = homeworkPanelOf(lesson).value_or(CustomPanel{});
  if (lesson.homework.asksForName()) flow.skip(16);
  addHeading(flow, {panel.heading, panel.heading}, compact);
  flow.paragraph(panel.details, {Face::Sans, panelTextSize(compact), Ink::Muted});
  flow.skip(9);
  if (!lesson.homework.asksForName()) {
    flow.controls({ids::handInFinished, ids::goOn}, 40);
    return;
  }
  Rect row = flow.strip(fieldHeight + 4).cutLeft(std::min(flow.width(), 480.0F));
  flow.add(Slot{ids::submitName, row.cutRight(104, 6)});
  flow.add(Slot{ids::student, row});
  flow.message(ids::studentMessage, nameMessage(lesson.homework));
}

void addTries(Controls& controls, const Lesson& lesson) {
  std::string text;
  for (const std::string& line : triesOf(lesson))
    text.append(text.empty() ? "" : "\n").append(line);
  if (!text.empty())
    addControl(controls, ids::tries, tr("Each try"),
               Region{Region::Kind::Remarks, std::move(text)});
}

void layOutTries(TextFlow& flow, const Lesson& lesson, bool compact) {
  // As style.css sets them. Its font may be wider than ours, so this measures a size up.
  constexpr float lineHeight = 19;
  constexpr float gap = 6;
  // The rest scrolls. Half a line shows that there is more.
  const float most = compact ? 94 : 220;
  float height = 0;
  for (const std::string& line : triesOf(lesson)) {
    if (height < most)
      height +=
          gap + lineHeight * static_cast<float>(
                                 flow.linesOf(line, {Face::Sans, 14.5F}, flow.width() - 24).size());
  }
  if (height == 0) return;
  flow.skip(compact ? 4 : 10);
  addSubheading(flow, tr("Each try"));
  flow.add(Slot{ids::tries, flow.strip(std::min(height + gap + 2, most))});
}

}  // namespace coinline
