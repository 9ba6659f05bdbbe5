import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveJourney } from './support/sites.ts';
import { expect, test } from './support/test.ts';

const journey = (phone: string, plan: string, added: object[], more: object = {}) => ({
  format: 1,
  id: 'signup',
  title: 'Sign up',
  start: 'about',
  calls: { save: { method: 'POST', url: '/api/save', body: '{{answers}}' } },
  screens: {
    about: {
      title: 'About you',
      blocks: [
        { type: 'text', name: phone, label: 'Phone' },
        { type: 'radio', name: 'plan', label: 'Plan', options: [{ value: plan, label: `The ${plan} plan` }] },
      ],
      submit: [{ call: 'save' }],
      next: 'extras',
    },
    extras: { title: 'Extras', blocks: added, next: 'check' },
    check: { title: 'Check your answers', blocks: [{ type: 'summary' }] },
  },
  ...more,
});

test('a tab that is reloaded after a release keeps its answers, and is asked only what is new', async ({ page }) => {
  const folder = await mkdtemp(join(tmpdir(), 'journey-versions-'));
  const release = async (source: object, port = 0) => {
    await writeFile(join(folder, 'journey.json'), JSON.stringify(source));
    return serveJourney(folder, undefined, { port });
  };
  const writes: unknown[] = [];
  await page.route('**/api/save', (route) => {
    writes.push(route.request().postDataJSON());
    return route.fulfill({ json: {} });
  });
  const heading = page.getByRole('heading', { level: 1 });
  const next = page.getByRole('button', { name: 'Continue' });

  let site = await release(journey('phone', 'basic', []));
  try {
    await page.goto(site.url);
    await page.getByLabel('Phone').fill('555 0100');
    await page.getByLabel('The basic plan').check();
    await next.click();
    await expect(heading).toHaveText('Extras');
    await next.click();
    await expect(heading).toHaveText('Check your answers');

    await site.close();
    const migration = {
      version: 2,
      rename: { phone: 'contact.phone' },
      map: { plan: [{ from: 'basic', to: 'starter' }] },
    };
    const added = [{ type: 'text', name: 'team', label: 'Team' }];
    const second = journey('contact.phone', 'starter', added, { version: 2, migrations: [migration] });
    site = await release(second, Number(new URL(site.url).port));
    await page.reload();

    await expect(heading).toHaveText('Extras');
    await page.getByLabel('Team').fill('Blue');
    await next.click();
    await expect(page.getByRole('main')).toContainText(/555 0100.*The starter plan.*Blue/);
    expect(writes).toEqual([{ phone: '555 0100', plan: 'basic' }]);
  } finally {
    await site.close();
    await rm(folder, { recursive: true });
  }
});
