import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { client, HSI_ONLY, startProvider } from './harness.ts';
import { DEMO, saveCart } from './saving.ts';

test('a token works for 15 minutes, and the next one belongs to the same visitor', async () => {
  const { visit, advance } = await startProvider();
  const visitor = await visit();
  const authorization = `Bearer ${await visitor.accessToken()}`;
  advance({ minutes: 14 });
  expect((await visitor.send('getCart', {}, { authorization })).status).toBe(200);
  advance({ minutes: 1 });
  expect(await visitor.send('getCart', {}, { authorization })).toMatchObject({
    status: 401,
    reply: { code: 'NO_TOKEN' },
  });
  expect((await visitor.send('getCart')).status).toBe(200);
});

test('the cookie is hidden from scripts, and secure on an https site', async () => {
  const cookieAt = async (env: Record<string, string>) =>
    (await (await startProvider({ env })).send('getAccessToken')).headers.get('set-cookie');
  expect(await cookieAt({})).toMatch(/^tidewren_visitor=\w{48}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
  expect(await cookieAt({ PUBLIC_URL: 'https://shop.example' })).toContain('; Secure');
});

test('a cookie that the provider could not have made is replaced', async () => {
  const { send } = await startProvider();
  const { headers } = await send('getAccessToken', {}, { cookie: 'tidewren_visitor=' });
  expect(headers.get('set-cookie')).toMatch(/^tidewren_visitor=\w{48};/);
});

test("one visitor's token never reads, changes or ends another's cart", async () => {
  const { visit } = await startProvider({ config: DEMO });
  const owner = await visit();
  await owner.choosePlan('fiber-100');
  const before = await owner.cart();
  const other = await visit(HSI_ONLY);
  const borrower = other.inSession(owner.sessionId);

  for (const id of ['getCart', 'getProducts', 'saveMyOrder', 'issueSampleLinks']) {
    expect(await borrower.send(id), id).toMatchObject({ status: 403, reply: { code: 'NO_SESSION' } });
  }
  expect((await borrower.send('selectBundle', { contract: 'MonthToMonth' })).status).toBe(403);
  expect((await borrower.call('getCurrentSession')).sessionId).toBe(other.sessionId);
  expect((await borrower.call('retrieveSavedCart', { scartid: owner.sessionId })).Status).toBe('NOT_FOUND');
  await borrower.call('endSession');
  expect(await owner.cart()).toEqual(before);
});

test('the database holds no cookie, token or link', async () => {
  const { visit, dataDir } = await startProvider({ config: DEMO });
  const visitor = await visit();
  const { links } = await visitor.call('issueSampleLinks');
  const stored = readdirSync(dataDir)
    .map((name) => readFileSync(join(dataDir, name), 'latin1'))
    .join();
  const secrets = JSON.stringify([visitor.browser.cookie, await visitor.accessToken(), links]).match(/[0-9a-f]{48}/g);
  expect(stored).toContain(visitor.sessionId);
  expect(secrets).toHaveLength(8);
  expect(secrets?.filter((secret) => stored.includes(secret))).toEqual([]);
});

test('a second tab finds the latest session and its page, and a stranger finds none', async () => {
  const { visit, url } = await startProvider({ config: { flags: { chat: true } } });
  const visitor = await visit();
  await visitor.call('saveLastPage', { LastVisitPage: 'checkout' });
  const secondTab = client(url, undefined, { cookie: visitor.browser.cookie });
  const found = { Status: 'SUCCESS', sessionId: visitor.sessionId, LastVisitPage: 'checkout', HasPlans: true };
  expect(await secondTab.call('getCurrentSession')).toMatchObject({ ...found, IsShowLiveChat: 'Y' });
  expect(await secondTab.call('retrieveOrder', { source: 'PARTNER' })).toMatchObject(found);
  expect(await client(url).call('retrieveOrder', { source: 'PARTNER' })).toMatchObject({
    Status: 'NOT_FOUND',
    sessionId: null,
  });
});

test('a tab keeps its own session when the visitor opens another cart', async () => {
  const { visit } = await startProvider({ config: { ...DEMO, flags: { savedCartVerification: false } } });
  const visitor = await visit();
  const { sessionId } = await visitor.call('retrieveSavedCart', await saveCart(await visit(HSI_ONLY)));
  expect(sessionId).not.toBe(visitor.sessionId);
  expect((await visitor.call('getCurrentSession')).sessionId).toBe(visitor.sessionId);
  expect((await visitor.inSession(null).call('getCurrentSession')).sessionId).toBe(sessionId);
});

test('an ended session is gone, and no earlier one takes its place', async () => {
  const { visit } = await startProvider({ config: { ...DEMO, flags: { savedCartVerification: false } } });
  const first = await visit();
  const second = first.inSession((await first.call('retrieveSavedCart', await saveCart(await visit()))).sessionId);
  await second.call('endSession');
  expect((await second.send('getCart')).status).toBe(403);
  expect((await second.call('getCurrentSession')).Status).toBe('NOT_FOUND');
  expect((await first.call('getCurrentSession')).sessionId).toBe(first.sessionId);
});
