// Runs a method, a mistake or a student's recurrence on a row of coins, and judges the run.
#pragma once

#include "problems/coins/coin.h"
#include "problems/run.h"

namespace coinline {

Run runOnCoins(std::shared_ptr<const Row> row, RunOptions options);

RightAnswers rightAnswersFor(Coins coins);

}  // namespace coinline
