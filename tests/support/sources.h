// The project's own files, for tests that check what is in them.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace coinline {

inline std::string contentsOfFile(const std::filesystem::path& path) {
  std::stringstream contents;
  contents << std::ifstream(std::filesystem::path(PROJECT_ROOT) / path, std::ios::binary).rdbuf();
  return contents.str();
}

inline std::string contentsOfFolder(const std::filesystem::path& folder) {
  std::string all;
  for (const auto& file : std::filesystem::recursive_directory_iterator(PROJECT_ROOT / folder)) {
    if (file.is_regular_file()) all += contentsOfFile(file);
  }
  return all;
}

}  // namespace coinline
