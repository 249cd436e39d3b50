// Simplified Chinese, written by a language model: sharing, presenting and exporting.
#pragma once

#include "export_words.h"
#include "map_words.h"

namespace coinline::words {

inline constexpr auto chineseExports = std::to_array<Translation>({
    {open, "打开"},
    {share, "分享"},
    {present, "演示"},
    {leavePresenting, "退出"},
    {languageTag, "zh-Hans"},
    {coinRow, "硬币"},
    {worksheetTitle, "硬币排成线：{0}"},
    {nameLine, "姓名：______________________________"},
    {worksheetQuestion, "填好表格，再写出哪方会赢、比分多少、第一步取哪端。"},
    {answerKey, "答案"},
    {tooManyToExport,
     "此方法导出 {0} 时最多 {1} 枚硬币，而这一行有 {2} 枚。请减少硬币或换一种格式：svg、csv 和 md "
     "可用的硬币最多，html 则不限。"},
    {inDialog("title"), "分享本课"},
    {inDialog("close"), "关闭"},
    {inDialog("open"), "打开文件"},
    {inDialog("link"), "链接"},
    {inDialog("iframe"), "iframe 代码"},
    {inDialog("element"), "元素代码"},
    {inDialog("copyLink"), "复制链接"},
    {inDialog("copyIframe"), "复制 iframe 代码"},
    {inDialog("copyElement"), "复制元素代码"},
    {inDialog("copied"), "已复制。"},
    {inDialog("notCopied"), "浏览器不让复制。文本已选中，请手动复制。"},
    {inDialog("localOnly"),
     "此页面在你自己的电脑上，链接和代码只在本机可用。要分享，请下载为单个文件。"},
    {inDialog("tooLong"), "这一行太长，放不进链接。请改为下载单个文件。"},
    {inDialog("framed"), "如果没有下载，是外层页面不让下载。请在新标签页中打开链接。"},
    {inDialog("needsScript"),
     "元素代码需要把 Coin Line 的 dist 文件夹中的 coin-line.js 放在它所写的位置。"},
    {inDialog("needsPage"),
     "链接和 iframe 代码需要把 Coin Line 的 dist 文件夹中的 coin-line.html 与 coin-line.js "
     "放在一起。"},
    {inDialog("html"), "把本课下载为单个 HTML 文件"},
    {inDialog("thisStep"), "这一步"},
    {inDialog("wholeTable"), "整个表格"},
    {inDialog("svg"), "SVG"},
    {inDialog("png"), "PNG"},
    {inDialog("tikz"), "TikZ"},
    {inDialog("csv"), "CSV"},
    {inDialog("md"), "Markdown"},
    {inDialog("worksheet"), "练习题"},
    {inDialog("noPng"), "浏览器无法生成 PNG。CSP 中必须有 img-src data:。SVG 则不需要。"},
    {diagonalsToFill, "还未填的对角线"},
    {mapInvitation, "这个表格有 {0} 格。按“播放”从金色对角线开始填，或按“最后一步”看整个表格。"},
    {singleCoinsTag, "从单枚硬币开始"},
    {wholeRowTag, "整行：答案"},
});

}  // namespace coinline::words
