// Tells when a comma or a space might belong inside a number: 1,000 or 1 000 or 1,5.
// A mark that is the only kind of separator always separates. Beside another kind it is in doubt.
#pragma once

#include <initializer_list>
#include <optional>

#include "base/diagnostic.h"
#include "input/numeral.h"

namespace coinline {

/// What joins a number to the one before it.
enum class Joint : std::uint8_t {
  None,
  Comma,
  CommaAndSpace,
  CommaAndLineEnd,
  Space,
  Spaces,
  NoBreakSpace,
  LineEnd,
  Wall,
};

bool couldLeadThousands(const Numeral& numeral);

class Marks {
 public:
  struct Doubt {
    Cause cause;
    std::string_view text;
  };

  /// What the reader has learned from elsewhere.
  struct Context {
    bool firstIsCount = false;
    bool linesWrap = false;  ///< Line ends are mere white space, as inside brackets.
  };

  void add(Joint joint, const Numeral& numeral, std::string_view text);
  void finish();
  std::optional<Doubt> doubt(Context context) const;
  /// How many numbers there would be if all that look like thousands marks were such.
  std::size_t countIfGrouped() const { return count_ - thousandsMarks_; }

 private:
  /// Numbers held together by one and the same joint.
  struct Run {
    Joint joint = Joint::None;
    std::string_view text{};
    std::size_t count = 0;
    Numeral first{};
    Numeral last{};
    bool middleIsGrouped = true;

    bool looksLikeThousands() const;
    bool looksLikeDecimal() const;
  };

  static unsigned bit(Joint joint) { return 1U << static_cast<unsigned>(joint); }
  static bool any(unsigned joints, std::initializer_list<Joint> wanted);
  void close(const Run& run);

  std::size_t count_ = 0;
  Joint firstJoint_ = Joint::None;
  unsigned laterJoints_ = 0;
  Numeral previous_;
  std::string_view previousText_;
  Run run_;

  // The first run of each look.
  std::string_view commaThousands_;
  std::string_view commaDecimal_;
  std::string_view spaceThousands_;
  std::string_view noBreakThousands_;
  std::string_view paddedThousands_;
  std::size_t decimalRuns_ = 0;
  std::size_t thousandsMarks_ = 0;
};

}  // namespace coinline
