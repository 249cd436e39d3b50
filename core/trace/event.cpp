#include "trace/event.h"

#include <algorithm>
#include <utility>

namespace coinline {

bool Event::isShared(Interval read) const {
  return std::ranges::count_if(candidates, [&](const Candidate& candidate) {
           return std::ranges::count(candidate.reads, read, &Read::cell) > 0;
         }) > 1;
}

std::vector<Read> Event::reads() const {
  std::vector<Read> all;
  for (const bool shared : {false, true}) {
    for (const Candidate& candidate : candidates) {
      for (const Read& read : candidate.reads) {
        if (isShared(read.cell) == shared && std::ranges::count(all, read) == 0)
          all.push_back(read);
      }
    }
  }
  return all;
}

void Recorder::add(Event&& event) const { events->push_back(std::move(event)); }

}  // namespace coinline
