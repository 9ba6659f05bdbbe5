import { expectAccessible } from '../support/axe.ts';
import { expect } from '../support/test.ts';
import { button, test } from './support.ts';

const CARD = '5425233430109903';

test('an analyst asks why, tries a flag and a failure, records the visit, and follows the map', async ({
  page,
  openBench,
}) => {
  test.slow();
  const { preview, read, write, journey } = await openBench('tests/e2e/workbench/panels-journey');
  const tab = (name: string) => page.getByRole('tab', { name: new RegExp(`^${name}`) });
  const dock = page.locator('.dock-body');
  const explanation = page.getByRole('region', { name: 'Explanation' });
  const heading = preview.getByRole('heading', { level: 1 });
  const proceed = () => preview.getByRole('button', { name: 'Continue' }).press('Enter');

  await test.step('a flag brings a hidden question out, and the answers stay', async () => {
    await preview.getByLabel('People').fill('8');
    await tab('Ask why').click();
    await button(page, 'Parking Hidden').click();
    await expect(explanation).toContainText('The setting flags.parking is on');
    await tab('Try').click();
    await page.getByRole('switch', { name: 'flags.parking' }).check();
    await expect(preview.getByLabel('Parking')).toBeVisible();
    await expect(preview.getByLabel('People')).toHaveValue('8');
    await expectAccessible(page);
  });

  await test.step('a branch is explained through its value, by keyboard, and linked to its JSON', async () => {
    await tab('Ask why').click();
    await button(page, 'Parking Shown').press('ArrowDown');
    await expect(button(page, 'To “You need the hall” Not taken')).toBeFocused();
    await expect(explanation).toContainText('“People” is more than 12 It is 8');
    await button(page, 'JSON of: The value large is true').click();
    await expect(page.locator('.cm-activeLine')).toContainText('"when": "values.large"');
    await expectAccessible(page);
  });

  await test.step('a call fails on demand, then reaches the real back end', async () => {
    await tab('Try').click();
    await page.getByRole('combobox', { name: 'book' }).selectOption('Server error (500)');
    await proceed();
    await preview.getByLabel('Card number').fill(CARD);
    await proceed();
    await expect(preview.getByRole('button', { name: 'Try again' })).toBeVisible();
    await page.getByRole('combobox', { name: 'book' }).selectOption('As usual');
    await preview.getByRole('button', { name: 'Try again' }).press('Enter');
    await expect(preview.getByText('Your reference is REAL-42.')).toBeVisible();
  });

  await test.step('the card is masked in the calls, the history and the past', async () => {
    await tab('Ask why').click();
    await button(dock, 'Calls').click();
    await expect(dock).toContainText('{ "people": 8, "card": "••••" }');
    await expect(dock).toContainText('{ "reference": "REAL-42", "charged": "••••" }');
    await expectAccessible(page);
    await button(dock, 'History').click();
    await button(dock, /Answered “Card number”: ••••/).click();
    await expect(preview.getByLabel('Card number')).toHaveValue(/^•+$/);
    await button(dock, 'Step back').click();
    await button(dock, 'Step back').click();
    await expect(heading).toHaveText('About your group');
    await button(page, 'Back to now').click();
    await expect(heading).toHaveText('Booked');
  });

  await test.step('the recording passes, and holds no card', async () => {
    await tab('Record').click();
    await dock.getByLabel('Title').fill('A failed booking is tried again');
    await button(page, 'Save scenario').click();
    await expect(dock.getByRole('status')).toContainText('Passes');
    await expectAccessible(page);
    const text = read('scenarios/a-failed-booking-is-tried-again.json');
    expect(text).not.toContain(CARD);
    expect(JSON.parse(text)).toMatchObject({
      config: { flags: { parking: true } },
      replies: { book: [{ status: 500 }, { body: { reference: 'REAL-42' } }] },
    });
    expect(journey('test', 'panels-journey')).toContain('2 passed, 0 failed');
  });

  await test.step('the map marks what no scenario covers, and finds a way there', async () => {
    await tab('Map').click();
    await expect(dock.locator('[data-edge="next:about:0"]')).toHaveClass('map-uncovered');
    await expect(dock.locator('[data-edge="next:about:1"]')).toHaveClass('map-lit');
    await expectAccessible(page);
    await button(dock, /^Go to hall.*reached by no scenario/).press('Enter');
    await expect(heading).toHaveText('You need the hall');
    await expect(dock.locator('[data-edge="next:about:0"]')).toHaveClass(/map-lit/);
  });

  await test.step('a save breaks a scenario, which opens at its failing step and goes on with its replies', async () => {
    write('journey.json', read('journey.json').replace('> 12', '> 3'));
    await expect(tab('Scenarios')).toContainText('2 failed');
    await tab('Scenarios').click();
    await expectAccessible(page);
    await button(dock, 'Open at step 3 of A small group books').click();
    await expect(page.locator('.cm-activeLine')).toContainText('{ "expect": { "screen": "pay" } }');
    await expect(page.getByText('The preview is as step 3 finds it.')).toBeVisible();
    await proceed();
    await preview.getByLabel('Card number').fill(CARD);
    await proceed();
    await expect(preview.getByText('Your reference is SCRIPTED-17.')).toBeVisible();
  });
});
