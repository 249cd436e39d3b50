// A problem that is data, in words: its steps, its result, its banners and its code.
#pragma once

#include "problems/problem.h"

namespace coinline {

StepExplanation describeItems(const Run& run, Interval cell);
/// Of a table or of a search.
StepExplanation explainRecurrenceStep(const Run& run, Step step);
std::vector<Phrase> diagnoseCandidates(const Run& run, const Event& event, Value answer);

Explanation explainAnswer(const Run& run);
/// One best answer, in the current notation.
std::string solutionText(const Run& run);
std::string solutionInWords(const Run& run);
std::optional<Banner> recurrenceBanner(const Run& run);
std::vector<CodeLine> printedListing(const Run& run, Language language, Step step);

}  // namespace coinline
