// Joins sentences and lists as the current language does.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace coinline {

/// Adds a sentence after a space, unless either side is empty or the text is Chinese.
void appendSentence(std::string& text, std::string_view sentence);

std::string joinSentences(std::initializer_list<std::string_view> sentences);

/// With a full stop, unless it is empty or has one.
std::string asSentence(std::string_view text);

/// "a, b and c", and "a, b or c".
std::string allOf(const std::vector<std::string>& items);
std::string oneOf(const std::vector<std::string>& items);

}  // namespace coinline
