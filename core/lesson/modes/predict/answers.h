// The `answers` option: a quiz so far, as text. It holds the tries and no score, which comes from
// making each try again. Stored links hold this format, so it may grow but never change.
//
// "0.5_r_6_4_s" began at step 0 and has reached step 5. The student picked the right cells, typed
// 6, typed 4, and had the next answer shown.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

// Any other try is the value that was typed.
inline constexpr std::string_view rightPicksTry = "r";
inline constexpr std::string_view wrongPicksTry = "x";
inline constexpr std::string_view answerShownTry = "s";

void recordTry(Quiz& quiz, std::string_view attempt);

std::string answersOf(const Quiz& quiz);

/// Goes to the step reached. False, with the lesson unchanged, if the answers do not fit its table.
bool loadAnswers(Lesson& lesson, std::string_view answers);

/// Two runs of one row ask the same questions if this is the same.
std::string quizTableOf(const RunOptions& run);

/// Puts the quiz on show away among the row's saved ones.
void saveQuiz(Lesson& lesson);

/// Takes up the saved quiz of the run in force, or starts a new one.
void resumeQuiz(Lesson& lesson);

}  // namespace coinline
