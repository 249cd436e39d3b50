#include "check/run/store.h"

#include <algorithm>
#include <map>

#include "base/format.h"

namespace coinline {
namespace {

using StepKind = StoreEntry::Kind;

/// No sum of small items comes near it, and the usual stand-ins for infinity are no smaller.
constexpr Value leastInfinity = 99'999;

class EntryReader {
 public:
  explicit EntryReader(const Store& store) : store_(store) {}

  StoreEntries read(const Recording& recording) && {
    if (!store_.isFunction) findFiller(recording);
    for (const RecordedStep& step : recording.steps) {
      if (step.kind == StepKind::Call) {
        readCall(step);
      } else if (step.kind == StepKind::Return) {
        readReturn(step);
      } else if (isOurs(step)) {
        add(StoreEntry::Kind::Write, step, dependenciesOf(step));
      }
    }
    return std::move(entries_);
  }

 private:
  bool isOurs(const RecordedStep& step) const {
    return step.name == store_.name && step.key.size() == store_.keySize &&
           (step.kind == StepKind::Call || step.kind == StepKind::Return) == store_.isFunction;
  }
  bool isOurs(const RecordedRead& read) const {
    return !store_.isFunction && read.name == store_.name && read.key.size() == store_.keySize;
  }

  int latestAt(const Key& key) const {
    const auto found = latest_.find(key);
    return found == latest_.end() ? -1 : found->second;
  }

  void readCall(const RecordedStep& step) {
    pending_.emplace_back();
    if (isOurs(step)) entries_.push_back({StoreEntry::Kind::Call, &step, step.text, step.key});
  }

  void readReturn(const RecordedStep& step) {
    std::vector<Dependency> dependencies = dependenciesOf(step);
    if (pending_.size() > 1) pending_.pop_back();
    if (isOurs(step)) add(StoreEntry::Kind::Return, step, dependencies);
    // A recursion asks for a value by a call, and a helper passes on what it has read.
    if (isOurs(step) || (step.name == filler_ && step.key.size() == store_.keySize)) {
      const int writer = latestAt(step.key);
      if (writer >= 0) isUsed_[writer] = true;
      dependencies = {{step.text, step.key, step.value, writer, true}};
    }
    for (Dependency& dependency : dependencies) pending_.back().push_back(std::move(dependency));
  }

  /// The function whose calls end by writing their value under their arguments.
  void findFiller(const Recording& recording) {
    for (std::size_t index = 1; index < recording.steps.size(); ++index) {
      const RecordedStep& write = recording.steps[index - 1];
      const RecordedStep& step = recording.steps[index];
      if (isOurs(write) && step.kind == StepKind::Return && step.key == write.key)
        filler_ = step.name;
    }
  }

  Dependency sourceOf(const RecordedRead& read) {
    int writer = latestAt(read.writtenAs.value_or(read.key));
    // A copy of a list holds values that were never assigned to it.
    if (writer >= 0 && !read.writtenAs && entries_[writer].value != read.value) writer = -1;
    Dependency dependency{read.name, read.key, read.value, writer};
    for (const Value index : read.key) dependency.text += format("[{0}]", index);
    if (writer >= 0 && entries_[writer].key == read.key) dependency.text = entries_[writer].text;
    return dependency;
  }

  std::vector<Dependency> dependenciesOf(const RecordedStep& step) {
    std::vector<Dependency> dependencies;
    dependencies.swap(pending_.back());
    for (const RecordedRead& read : step.reads) {
      if (!isOurs(read)) continue;
      dependencies.push_back(sourceOf(read));
      const int writer = dependencies.back().writer;
      if (writer >= 0 && (step.kind != StepKind::Write || read.key != step.key))
        isUsed_[writer] = true;
    }
    return dependencies;
  }

  /// A pair that is assigned at once arrives as two writes, and the first has all the reads.
  bool isSecondOfPair(const RecordedStep& step) const {
    return !store_.isFunction && step.key.size() == 3 && step.key.back() == 1 &&
           !entries_.empty() && entries_.back().step + 1 == &step &&
           entries_.back().step->line == step.line &&
           entries_.back().key == Key{step.key[0], step.key[1], 0};
  }

  void add(StoreEntry::Kind kind, const RecordedStep& step, std::vector<Dependency> dependencies) {
    StoreEntry entry{kind, &step, step.text, step.key, step.value, std::move(dependencies)};
    if (entry.value && (*entry.value >= exactLimit || *entry.value <= -exactLimit))
      entry.value.reset();
    if (entry.dependencies.empty() && isSecondOfPair(step))
      entry.dependencies = entries_.back().dependencies;
    entry.previous = latestAt(step.key);
    if (entry.previous >= 0) {
      StoreEntry& previous = entries_[entry.previous];
      previous.isDraft = kind == StoreEntry::Kind::Write && !isUsed_[entry.previous];
      entry.isRepeat = !previous.isDraft && previous.value == entry.value;
    }
    latest_[step.key] = static_cast<int>(entries_.size());
    entries_.push_back(std::move(entry));
    isUsed_.resize(entries_.size());
  }

  const Store& store_;
  StoreEntries entries_;
  std::vector<bool> isUsed_;  ///< For each entry, whether another cell has read it.
  std::map<Key, int> latest_;
  /// For the program and each open call, what its finished calls gave it.
  std::vector<std::vector<Dependency>> pending_{1};
  std::string filler_;
};

/// Whether the line only gives cells one first value, which some other line then replaces.
bool initialises(const StoreEntries& entries, const StoreEntry& first) {
  const int line = first.step->line;
  const bool isInfinite = !first.value || std::abs(*first.value) >= leastInfinity;
  bool isReplaced = false;
  for (const StoreEntry& entry : entries) {
    if (entry.kind != StoreEntry::Kind::Write) continue;
    if (entry.step->line != line) {
      isReplaced |= entry.previous >= 0 && entries[entry.previous].step->line == line;
    } else if (entry.value != first.value ||
               (!isInfinite && (entry.previous >= 0 || !entry.dependencies.empty()))) {
      return false;
    }
  }
  return isReplaced;
}

void markPlaceholders(StoreEntries& entries) {
  std::vector<int> seen;
  std::vector<int> initialising;
  for (StoreEntry& entry : entries) {
    if (entry.kind != StoreEntry::Kind::Write) continue;
    const int line = entry.step->line;
    if (std::ranges::count(seen, line) == 0) {
      seen.push_back(line);
      if (initialises(entries, entry)) initialising.push_back(line);
    }
    entry.isPlaceholder = std::ranges::count(initialising, line) > 0;
  }
  for (StoreEntry& entry : entries) {
    if (entry.previous >= 0 && entries[entry.previous].isPlaceholder) entry.isRepeat = false;
  }
}

}  // namespace

void addStores(std::vector<Store>& stores, const Recording& recording) {
  std::vector<std::string_view> open;
  for (const RecordedStep& step : recording.steps) {
    if (step.kind == StepKind::Return) {
      if (!open.empty()) open.pop_back();
      continue;
    }
    const Store store{step.name, step.key.size(), step.kind == StepKind::Call};
    if (std::ranges::count(stores, store) == 0 &&
        (!store.isFunction || std::ranges::count(open, step.name) > 0))
      stores.push_back(store);
    if (store.isFunction) open.push_back(step.name);
  }
}

StoreEntries entriesOf(const Store& store, const Recording& recording) {
  StoreEntries entries = EntryReader(store).read(recording);
  markPlaceholders(entries);
  return entries;
}

}  // namespace coinline
