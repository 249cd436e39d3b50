// The rules of a quiz: what it asks, and what each try comes to.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

auto& quizOf(auto& lesson) { return modeState<PredictState>(lesson).quiz; }
auto& savedQuizzesOf(auto& lesson) { return modeState<PredictState>(lesson).savedQuizzes; }

void startQuiz(Lesson& lesson, Step step);

/// Whether the quiz is at the furthest step that it has reached, with steps still to come.
bool isAtFrontier(const Lesson& lesson);

/// The event of the next step, if the student is being asked for it. Single items are given.
std::optional<Event> questionIn(const Lesson& lesson);

/// How many cells a whole table asks for.
int questionCount(const Run& run);

/// Whether a quiz that has questions has none left.
bool hasFinishedQuiz(const Lesson& lesson);

/// In homework, the hint and the answer wait until a miss has cost the cell its mark.
bool withholdsHelp(const Lesson& lesson);

/// While questions remain, unless the student looks back at one that has been answered.
bool hidesRecurrence(const Lesson& lesson);

/// The cells that the event reads. Of a split, those of one candidate: by default, the chosen one.
std::vector<Interval> cellsReadBy(const Event& event, std::optional<int> candidate = {});

/// Whether the question still waits for its cells or its k, and not yet for its value.
bool isPicking(const Lesson& lesson);

/// The filled cells nearest to the question's, to pick from without pointing.
std::vector<Interval> cellsOffered(const Lesson& lesson);

/// Picks or drops a filled cell. The picks are checked as soon as there are enough.
void togglePick(Lesson& lesson, Interval cell);

/// Any of the best candidates is right.
void pickSplit(Lesson& lesson, int index);
/// What a full set of picks comes to.
void judgePicks(Lesson& lesson, bool areRight);

void typeAnswer(Lesson& lesson, std::string text);
void checkAnswer(Lesson& lesson);

/// One step on. A question that is passed shows its answer, and counts as asked.
void stepQuiz(Lesson& lesson);

/// On to the next question, or to the result.
void skipGivenCells(Lesson& lesson);

}  // namespace coinline
