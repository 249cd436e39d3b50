import assert from 'node:assert/strict';
import { test } from 'node:test';
import { coinLine } from '../support/command.mjs';
import { answersOn } from '../support/homework.mjs';

// What "Week 3" draws of four coins, in every release.
const rows = { s1001: [7, 13, 1, 3], s1002: [14, 20, 4, 1] };
const page = 'https://example.edu/coin-line.html';

function linkOf(student, work, options = { random: 4 }) {
  const answers = answersOn(rows[student], work);
  return `${page}?${new URLSearchParams({ assignment: 'Week 3', student, ...options, answers })}`;
}

const first = linkOf('s1001', { missed: 1 });
const second = linkOf('s1002', { done: 4 });
const header = 'assignment,student,right,asked,questions\n';
const marks = `${header}Week 3,s1001,5,6,6\nWeek 3,s1002,4,4,6\n`;

function mark(input, ...flags) {
  const { status, stdout, stderr } = coinLine(['mark', '-', ...flags], input);
  return { status, stdout, stderr };
}

const inHtml = (link) => link.replaceAll('&', '&amp;');
const safeLink = (link) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`;

const files = {
  'a list': `${first}\n\n${second}`,
  "Google Forms' CSV": `"Timestamp","Paste the link from ${page}?assignment=Week+3"
"2026/10/01 9:14:02 AM GMT+1","Done, ""finally"":
${first}."
"2026/10/01 9:20:41 AM GMT+1","Is this it?${second}"`,
  "Excel's CSV, with semicolons and a title": `\ufeffsep=;\r\nWeek 3;;\r\n;;\r\nID;Name;Link\r\n1;;${first}\r\n2;;${second};\r\n;;\r\n`,
  "Excel's Unicode text": Buffer.from(
    `\ufeff学号\t链接\r\n1\t${first}。\r\n2\t${second}\r\n`,
    'utf16le',
  ),
  "Moodle's HTML": `Name,Response 1
s1001,"<p><a href=""${inHtml(first)}"">${inHtml(first).slice(0, 70)}…</a>&nbsp;</p>"
s1002,<p>${inHtml(inHtml(second))}</p>`,
  'mail, with an open quotation mark': `"Here (${safeLink(first)}).\r<${second}${second}>`,
};

for (const [name, file] of Object.entries(files)) {
  test(`mark reads ${name}`, () => {
    assert.deepEqual(mark(file), { status: 0, stdout: marks, stderr: '' });
  });
}

test('mark prints JSON', () => {
  assert.deepEqual(JSON.parse(mark(first, '--json').stdout), [
    { assignment: 'Week 3', student: 's1001', right: 5, asked: 6, questions: 6 },
  ]);
});

test('a bad line is named, and the rest are still marked', () => {
  const { status, stdout, stderr } = mark(
    [
      'Student,Link',
      's1003,"I could not\nfind the link"',
      first,
      first.replace('s1001', 's1002'),
      first.replace('random=4', 'random=900000000'),
      `${page}?assignment=Week+3`,
      second,
    ].join('\n'),
  );
  assert.deepEqual([status, stdout], [1, marks]);
  assert.deepEqual(stderr.match(/^Line \d+/gm), ['Line 2', 'Line 5', 'Line 6', 'Line 7']);
  assert.match(stderr, /^Line 2: There is no link/);
});

test('a sentence on the first line is named, and is no header', () => {
  assert.match(mark(`I lost my link\n${first}`).stderr, /^Line 1: There is no link/);
});

test('a link is marked with raw brackets, before Chinese, or beside the one that set the work', () => {
  for (const line of [
    first.replace('&answers', '&notation=m[i,j]&answers'),
    `${first}谢谢老师`,
    `${page}?assignment=Week+3 ${first}`,
    `Timestamp,Paste your homework here\n,${first}`,
  ]) {
    const { stdout, stderr } = mark(line);
    assert.deepEqual([stdout, stderr], [mark(first).stdout, '']);
  }
});

test('a link that is cut off anywhere gets no mark', () => {
  const cuts = Array.from(first, (_, length) => first.slice(0, length)).slice(1);
  const { stdout, stderr } = mark([second, ...cuts].join('\n'));
  assert.equal(stdout, `${header}Week 3,s1002,4,4,6\n`);
  assert.equal(stderr.match(/^Line/gm).length, cuts.length);
});

test('a second link from one student, and a changed task, are marked and pointed out', () => {
  const again = first.replace('s1001', 'S+1001');
  const easier = `${page}?assignment=Week+3&student=s1003&random=4&method=total&answers=0.0`;
  const { status, stdout, stderr } = mark([easier, first, second, again].join('\n'));
  assert.deepEqual([status, stdout.split('\n').length], [0, 6]);
  assert.deepEqual(stderr.split('\n'), [
    'Line 1: “s1003” did another task than line 2: the links differ in “method”. Both are marked.',
    'Line 4: “S 1001” also handed in on line 2. Both are marked.',
    '',
  ]);
});

test('names stay text in a spreadsheet, and stay as they are in JSON', () => {
  const names = ['=1+1', '+1', '-1', '@A1', 'a,"b"', '学号1'];
  const links = names
    .map(
      (student) => `${page}?${new URLSearchParams({ assignment: '=A', student, answers: '0.0' })}`,
    )
    .join('\n');
  const cells = ["'=1+1", "'+1", "'-1", "'@A1", '"a,""b"""', '学号1'];
  assert.equal(
    mark(links).stdout,
    `\ufeff${header}${cells.map((cell) => `'=A,${cell},0,0,15\n`).join('')}`,
  );
  assert.deepEqual(
    JSON.parse(mark(links, '--json').stdout).map(({ student }) => student),
    names,
  );
});

test('a file that cannot be marked is refused, with the reason', () => {
  for (const [{ status, stdout, stderr }, reason] of [
    [mark('Name,Link\ns1001,'), /holds no link/],
    [mark('PK\x03\x04'), /Save it as CSV/],
    [coinLine(['mark']), /Give one file/],
    [coinLine(['mark', 'no-such.csv']), /Cannot read/],
  ]) {
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, reason);
  }
});
