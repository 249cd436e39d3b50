import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { fileAddress, useBrowser } from '../support/browser.mjs';

const open = useBrowser();

const scenes = {
  'a step': ['?step=5', {}],
  'the result in the dark': ['?step=end', { colorScheme: 'dark' }],
  'an ambiguous column on a phone': ['?coins=2%0A4%0A7', { viewport: { width: 320, height: 568 } }],
  'a mistake': ['?bug=overwrite&step=5', {}],
  'a mistake in the dark': ['?bug=raw-score&step=5', { colorScheme: 'dark' }],
  'the memo search': ['?method=memo&step=3', {}],
  'the game tree before it grows': ['?method=tree', {}],
  'the linear method': ['?method=linear&step=4', {}],
  'present mode': ['?present&step=5', {}],
  'the Share dialog': ['?step=5', {}, 'Share'],
  "Share's slides": ['?step=5', { colorScheme: 'dark' }, 'Share', 'Slides'],
  "Share's homework": ['?step=5', {}, 'Share', 'Homework'],
  'a large table': ['?random=200&step=9000', {}],
  'a row too long to step': ['?random=1000&method=linear', {}],
  'a map': ['?random=1000&step=9000', {}],
  'picking cells': ['?mode=predict&step=3', {}],
  'typing a value': ['?mode=predict&method=total&step=3', { colorScheme: 'dark' }],
  'a game with a bad move': ['?mode=play&moves=LX', {}],
  'a faulty recurrence': ['?mode=build&recurrence=a[i', {}],
  Help: ['?step=5', {}, 'Help'],
  'Help in the dark on a phone': [
    '?step=5',
    { colorScheme: 'dark', viewport: { width: 375, height: 720 } },
    'Help',
  ],
  'an open menu': ['?step=0', {}, 'More methods'],
  'a stop of the tour': ['?tour=5', {}],
  'a long review': ['?mode=play&random=30&moves=RRLRRLRRLRRLRRLRRLRRLRRLRRLRRL', {}],
  'the candidates of a split': ['?problem=matrix-chain&step=17', { colorScheme: 'dark' }],
  'a table that is a line': ['?problem=coins-2&step=4', {}],
  'picking a split': ['?problem=optimal-bst&mode=predict&step=9', {}],
  'the editor of a problem': ['?problem=custom&mode=edit&problem-recurrence=dp[i][j]', {}],
  'a program': ['?mode=check&source=def f(a):%0A  return 1 %23 one', { colorScheme: 'dark' }],
  'a program for the command': ['?mode=check&source=%23include <vector>%0Aint main() {}', {}],
  Chinese: ['?lang=zh&step=5', {}],
};

for (const [name, [query, options, click, tab]] of Object.entries(scenes)) {
  test(`axe-core finds no violation in ${name}`, async () => {
    const page = await open(fileAddress + query, options);
    if (click) await page.getByRole('button', { name: click }).click();
    if (tab) await page.getByRole('tab', { name: tab }).click();
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.ok(passes.some(({ id }) => id === 'button-name'));
  });
}

test('Tab reaches every control in order, each with a visible ring', async () => {
  const page = await open(`${fileAddress}?step=4`);
  const names = [
    'Problem',
    'Watch mode',
    'Predict mode',
    'Game mode',
    'Build mode',
    'My code mode',
    'Help',
    '中文',
    'Present',
    'Share',
    'Coins',
    'Examples',
    'Game tree',
    'With a cache',
    'Table',
    'One array',
    'More methods',
    'Break it',
    'Code',
    'Cost',
    'Language of the code',
    'Copy',
    'The code in Python',
    'Previous step',
    'Play',
    'Next step',
    'Current step',
    'Jump',
    'Speed',
    'New to this? Take the tour',
  ];
  for (const name of names) {
    await page.keyboard.press('Tab');
    const focused = await page
      .locator('coin-line')
      .evaluate(({ shadowRoot: { activeElement } }) => {
        const { outlineStyle, outlineColor, opacity } = getComputedStyle(activeElement);
        return [
          activeElement.ariaLabel ?? activeElement.textContent,
          outlineStyle,
          outlineColor,
          opacity,
        ];
      });
    assert.deepEqual(focused, [name, 'solid', 'rgb(11, 98, 184)', '1']);
  }
});

test('the hidden table and the live region follow the lesson, and keys inspect cells', async () => {
  const page = await open(`${fileAddress}?step=4`);
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await page.getByRole('cell').allTextContents(), [
    '1',
    '4',
    'not filled yet',
    '',
    '5',
    '3',
    '',
    '',
    '2',
  ]);
  assert.match(await page.getByRole('status').textContent(), /5 - 2 = 3.*The left coin is best/);
  await page.keyboard.press('Shift+ArrowLeft');
  assert.match(await page.getByRole('status').textContent(), /dp\[1\]\[1\] = a\[1\] = 5/);
});
