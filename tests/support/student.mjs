// A student at the coin game's homework, with the keyboard alone. Each `page` may be a frame.
import { button, painted, stateOf } from './browser.mjs';
import { questionsOn } from './homework.mjs';

export const nameField = (page) =>
  page.getByRole('textbox', { name: 'Your name or student number' });

const keyboardOf = (page) => page.keyboard ?? page.page().keyboard;
const hasFocus = (locator) => locator.evaluate((each) => each.matches(':focus'));

/** Fails if Tab never gets there. */
export async function tabTo(page, locator) {
  for (let presses = 0; !(await hasFocus(locator)); presses++) {
    if (presses > 40) throw new Error(`Tab does not reach ${locator}.`);
    await keyboardOf(page).press('Tab');
  }
}

export async function press(page, name) {
  await painted(page);
  await tabTo(page, button(page, name).first());
  await keyboardOf(page).press('Enter');
  await painted(page);
}

export async function giveName(page, name) {
  await tabTo(page, nameField(page));
  await keyboardOf(page).type(`${name}\n`);
  await painted(page);
}

export async function nextQuestion(page) {
  const { row, step } = await stateOf(page);
  return questionsOn(row)[step - row.length];
}

export async function pickCells(page) {
  for (const { name, value } of (await nextQuestion(page)).reads)
    await press(page, `${name} = ${value}`);
}

export async function typeValue(page, offBy = 0) {
  const { name, value } = await nextQuestion(page);
  await tabTo(page, page.getByRole('textbox', { name: `The value of ${name}` }));
  await keyboardOf(page).type(`${value + offBy}\n`);
  await painted(page);
}

/** Answers the next cell: wrongly by each of `slips`, and then rightly. */
export async function answerCell(page, ...slips) {
  await pickCells(page);
  for (const offBy of [...slips, 0]) await typeValue(page, offBy);
}

export async function handIn(page) {
  await press(page, 'Hand in');
  const dialog = page.getByRole('dialog', { name: 'Hand in' });
  const link = await dialog.getByRole('textbox', { name: 'Link' }).inputValue();
  return { dialog, link, text: await dialog.innerText() };
}

export const quizOf = async (page) => (await stateOf(page)).quiz;
