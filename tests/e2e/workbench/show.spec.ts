import { expectAccessible } from '../support/axe.ts';
import { expect as quickly } from '../support/test.ts';
import { button, selectWord, test } from './support.ts';

const QUESTION = 'We are a registered non-profit';
const SCENARIO = 'scenarios/a-charity-is-asked-about-its-status.json';

// Each save compiles the whole shop, and runs its scenarios beside that.
const expect = quickly.configure({ timeout: 60_000 });

test('an analyst adds a conditional question to the shop, mends a slip, asks why, and records a scenario', async ({
  page,
  openBench,
}) => {
  test.slow();
  const { preview, diff, journey } = await openBench('journeys/business-ordering');
  const email = preview.getByRole('textbox', { name: 'Email' });
  const question = preview.getByRole('checkbox', { name: QUESTION });

  await test.step('add a conditional question through the form', async () => {
    await email.fill('office@harbour.org');
    await button(page, 'Add a question after "bot"').click();
    const form = page.getByRole('dialog');
    await form.getByLabel('Type').selectOption('Tick box');
    await form.getByLabel('Label').fill(QUESTION);
    await form.getByLabel('Name').fill('nonProfit');
    await form.getByLabel('Optional').check();
    await button(form, 'Add a condition').click();
    await form.getByLabel('Field of test 1').selectOption('Email');
    await form.getByLabel('Operator of test 1').selectOption('contains');
    await form.getByLabel('Value of test 1').fill('.org');
    await button(form, 'Add').click();
  });

  await test.step('see it in the preview, which has kept its answers', async () => {
    await expect(question).toBeVisible();
    await expect(email).toHaveValue('office@harbour.org');
  });

  await test.step('mistype a name, and take the quick fix', async () => {
    await button(page, 'JSON').click();
    await selectWord(page, 'answers.email');
    await page.keyboard.insertText('emial');
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page.getByText('This is the last version that worked.')).toBeVisible();
    await expect(question).toBeVisible();
    await button(page.getByRole('tabpanel', { name: 'Findings' }), 'Change "emial" to "email"').click();
    await expect(page.getByText('This is the last version that worked.')).toBeHidden();
    await expect(page.getByRole('tab', { name: 'Findings' })).not.toContainText('error');
  });

  await test.step('ask why the question is hidden', async () => {
    await email.fill('office@harbour.example');
    await expect(question).toBeHidden();
    await button(page, 'Form').click();
    await page.getByRole('tab', { name: 'Ask why' }).click();
    await button(page, `${QUESTION} Hidden`).click();
    const explanation = page.getByRole('region', { name: 'Explanation' });
    await expect(explanation).toContainText('office@harbour.example');
    await expect(explanation).toContainText('.org');
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/workbench.png` });
    await expectAccessible(page);
  });

  await test.step('record a scenario', async () => {
    await email.fill('office@harbour.org');
    await question.check();
    await page.getByRole('tab', { name: 'Record' }).click();
    await page.getByRole('textbox', { name: 'Title', exact: true }).fill('A charity is asked about its status');
    await button(page, 'Save scenario').click();
    await expect(button(page, SCENARIO)).toBeVisible();
  });

  await test.step('see "journey test" pass it, and a diff of only those lines', async () => {
    await page.close();
    const printed = journey('test', 'business-ordering');
    expect(printed).toContain('A charity is asked about its status');
    expect(printed).toMatch(/\d+ passed, 0 failed/);
    const { [SCENARIO]: recorded = [], ...others } = diff();
    expect(recorded.join('\n')).toContain('"nonProfit": true');
    expect(others).toEqual({
      'screens/address.json': [
        '+            {',
        '+              "type": "checkbox",',
        '+              "name": "nonProfit",',
        `+              "label": "${QUESTION}",`,
        `+              "when": "answers.email.includes('.org')",`,
        '+              "optional": true',
        '+            },',
      ],
    });
  });
});
