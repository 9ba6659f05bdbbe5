import { readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { json, listen, mockApi } from './support/mocks.ts';
import { continueTo, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves one site's files under both /shop/a/ and /shop/b/, and knows nothing of journeys. */
function fileServer(siteDir: string, addsSlash: boolean): ReturnType<typeof listen> {
  return listen(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? '', 'http://127.0.0.1');
    const within = /^\/shop\/[ab](\/.*)$/.exec(pathname)?.[1];
    if (within === undefined) return void response.writeHead(404).end();
    const found = await stat(join(siteDir, within)).catch(() => null);
    if (found?.isDirectory() && addsSlash && !within.endsWith('/')) {
      return void response.writeHead(301, { location: `${pathname}/${search}` }).end();
    }
    const file = found ? join(within, found.isDirectory() ? 'index.html' : '') : '404.html';
    response.writeHead(found ? 200 : 404, {
      'content-type': TYPES[extname(file)] ?? 'application/json',
      'content-security-policy': "default-src 'self'",
    });
    response.end(await readFile(join(siteDir, file)));
  });
}

test.use({ journeyDir: JOURNEYS.behaviours, readsConfig: true });

let host: Awaited<ReturnType<typeof listen>> | undefined;
test.afterEach(() => host?.close());

for (const addsSlash of [true, false]) {
  test(`a site works in a folder of a host that ${addsSlash ? 'adds' : 'does not add'} a slash`, async ({
    page,
    site,
    allowError,
  }) => {
    // The browser looks ahead for files before the page has found its base.
    if (!addsSlash) allowError(/status of 404.*\/shop\/(assets|config)/);
    host = await fileServer((await site(JOURNEYS.behaviours, true)).siteDir, addsSlash);
    await mockApi(page, '/api/send');
    await open(page, `${host.url}/shop/a/`);
    await page.getByLabel('Name').fill('Ana');
    await continueTo(page, 'Sent');
    await expect(page).toHaveURL(`${host.url}/shop/a/all/sent`);
    await page.reload();
    await expect(heading(page)).toHaveText('Sent');
    await expect(page.getByRole('banner')).toHaveCSS('color', 'rgb(255, 255, 255)');
    await page.goBack();
    await expect(page.getByLabel('Name')).toHaveValue('Ana');

    await open(page, `${host.url}/shop/b/`);
    await expect(page.getByLabel('Name')).toHaveValue('');
  });
}

test('a host’s 404 page leads to the start', async ({ page, site, allowError }) => {
  allowError(/status of 404.*mistyped/);
  host = await fileServer((await site(JOURNEYS.behaviours, true)).siteDir, true);
  await open(page, `${host.url}/shop/a/mistyped`);
  await expect(page).toHaveURL(`${host.url}/shop/a/`);
});

test('config.json overrides a setting and leaves the others', async ({ page }) => {
  const loads = await mockApi(page, '/config.json', json({ greeting: 'Ahoy' }));
  await mockApi(page, '/api/send');
  await open(page, '/');
  await page.getByLabel('Name').fill('*Ana*');
  await expect(page.getByText('Ahoy, *Ana*')).toBeVisible();
  await continueTo(page, 'Sent');
  expect(loads).toHaveLength(1);
});

test('a missing config.json is no fault', async ({ page, allowError }) => {
  allowError(/status of 404/);
  await mockApi(page, '/config.json', json({}, 404));
  await open(page, '/');
  await expect(page.getByText('Hello')).toBeVisible();
});

test('a broken config.json is reported on the console, and the journey’s own settings apply', async ({
  page,
  allowError,
}) => {
  allowError(/config.json was ignored/);
  await mockApi(page, '/config.json', (route) =>
    route.fulfill({ contentType: 'application/json', body: '{"greeting":' }),
  );
  const report = page.waitForEvent('console');
  await open(page, '/');
  expect((await report).text()).toContain('It must hold one JSON object');
  await expect(page.getByText('Hello')).toBeVisible();
});
