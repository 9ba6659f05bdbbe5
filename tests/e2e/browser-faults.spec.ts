import { mockApi } from './support/mocks.ts';
import { button, continueTo, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.behaviours });

const STORAGE_FAULTS: Record<string, () => void> = {
  full: () => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
      try {
        sessionStorage.setItem(String(index), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  },
  corrupt: () => {
    const saved = sessionStorage.getItem('journey:behaviours:/');
    if (saved === null) throw new Error('Nothing was saved');
    sessionStorage.setItem('journey:behaviours:/', saved.slice(0, -9));
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`storage that is ${fault} does not stop the journey`, async ({ page }) => {
    await mockApi(page, '/api/send');
    await open(page, '/');
    await page.addInitScript(cause);
    await page.reload();
    await page.getByLabel('Name').fill('Ana');
    await continueTo(page, 'Sent');
    await page.goBack();
    await expect(page.getByLabel('Name')).toHaveValue('Ana');
  });
}

test('a start that fails shows a message, and a reload carries on', async ({ page, allowError }) => {
  allowError(/No randomness/);
  await page.addInitScript(() => {
    if (window.name === 'mended') return;
    window.name = 'mended';
    crypto.getRandomValues = () => {
      throw new Error('No randomness');
    };
  });
  await page.goto('/');
  await expect(heading(page)).toHaveText('Sorry, something went wrong');
  await button(page, 'Reload the page').click();
  await expect(heading(page)).toHaveText('Your name');
});

test('a screen that cannot be drawn shows a message, and starting again clears the answers', async ({
  page,
  allowError,
}) => {
  allowError(/No forms/);
  await mockApi(page, '/api/send');
  await open(page, '/');
  await page.getByLabel('Name').fill('Ana');
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag: string) => {
      if (tag === 'form') throw new Error('No forms');
      return create(tag);
    };
  });
  await continueTo(page, 'Sorry, something went wrong');
  await button(page, 'Start again').click();
  await expect(page.getByLabel('Name')).toHaveValue('');
});

test('a script that never arrives leaves advice, not a blank page', async ({ page, allowError }) => {
  allowError(/ERR_FAILED/);
  await page.route('**/assets/bundle/*.js', (route) => route.abort());
  await page.goto('/');
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.getByText('This page is slow to load')).toBeVisible();
});
