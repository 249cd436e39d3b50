#include "check_values.h"

#include <algorithm>

#include "lesson/modes/check/judging.h"
#include "values.h"

namespace coinline {
namespace {

using emscripten::val;

std::string textAt(const val& object, const char* name) { return object[name].as<std::string>(); }
bool flagAt(const val& object, const char* name) { return object[name].isTrue(); }
Value wholeFrom(const val& number) { return static_cast<Value>(number.as<double>()); }
int lineAt(const val& object, const char* name) { return object[name].as<int>(); }

/// The names are in the order of the enumerators.
std::size_t indexAt(const val& object, const char* name,
                    std::initializer_list<std::string_view> names) {
  const auto* found = std::ranges::find(names, textAt(object, name));
  return found == names.end() ? 0 : found - names.begin();
}

template <class Item>
std::vector<Item> listFrom(const val& array, Item (*itemFrom)(const val&)) {
  std::vector<Item> items;
  const int length = array["length"].as<int>();
  items.reserve(length);
  for (int index = 0; index < length; ++index) items.push_back(itemFrom(array[index]));
  return items;
}

std::optional<Value> valueIn(const val& object) {
  const val value = object["value"];
  return value.isNumber() ? std::optional(wholeFrom(value)) : std::nullopt;
}

RecordedRead readFrom(const val& read) {
  RecordedRead made{textAt(read, "name"), listFrom(read["key"], wholeFrom), valueIn(read)};
  if (const val key = read["writtenAs"]; !key.isNull()) made.writtenAs = listFrom(key, wholeFrom);
  return made;
}

RecordedStep stepFrom(const val& step) {
  return {.kind = static_cast<RecordedStep::Kind>(
              indexAt(step, "kind", {"write", "call", "return", "read"})),
          .name = textAt(step, "name"),
          .key = listFrom(step["key"], wholeFrom),
          .text = textAt(step, "text"),
          .value = valueIn(step),
          .valueText = textAt(step, "valueText"),
          .line = lineAt(step, "line"),
          .lastLine = lineAt(step, "lastLine"),
          .reads = listFrom(step["reads"], readFrom),
          .isCached = flagAt(step, "isCached")};
}

CallResult resultFrom(const val& result) {
  CallResult made{.kind = static_cast<CallResult::Kind>(
                      indexAt(result, "kind",
                              {"returned", "syntaxError", "raised", "timedOut", "tooDeep",
                               "tooMuchOutput", "outOfMemory"})),
                  .text = textAt(result, "text"),
                  .line = lineAt(result, "line"),
                  .milliseconds = result["milliseconds"].as<double>()};
  if (const val recording = result["recording"]; recording.as<bool>())
    made.recording = {listFrom(recording["steps"], stepFrom), flagAt(recording, "isCut")};
  return made;
}

Parameter parameterFrom(const val& parameter) {
  return {textAt(parameter, "name"),
          static_cast<Parameter::Type>(
              indexAt(parameter, "type", {"unknown", "number", "list", "text", "other"})),
          flagAt(parameter, "isOptional")};
}

ProgramFunction functionFrom(const val& function) {
  return {textAt(function, "name"), listFrom(function["parameters"], parameterFrom),
          flagAt(function, "isHelper"), flagAt(function, "is32Bit")};
}

}  // namespace

val batchValue(const Batch& batch) {
  std::vector<val> calls;
  calls.reserve(batch.calls.size());
  for (const Call& call : batch.calls) {
    calls.push_back(object({{"function", call.function},
                            {"arguments", call.arguments},
                            {"input", call.input},
                            {"startsFresh", call.startsFresh},
                            {"records", call.records},
                            {"mustReturn", call.mustReturn},
                            {"mostMilliseconds", call.mostMilliseconds}}));
  }
  return object({{"calls", calls}, {"mostMilliseconds", batch.mostMilliseconds}});
}

val checkValue(const State::Check& check) {
  const auto& cell = check.cell;
  return object({{"status", check.status},
                 {"answers", check.answers},
                 {"counterexample", check.counterexample},
                 {"expected", check.expected},
                 {"got", check.got},
                 {"line", check.line},
                 {"cell", cell ? object({{"i", cell->i}, {"j", cell->j}}) : val::null()}});
}

val programRequestValue(const Lesson& lesson) {
  const std::optional<ProgramRequest> request = programRequestOf(lesson);
  if (!request) return val::null();
  const Source& source = request->source;
  const char* script = source.isTypeScript ? "typescript" : "javascript";
  return object({{"number", request->number},
                 {"language", source.language == Language::Python ? "python" : script},
                 {"source", source.text},
                 {"batch", request->batch ? batchValue(*request->batch) : val::null()}});
}

Program programFrom(const val& program) {
  Program made{listFrom(program["functions"], functionFrom), flagAt(program, "readsInput"),
               flagAt(program, "canRecord")};
  if (const val failure = program["failure"]; failure.as<bool>())
    made.failure = resultFrom(failure);
  return made;
}

std::vector<CallResult> resultsFrom(const val& results) { return listFrom(results, resultFrom); }

check::RunnerReply replyFrom(int request, const val& reply) {
  const std::string kind = textAt(reply, "kind");
  if (kind == "loaded") return {request, programFrom(reply["program"])};
  if (kind == "ran")
    return {request,
            check::BatchResults{resultsFrom(reply["results"]), reply["milliseconds"].as<double>()}};
  if (kind == "progress")
    return {request,
            static_cast<check::Progress>(indexAt(reply, "stage", {"downloading", "starting"}))};
  return {request, check::RunnerFault{static_cast<check::RunnerFault::Reason>(indexAt(
                                          reply, "reason", {"missingPack", "blocked", "failed"})),
                                      textAt(reply, "file")}};
}

}  // namespace coinline
