// Simplified Chinese, written by a language model: the row reader.
#pragma once

#include "reader_words.h"

namespace coinline::words {

inline constexpr auto chineseReader = std::to_array<Translation>({
    {skippedHeading, "跳过了 1 行标题：{0}。"},
    {skippedHeadings, "跳过了 {1} 行标题：{0}。"},
    {skippedLabel, "跳过了标签：{0}。"},
    {skippedOutside, "跳过了括号外的数字：{0}。"},
    {skippedBlank, "跳过了 1 个空单元格：{0}。"},
    {skippedBlanks, "跳过了 {1} 个空单元格：{0}。"},
    {skippedGameCount, "{0}被读作局数。"},
    {skippedClosingZero, "{0}被读作文件的结束标记。"},
    {skippedQuote, "第 {1} 行的“{0}”"},
    {skippedLine, "第 {0} 行"},
    {skippedInLine, "第 {0} 行第 {1} 个字符处"},
    {skippedOthers, "另外 {0} 处"},
    {tokenAt, "第 {1} 行第 {2} 个字符处的“{0}”"},
    {valueAt, "下标 {0} 处的值"},
    {notAnArray, "硬币必须是数字数组或类型化数组。"},
    {detachedArray, "类型化数组里的硬币已丢失：它的缓冲区已被转移或缩小。"},
    {notText, "要读的文本必须是字符串。"},
    {notPlainText, "这不是纯文本：请另存为 UTF-8 的 CSV 或文本。"},
    {noCoins, "没有硬币：请输入整数，如 1, 5, 2。"},
    {notANumber, "{0}不是数字。"},
    {labelWithoutColon, "{0}不是数字；如果它是标签，请在标签后加冒号。"},
    {missingNumber, "{0}前面缺少数字。"},
    {unclosedBracket, "{0}没有闭合，这一行可能不完整。"},
    {notWhole, "{0}不是整数。"},
    {countOrCoin, "{0}可能是第一枚硬币，也可能是后面硬币的个数：请选择一种读法。"},
    {headingOrCoin, "{0}可能是第一枚硬币，也可能属于标题：请让它单独成行，或去掉它。"},
    {indexOrRow, "{0}可能是这一行硬币，也可能是前面的下标：请去掉它，或去掉它后面的数字。"},
    {grid, "从{0}起又是一行多个数字，像是表格：请只留一行或一列，或给其中一行加上括号。"},
    {severalLists, "{0}是第二个列表：请只留下表示硬币的那个。"},
    {severalGames, "这段文本有 {0} 局：请选择一局。"},
    {gamesOrCoins, "{0}可能是局数，也可能是第一局硬币的个数：请把每局的硬币写在一行。"},
    {thousandsMark, "{0}可能含有千位分隔符：请去掉它，并用同一种符号分隔数字。"},
    {decimalComma, "{0}可能用逗号作小数点：请使用整数，并用同一种符号分隔数字。"},
    {countMismatch, "{0}被读作硬币的个数，但后面有 {1} 枚。"},
    {gameCountMismatch, "{0}被读作局数，但后面有 {1} 局。"},
    {coinTooLarge, "{0}太大：绝对值之和必须小于 2^53（9,007,199,254,740,992）。"},
    {sumTooLarge, "硬币太大：绝对值之和必须小于 2^53（9,007,199,254,740,992）。"},
    {textTooLong, "文本超过了 128 MiB 的上限。"},
    {tooManyCoins, "文本超过了 {0} 枚硬币的上限。"},
    {tooManyGames, "文本超过了 {0} 局的上限。"},
});

}  // namespace coinline::words
