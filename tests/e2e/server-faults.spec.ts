import type { Route } from '@playwright/test';
import { held, json, listen, mockApi } from './support/mocks.ts';
import { button, continueTo, errorBar, errorSummary, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.behaviours, readsConfig: true });

const FAULTS: Record<string, [(route: Route) => unknown, string]> = {
  'is down': [(route) => route.abort('connectionrefused'), 'could not reach'],
  'answers HTML': [(route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' }), 'could not read'],
  'answers 502': [
    (route) => route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Oops</h1>' }),
    'went wrong',
  ],
};

for (const [fault, [reply, message]] of Object.entries(FAULTS)) {
  test(`a server that ${fault} leaves a message, the answers and a way to try again`, async ({ page, allowError }) => {
    allowError(/Failed to load resource.*api\/send/);
    await mockApi(page, '/api/send', reply, json({}));
    await open(page, '/');
    await page.getByLabel('Name').pressSequentially('Ana\n');
    await expect(errorBar(page).getByRole('alert')).toContainText(message);
    await expect(errorBar(page)).toBeFocused();
    await expect(page.getByLabel('Name')).toHaveValue('Ana');
    await button(page, 'Try again').click();
    await expect(heading(page)).toHaveText('Sent');
    await expect(errorBar(page)).toBeHidden();
  });
}

test('half a body is a failure, not an empty success', async ({ page, allowError }) => {
  allowError(/ERR_CONTENT_LENGTH_MISMATCH/);
  const api = await listen((request, response) => {
    response.setHeader('access-control-allow-origin', '*').setHeader('access-control-allow-headers', '*');
    if (request.method === 'OPTIONS') return void response.end();
    request.resume();
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': 100 });
    response.write('{"taken":', () => response.socket?.end());
  });
  await mockApi(page, '/config.json', json({ api: api.url }));
  await open(page, '/');
  await page.getByLabel('Name').pressSequentially('Ana\n');
  await expect(errorBar(page)).toContainText('could not read').finally(api.close);
});

test('five clicks on a slow server, then a retry after the time-out, use one idempotency key', async ({ page }) => {
  const requests = await mockApi(page, '/api/send', held(json({})).reply, json({}));
  await page.clock.install();
  await open(page, '/');
  await page.getByLabel('Name').fill('Ana');
  await button(page, 'Continue').click({ clickCount: 5 });
  await expect(page.getByRole('status')).toHaveText('Loading…');
  await expect(button(page, 'Continue')).toBeEnabled();
  await page.clock.fastForward(45_000);
  await expect(errorBar(page)).toContainText('took too long');
  await expect(page.getByRole('status')).toBeEmpty();
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText('Sent');

  const keys = requests.map((request) => request.headers()['idempotency-key']);
  expect(keys).toEqual([expect.stringMatching(/.{16}/), keys[0]]);
});

test('a server’s error shows on its field, blocks the step, and clears on an edit', async ({ page }) => {
  await mockApi(page, '/api/send', json({ taken: true }), json({ taken: false }));
  await open(page, '/');
  await page.getByLabel('Name').pressSequentially('Ana\n');
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('Error: That name is taken');
  await expect(errorSummary(page)).toBeFocused();
  await page.getByLabel('Name').fill('Ana B');
  await expect(errorSummary(page)).toBeHidden();
  await continueTo(page, 'Sent');
});

test('the error bar stays in view, covers no focused field, and gives the focus back', async ({ page, allowError }) => {
  allowError(/status of 500/);
  await mockApi(page, '/api/send', json({}, 500));
  await page.setViewportSize({ width: 375, height: 600 });
  await open(page, '/long');
  await page.getByLabel('Line 12').press('Enter');
  await expect(errorBar(page)).toBeInViewport({ ratio: 1 });

  await page.getByLabel('Line 12').focus();
  for (let line = 11; line >= 1; line--) {
    await page.keyboard.press('Shift+Tab');
    const clearance = async () => {
      const [field, bar] = await Promise.all([page.locator(':focus').boundingBox(), errorBar(page).boundingBox()]);
      return field!.y - bar!.y - bar!.height;
    };
    await expect.poll(clearance, { intervals: [20] }).toBeGreaterThan(0);
  }
  await button(page, 'Dismiss').click();
  await expect(errorBar(page)).toBeHidden();
  await expect(page.getByLabel('Line 1 (optional)')).toBeFocused();
});
