#include "board_picture.h"

#include <algorithm>
#include <cmath>

#include "coin_face.h"
#include "match.h"
#include "match_story.h"
#include "match_words.h"
#include "motion.h"
#include "numerals.h"
#include "say.h"
#include "table_geometry.h"

namespace coinline {
namespace {

constexpr float widestColumn = 92;
constexpr float tallestBoard = 400;
constexpr float laneHeading = 24;
constexpr float boardMargin = 16;
constexpr float coinShare = 0.86F;  ///< Of its column.

int widestCoin(Coins coins) {
  const auto [least, most] = std::ranges::minmax(coins);
  return static_cast<int>(std::max(std::to_string(least).size(), std::to_string(most).size()));
}

Grid gridOf(const Shot& shot) {
  const Rect body =
      Rect::around(shot.viewport.centre(), std::max(shot.viewport.width - boardMargin, 1.0F),
                   std::clamp(shot.viewport.height - 8, 1.0F, tallestBoard));
  const auto count = static_cast<float>(shot.lesson.trace->count());
  const float closest =
      std::max(widestColumn, monoWidth(widestCoin(shot.lesson.trace->coins()) + 2, 19));
  // The one row never grows, however far the columns are zoomed.
  return {{.body = body,
           .columns = count,
           .fittedPitch = {std::min(closest, body.width / count), body.height},
           .aspect = 1e6F,
           .closestColumn = closest * 0.8F},
          shot.camera};
}

Rect boardPage(const Lesson& lesson, float numeralSize) {
  // A coin is round, so even one digit needs the room of three.
  const int widest = std::max(3, widestCoin(lesson.trace->coins()));
  const float column = (monoWidth(widest, numeralSize) + 5) / coinShare;
  return {0, 0, column * static_cast<float>(lesson.trace->count()) + boardMargin, tallestBoard};
}

std::optional<Side> endInColumn(Interval rest, double column) {
  for (const Side side : {Side::Left, Side::Right}) {
    if (std::floor(column) == endOf(rest, side)) return side;
  }
  return std::nullopt;
}

class Board {
 public:
  explicit Board(const Shot& shot)
      : lesson_(shot.lesson), coins_(lesson_.trace->coins()), grid_(gridOf(shot)) {
    const Rect body = grid_.body();
    const float laneHeight = body.height * 0.35F;
    // The student sits at the bottom.
    const bool firstIsBelow =
        lesson_.match.opponent != Opponent::Human && lesson_.match.seat == Seat::First;
    lanes_[firstIsBelow ? 1 : 0] = Rect(body).cutTop(laneHeight).inset(-6, 0);
    lanes_[firstIsBelow ? 0 : 1] = Rect(body).cutBottom(laneHeight).inset(-6, 0);
    const float width = grid_.pitch().x * coinShare;
    place_ = {.centre = {},
              .diameter = std::max(1.0F, std::min(width, laneHeight - laneHeading - 12)),
              .widest = std::max(1.0F, width),
              .numeralSize = fittingSize(widestCoin(coins_), width - 4, 26)};
  }

  Layer lanes(Rect viewport) const {
    Layer layer{.clip = viewport};
    const Score score = scoreAfter(coins_, lesson_.match.moves);
    for (const Seat seat : {Seat::First, Seat::Second}) {
      const Rect lane = laneOf(seat);
      const bool isToMove =
          restOf(lesson_).length() > 0 && seat == seatOfMove(lesson_.match.moves.size());
      layer.boxes.push_back({.rect = lane,
                             .radius = 12,
                             .fill = Ink::Page,
                             .stroke = isToMove ? Ink::Strong : Ink::None,
                             .thickness = 1.5F});
      const float y = lane.y + laneHeading * 0.62F;
      layer.labels.push_back({{lane.x + 12, y},
                              say(playerName(lesson_.match, seat)),
                              {Face::SansBold, 14},
                              Align::Start});
      layer.labels.push_back({{lane.right() - 12, y},
                              std::to_string(seat == Seat::First ? score.first : score.second),
                              {Face::MonoBold, 19},
                              Align::End});
    }
    return layer;
  }

  Layer coins(float phase) const {
    Layer layer{.clip = grid_.body().inset(-4, -4)};
    const std::string& letters = lesson_.match.moves;
    const Interval rest = restOf(lesson_);
    if (place_.numeralSize > 0) {
      for (int j = rest.i; j <= rest.j; ++j)
        add(layer, j, grid_.body().centre().y, lookOf(rest, j));
    } else {
      addEnds(layer, rest);
    }
    // The review waits for the end of the game.
    const auto blunders = blundersIn(coins_, lesson_.trace->rightValues(),
                                     rest.length() > 0 ? std::string_view() : letters);
    std::size_t made = 0;
    for (const Move& move : movesFrom(letters, lesson_.trace->count())) {
      const float home = laneOf(seatOfMove(made++)).centre().y + laneHeading * 0.3F;
      const float share = made == letters.size() ? eased(phase, 0, 1) : 1;
      const auto blunder = std::ranges::find(blunders, static_cast<int>(made), &Blunder::number);
      add(layer, move.index(), std::lerp(grid_.body().centre().y, home, share),
          blunder == blunders.end() ? CoinLook{.accent = Ink::Muted, .badge = std::to_string(made)}
                                    : CoinLook{.accent = Ink::Danger, .badge = say("{0}?", made)});
    }
    return layer;
  }

  std::optional<Side> endAt(Point point) const {
    const Spot place = grid_.placeOf(point);
    if (std::abs(place.y - 0.5) > 0.16) return std::nullopt;
    if (place_.numeralSize > 0) return endInColumn(restOf(lesson_), place.x);
    return point.x < grid_.body().centre().x ? Side::Left : Side::Right;
  }

 private:
  static CoinLook lookOf(Interval rest, int j) {
    if (j != rest.i && j != rest.j) return {};
    return endLook(j == rest.i ? Side::Left : Side::Right);
  }

  /// Where the columns are too narrow for numbers, only the coins near each end show, legibly.
  void addEnds(Layer& layer, Interval rest) const {
    constexpr float ellipsis = 24;
    const Rect body = grid_.body();
    const int widest = widestCoin(coins_);
    const float pitch =
        std::min(std::max(52.0F, monoWidth(widest, 14) + 22), (body.width - ellipsis) / 2);
    const int fitting = 2 * std::max(1, static_cast<int>((body.width - ellipsis) / pitch / 2));
    const int shown = std::min(rest.length(), fitting);
    const float gap = shown < rest.length() ? ellipsis : 0;
    Rect row = Rect::around(body.centre(), static_cast<float>(shown) * pitch + gap, 0);
    for (int index = 0; index < shown; ++index) {
      if (index == shown / 2 && gap > 0)
        layer.labels.push_back({row.cutLeft(gap).centre(), "…", {Face::Mono, 16, Ink::Muted}});
      const int j = index < shown / 2 ? rest.i + index : rest.j - (shown - 1 - index);
      addCoin(layer,
              {row.cutLeft(pitch).centre(), std::min(44.0F, pitch * 0.9F), pitch * 0.9F,
               fittingSize(widest, pitch * 0.9F - 8, 19)},
              coins_[j], lookOf(rest, j));
    }
  }

  Rect laneOf(Seat seat) const { return lanes_[static_cast<std::size_t>(seat)]; }

  void add(Layer& layer, int j, float y, const CoinLook& look) const {
    const auto [first, end] = grid_.visibleColumns();
    if (j < first || j >= end) return;
    CoinPlace place = place_;
    place.centre = {grid_.pointOf(centreOf({0, j})).x, y};
    addCoin(layer, place, coins_[j], look);
  }

  const Lesson& lesson_;
  Coins coins_;
  Grid grid_;
  std::array<Rect, 2> lanes_{};
  CoinPlace place_{};
};

TextTable boardAsText(const Lesson& lesson) {
  const Coins coins = lesson.trace->coins();
  TextTable table{say(words::boardCaption),
                  {{say(words::moveHeading), say(words::player), say(words::valueHeading)}}};
  std::size_t made = 0;
  for (const Move& move : movesFrom(lesson.match.moves, lesson.trace->count())) {
    const std::string_view player = playerName(lesson.match, seatOfMove(made++));
    table.rows.push_back({say("{0}, {1}", made, endLook(move.side).badge), say(player),
                          std::to_string(coins[move.index()])});
  }
  return made == 0 ? TextTable{} : table;
}

}  // namespace

std::optional<Side> endAt(const Shot& shot, Point point) {
  if (!shot.lesson.match.peeks) return Board(shot).endAt(point);
  const TableGeometry table(shot);
  if (point.y >= table.arrayStrip().y) return std::nullopt;
  return endInColumn(restOf(shot.lesson), table.placeOf(point).x);
}

const Picture boardPicture{
    .grid = gridOf,
    .placeOf = nullptr,
    .stepAt = [](const Shot&, Point) { return std::optional<Step>(); },
    .draw =
        [](const Shot& shot) {
          const Board board(shot);
          return Figure{board.lanes(shot.viewport), board.coins(shot.phase)};
        },
    .asText = boardAsText,
    .pageFor = boardPage,
    .leastHeight = 230,
};

}  // namespace coinline
