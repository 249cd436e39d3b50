#include "problems/listing_frames.h"

namespace coinline {
namespace {

constexpr std::string_view python = R"(
[file]
import sys  @recursive
  @recursive
  @recursive
def cell(dp, $parameters):  @guard !recursive
    return 0 if $isEmpty else dp$at  @guard !recursive
  @guard !recursive
  @guard !recursive
def range_sum(prefix, i, j):  @rangeSum
    return 0 if i > j else prefix[j + 1] - prefix[i]  @rangeSum
  @rangeSum
  @rangeSum
<program>  @program
class Solution:  @!program
    def $function(self, a):  @whoWins
        return self.lead(a) > 0  @whoWins *return
  @whoWins
    def $method(self, a):  @!program !keys
    def $method(self, keys, a, n):  @keys
        <body>  @!program
[program]
def $method(a):
    <body>


input()
print($method(input()))  @text
print($method(list(map(int, input().split()))))  @!text
[body]
n = len(a)$lessOne  @!keys
if n == 0:  @whoWins
    return 0  @whoWins
sys.setrecursionlimit(n + 1000)  @recursive
prefix = [0] * ($sums)  @prefix
for i in range($length):  @prefix
    prefix[i + 1] = prefix[i] + $item  @prefix
dp = [[$unfilled] * n for _ in range(n)]  @stores interval
dp = [$unfilled] * (n + 1)  @stores padded
dp = [$unfilled] * n  @stores !interval !padded
<loops>  @!recursive
<recursion>  @recursive
<result>
[by length]
for i in range(n):
    <base>
for d in range(1, n):
    for i in range(n - d):
        j = i + d
        <step>
[by rows]
for i in range(n):  @*order
    for j in range(i, n):
        <cell>
[line]
for $index in range(n):  @rising *order
for $index in reversed(range(n)):  @!rising *order
    <cell>
[cell]
if $isBase:
    <base>
else:
    <step>
[recursion]

def best($parameters):  @*call
    if $isEmpty:  @guard
        return 0  @guard
    if dp$at is not None:  @stores *hit
        return dp$at  @stores *hit
    <cell>
    return dp$at  @stores

[result]
return $answer  @*return
)";

constexpr std::string_view cpp = R"(
[file]
#include <algorithm>
#include <climits>  @limits
#include <cstdlib>  @abs
#include <functional>  @recursive
#include <iostream>  @program
<imports>
#include <string>  @text
#include <vector>
using namespace std;

<program>  @program
<class>  @!program
[class]
class Solution {
  <helpers>
public:
  bool $function($row a) {  @whoWins
    return lead(a) > 0;  @whoWins *return
  }  @whoWins
  @whoWins
  <method>
};
[program]
<helpers>
<method>

int main() {
  int n;
  cin >> n;
  string a;  @text
  cin.ignore(2, '\n');  @text
  getline(cin, a);  @text
  vector<long long> a(n);  @!text
  for (long long& item : a) cin >> item;  @!text
  cout << $method(a) << "\n";
  return 0;
}
[helpers]
long long cell(vector<vector<long long>>& dp,  @guard !recursive interval
               int i, int j) {  @guard !recursive interval
long long cell(vector<long long>& dp, int j) {  @guard !recursive !interval
  return $isEmpty ? 0 : dp$at;  @guard !recursive
}  @guard !recursive
  @guard !recursive
long long rangeSum(vector<long long>& prefix,  @rangeSum
                   int i, int j) {  @rangeSum
  return i > j ? 0 : prefix[j + 1] - prefix[i];  @rangeSum
}  @rangeSum
  @rangeSum
[method]
$type $method($row a) {  @!keys
$type $method(int keys[], $row a, int n) {  @keys text
$type $method(int keys[], int a[], int n) {  @keys !text
  // A char is one byte, so the text must be ASCII.  @text
  int n = a.size()$lessOne;  @!keys
  if (n == 0) return 0;  @whoWins
  vector<long long> prefix($sums);  @prefix
  <sums>  @prefix
  vector dp(n, vector<long long>(n));  @stores interval
  vector<long long> dp($cells);  @stores !interval
  vector known(n, vector<bool>(n));  @cached interval
  vector<bool> known(n);  @cached !interval
  <loops>  @!recursive
  function<long long($parameters)> best;  @recursive
  best = [&]($parameters) -> long long {  @recursive *call
    <recursion>  @recursive
  };  @recursive
  <result>
}
)";

constexpr std::string_view javaAndCSharp = R"(
[file]
import java.util.Scanner;  @java program
  @java program
using System;  @csharp
<imports>
  @csharp
namespace lintcode {  @csharp lintCode
public class Main {  @java program
public class Program {  @csharp program
public class Solution {  @csharp !program
public class Solution {  @java lintCode
class Solution {  @java !lintCode !program
  <fields>  @recursive
  private long $cell(long$rank dp, $parameters) {  @guard !recursive
    return $isEmpty ? 0 : dp$at;  @guard !recursive
  }  @guard !recursive
  @guard !recursive
  private long $rangeSum(long[] prefix, int i, int j) {  @rangeSum
    return i > j ? 0 : prefix[j + 1] - prefix[i];  @rangeSum
  }  @rangeSum
  @rangeSum
  public $bool $function($row $argument) {  @whoWins
    return $method($argument) > 0;  @whoWins *return
  }  @whoWins
  @whoWins
  public $type $method($row $argument) {  @!keys
  public $type $method(int[] keys, $row $argument, int n) {  @keys
    int[] a = s.codePoints().toArray();  @java text
    // A char has 16 bits, so an emoji counts as two.  @csharp text
    <locals>  @!recursive
    <set fields>  @recursive
    <result>
  }
  @recursive
  private long $best($parameters) {  @recursive *call
    <recursion>  @recursive
  }  @recursive
  <java main>  @java program
  <csharp main>  @csharp program
}
}  @csharp lintCode
[locals]
int n = a.$size$lessOne;  @!keys
if (n == 0) return 0;  @whoWins
long[] prefix = new long[$sums];  @prefix
<sums>  @prefix
long$rank dp = new long$extent;
<loops>
[fields]
private int[] a;  @java text
private $row a;  @java !text
private $row a;  @csharp
private int n;
private long[] prefix;  @prefix
private long$rank dp;  @cached
private $bool$rank known;  @cached

[set fields]
this.a = a;
this.n = n;  @keys
n = a.$size$lessOne;  @!keys
if (n == 0) return 0;  @whoWins
prefix = new long[$sums];  @prefix
<sums>  @prefix
dp = new long$extent;  @cached
known = new $bool$extent;  @cached
[java main]

public static void main(String[] args) {
  Scanner in = new Scanner(System.in);
  in.nextLine();  @text
  String a = in.nextLine();  @text
  long[] a = new long[in.nextInt()];  @!text
  for (int i = 0; i < a.length; i++) a[i] = in.nextLong();  @!text
  System.out.println(new Main().$method(a));
}
[csharp main]

public static void Main() {
  Console.ReadLine();
  string a = Console.ReadLine();  @text
  string[] words = Console.ReadLine().Trim().Split();  @!text
  long[] a = Array.ConvertAll(words, long.Parse);  @!text
  Console.WriteLine(new Program().$method(a));
}
)";

constexpr std::string_view javaScript = R"(
[file]
function cell(dp, $parameters) {  @guard !recursive
  return $isEmpty ? 0 : dp$at;  @guard !recursive
}  @guard !recursive
  @guard !recursive
function rangeSum(prefix, i, j) {  @rangeSum
  return i > j ? 0 : prefix[j + 1] - prefix[i];  @rangeSum
}  @rangeSum
  @rangeSum
<class>  @lintCode
<class>  @geeksForGeeks
<function>  @!lintCode !geeksForGeeks
<program>  @program
[class]
export class Solution {  @lintCode
class Solution {  @geeksForGeeks
  $function(a) {  @whoWins
    return this.lead(a) > 0;  @whoWins *return
  }  @whoWins
  @whoWins
  $method(a) {  @!keys
  $method(keys, a, n) {  @keys
    <body>
  }
}
[function]
function $method(a) {
  <body>
}
[program]

const input = require("fs").readFileSync(0, "utf8");
const a = input.split(/\r?\n/)[1];  @text
const [, ...a] = input.trim().split(/\s+/).map(Number);  @!text
console.log(String($method(a)));
[body]
a = [...a];  @text
const n = a.length$lessOne;  @!keys
if (n === 0) return 0;  @whoWins
const prefix = Array($sums).fill(0);  @prefix
<sums>  @prefix
const dp = a.map(() => Array(n).fill($unfilled));  @stores interval
const dp = Array($cells).fill($unfilled);  @stores !interval
<loops>  @!recursive
function best($parameters) {  @recursive *call
  <recursion>  @recursive
}  @recursive
<result>
)";

constexpr std::string_view pseudocode = R"(
[file]
$function(a[$firstItem..$lastItem])
    // Prefix sums give any sum in constant time.  @prefix
    let dp be a new table of zeros  @!recursive
    let dp be a new table of NIL  @cached
    <loops>  @!recursive
    <result>
<recursion>  @recursive
[by length]
for i = $first to $last
    <base>
for d = 1 to n - 1
    for i = $first to $lastStart
        j = i + d
        <step>
[by rows]
for i = $first to $last  @*order
    for j = i to $last
        <cell>
[line]
for $index = $first to $last  @rising *order
for $index = $last downto $first  @!rising *order
    <cell>
[cell]
if $isBase
    <base>
else
    <step>
[recursion]

$best($parameters)  @*call
    if $isEmpty  @guard
        return 0  @guard
    if dp$at ≠ NIL  @stores *hit
        return dp$at  @stores *hit
    <cell>
    return dp$at  @stores
[result]
return $answer > 0  @whoWins *return
return $answer  @!whoWins *return
)";

constexpr std::string_view shared = R"(
[loops]
<by length>  @interval !fromTheTop
<by rows>  @interval fromTheTop
<line>  @!interval
[by length]
for ($int i = 0; i < n; i++) {
  <base>
}
for ($int d = 1; d < n; d++) {
  for ($int i = 0, j = d; j < n; i++, j++) {
    <step>
  }
}
[by rows]
for ($int i = 0; i < n; i++) {  @*order
  for ($int j = i; j < n; j++) {
    <cell>
  }
}
[line]
for ($int $index = 0; $index < n; $index++) {  @rising *order
for ($int $index = n - 1; $index >= 0; $index--) {  @!rising *order
  <cell>
}
[cell]
if ($isBase) {
  <base>
} else {
  <step>
}
[recursion]
if ($isEmpty) return 0;  @guard
if (known$at) return dp$at;  @cached !javascript *hit
if (dp$at !== null) return dp$at;  @cached javascript *hit
<cell>
known$at = true;  @cached !javascript
return dp$at;  @cached
[sums]
for ($int i = 0; i < $length; i++) {
  prefix[i + 1] = prefix[i] + $item;
}
[result]
return (int)$answer;  @narrows *return
return $answer;  @!narrows *return
)";

}  // namespace

std::array<std::string_view, 2> framesOf(Language language) {
  // In the order of Language.
  constexpr std::array frames{python, cpp, javaAndCSharp, javaAndCSharp, javaScript, pseudocode};
  return {frames[static_cast<std::size_t>(language)], shared};
}

}  // namespace coinline
