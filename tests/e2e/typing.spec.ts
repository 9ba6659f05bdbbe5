import type { Locator, Page, Request } from '@playwright/test';
import { mockApi } from './support/mocks.ts';
import { button, continueTo, errorSummary, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.behaviours });

let requests: Request[];
test.beforeEach(async ({ page }) => {
  requests = await mockApi(page, '/api/send');
});

async function sent(page: Page): Promise<unknown> {
  await continueTo(page, 'Sent');
  return requests[0]?.postDataJSON();
}

const select = (box: Locator, from: number, to: number) =>
  box.evaluate((input: HTMLInputElement, [start, end]) => input.setSelectionRange(start, end), [from, to] as const);

test('a decimal is never rewritten as it is typed, and zeros are kept', async ({ page }) => {
  await open(page, '/typing');
  for (const text of ['1', '1.', '1.0', '1.05']) {
    await page.getByLabel('Rate').press(text.slice(-1));
    await expect(page.getByLabel('Rate')).toHaveValue(text);
  }
  await page.getByLabel('ZIP code').fill('02134');
  await page.getByLabel('Quantity').fill('0');
  expect(await sent(page)).toEqual({ rate: 1.05, zip: '02134', quantity: 0 });
});

test('the caret stays put in the middle of plain text', async ({ page }) => {
  await open(page, '/');
  await page.getByLabel('Name').pressSequentially('Ana Diaz');
  await select(page.getByLabel('Name'), 3, 3);
  await page.keyboard.type(' Maria');
  await expect(page.getByLabel('Name')).toHaveValue('Ana Maria Diaz');
});

test('a mask keeps the caret when a middle digit is replaced or deleted', async ({ page }) => {
  await open(page, '/typing');
  const phone = page.getByLabel('Phone');
  await phone.pressSequentially('415x5550123');
  await select(phone, 7, 8);
  await page.keyboard.type('9');
  await expect(phone).toHaveValue('(415) 595-0123');
  await expect(phone).toHaveJSProperty('selectionStart', 8);
  await page.keyboard.press('Backspace');
  await page.keyboard.type('7');
  await page.reload();
  await expect(phone).toHaveValue('(415) 575-0123');
  expect(await sent(page)).toEqual({ phone: '4155750123' });
});

test('a number pasted into a mask loses its country code and nothing else', async ({ page }) => {
  await open(page, '/typing');
  await page.getByLabel('ZIP code').fill('+1 (415) 555-0123');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+x');
  await page.getByLabel('Phone').press('ControlOrMeta+v');
  await expect(page.getByLabel('Phone')).toHaveValue('(415) 555-0123');
  expect(await sent(page)).toEqual({ phone: '4155550123' });
});

test('a number pasted into a mask of digits loses the words around it', async ({ page }) => {
  await open(page, '/typing');
  await page.getByLabel('Phone').focus();
  await page.keyboard.insertText('Tel: +1 415 555 0123 (home)');
  await expect(page.getByLabel('Phone')).toHaveValue('(415) 555-0123');
  expect(await sent(page)).toEqual({ phone: '4155550123' });
});

test('a number typed into a mask with its country code is not shifted along', async ({ page }) => {
  await open(page, '/typing');
  await page.getByLabel('Phone').pressSequentially('+1 415 555 0123');
  await expect(page.getByLabel('Phone')).toHaveValue('+1 415 555 0123');
  expect(await sent(page)).toEqual({ phone: '4155550123' });
});

test('a number too long for its mask stays whole, to be corrected', async ({ page }) => {
  await open(page, '/typing');
  await page.getByLabel('Phone').fill('415 555 0123 99');
  await button(page, 'Continue').click();
  await errorSummary(page).getByRole('link').click();
  await expect(page.getByLabel('Phone')).toHaveValue('415 555 0123 99');
  for (const key of ['End', 'Backspace', 'Backspace']) await page.keyboard.press(key);
  await expect(page.getByLabel('Phone')).toHaveValue('(415) 555-0123');
});

test('composed text is stored once, and the Enter that confirms it submits nothing', async ({ page, context }) => {
  await open(page, '/');
  await page.getByLabel('Name').focus();
  const devtools = await context.newCDPSession(page);
  for (const text of ['に', 'にほ', 'にほん']) {
    await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    text: '\r',
    windowsVirtualKeyCode: 229,
  });
  await devtools.send('Input.insertText', { text: '日本' });
  await expect(page.getByLabel('Name')).toHaveValue('日本');
  expect(await sent(page)).toEqual({ name: '日本' });
  expect(requests).toHaveLength(1);
});

test('fields that are autofilled in one tick are all stored', async ({ page }) => {
  await open(page, '/typing');
  await page.evaluate(() => {
    const values = { zip: '97301', phone: '+14155550123', email: 'a@b.example', state: 'WA' };
    const date = { 'day.day': '2', 'day.month': '3', 'day.year': '2031' };
    for (const [name, value] of Object.entries({ ...values, ...date })) {
      const control = document.querySelector<HTMLInputElement>(`[name="${name}"]`)!;
      control.value = value;
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  });
  await expect(page.getByLabel('Phone')).toHaveValue('(415) 555-0123');
  expect(await sent(page)).toEqual({
    zip: '97301',
    phone: '4155550123',
    email: 'a@b.example',
    state: 'WA',
    day: '2031-03-02',
  });
});

test('typing and submitting at once sends the whole text', async ({ page }) => {
  await open(page, '/');
  await page.getByLabel('Name').pressSequentially('Grace Hopper\n');
  await expect(heading(page)).toHaveText('Sent');
  expect(requests[0]?.postDataJSON()).toEqual({ name: 'Grace Hopper' });
});

test('a date entered at UTC+5 is the same at UTC−8', async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Karachi' });
  await open(page, '/typing');
  for (const [part, text] of Object.entries({ Month: 'jan', Day: '1', Year: '2031' }))
    await page.getByLabel(part).fill(text);
  await devtools.send('Emulation.setTimezoneOverride', { timezoneId: 'America/Los_Angeles' });
  await page.reload();
  await expect(page.getByLabel('Day')).toHaveValue('1');
  expect(await sent(page)).toEqual({ day: '2031-01-01' });
});

test('a field keeps its element, focus and text while a side panel updates', async ({ page }) => {
  await open(page, '/panel');
  const motto = await page.getByLabel('Motto').elementHandle();
  await motto!.focus();
  await page.keyboard.type('twenty letters, here');
  await expect(page.getByText('20 letters')).toBeVisible();
  expect(await motto!.evaluate((input: HTMLInputElement) => input === document.activeElement && input.value)).toBe(
    'twenty letters, here',
  );
});

test('a button that moves when a field is left still takes the press', async ({ page }) => {
  await open(page, '/shift');
  await page.getByLabel('Code').fill('A1');
  await button(page, 'Continue').click({ delay: 100 });
  await expect(heading(page)).toHaveText('Sent');
  await page.goBack();
  await expect(page.getByText('Code noted')).toBeVisible();
});

test('onChange runs when a field is left by a press on nothing, not at each key', async ({ page }) => {
  await open(page, '/shift');
  await page.getByLabel('Code').pressSequentially('A1');
  await expect(page.getByText('Code noted')).toBeHidden();
  await heading(page).click();
  await expect(page.getByText('Code noted')).toBeVisible();
});

/** Gives a way to list the fields, and any other elements, that React has rendered since. */
async function noteRenders(page: Page) {
  // React gives an element a new props object whenever the component that draws it renders.
  const renderedSince = await page.evaluateHandle(() => {
    const propsOf = (element: Element): unknown =>
      Object.entries(element).find(([key]) => key.startsWith('__reactProps'))?.[1];
    const before = [...document.querySelectorAll('.journey, .journey *')].map((element) => ({
      element,
      props: propsOf(element),
    }));
    return () => before.filter(({ element, props }) => propsOf(element) !== props).map(({ element }) => element);
  });
  return () =>
    renderedSince.evaluate((rendered) => [
      ...new Set(rendered().map((element) => element.closest('.journey-field')?.textContent ?? element.outerHTML)),
    ]);
}

test('a key renders nothing, unless it changes more than the text in its box', async ({ page }) => {
  await open(page, '/long');
  await page.getByLabel('Line 3').fill('a');
  const rendered = await noteRenders(page);
  await page.keyboard.press('b');
  expect(await rendered()).toEqual([]);
  await page.keyboard.press('c');
  expect(await rendered()).toEqual(['Line 4 (optional)Follows on from a long line']);
});

test('a box follows its default until it is edited', async ({ page }) => {
  await open(page, '/long');
  await page.getByLabel('Line 5').pressSequentially('same');
  await expect(page.getByLabel('Line 6')).toHaveValue('same');
  await page.getByLabel('Line 6').fill('own');
  await page.getByLabel('Line 5').fill('other');
  await expect(page.getByLabel('Line 6')).toHaveValue('own');
  expect(await sent(page)).toEqual({ line5: 'other', line6: 'own' });
});
