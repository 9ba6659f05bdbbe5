import { expect, test } from 'vitest';
import { tempFolder } from '../../../server/harness.ts';
import { runCommand } from './commands.ts';
import { client, HSI_ONLY, startProvider } from './harness.ts';
import { DEMO, EMAIL, queryOf, saveCart, verify } from './saving.ts';

const SITE = ['--site', 'https://shop.example/internet'];
const ADDRESS = ['--zip', '02110', '--street', '12 Quillfeather Lane'];

async function sampleLinks() {
  const provider = await startProvider({ config: DEMO });
  const owner = await provider.visit();
  const { links } = await owner.call('issueSampleLinks', { email: EMAIL });
  return { ...provider, owner, link: (kind: string) => queryOf(links.find((link) => link.kind === kind)?.url) };
}

test.each([
  ['order', 'N', 'N'],
  ['digital-agent', 'Y', 'N'],
  ['digital-link', 'N', 'Y'],
])(
  'a link of the kind %s is verified, and its flow stays with that visitor',
  async (kind, DigitalAgentFlow, DigitalLinkFlow) => {
    const { url, link, owner } = await sampleLinks();
    const visitor = client(url);
    expect((await visitor.call('retrieveSavedCart', link(kind))).Status).toBe('VERIFICATION_REQUIRED');
    await verify(visitor, link(kind));
    const flags = { Status: 'SUCCESS', DigitalAgentFlow, DigitalLinkFlow, ReferralFlow: 'N' };
    expect(await visitor.call('retrieveSavedCart', link(kind))).toMatchObject(flags);
    expect(await visitor.call('getCurrentSession')).toMatchObject(flags);
    expect(await owner.call('getCurrentSession')).toMatchObject({ DigitalAgentFlow: 'N', DigitalLinkFlow: 'N' });
  },
);

test('only the token issued with a referral link skips verification', async () => {
  const { url, link } = await sampleLinks();
  const visitor = client(url);
  const { cid, fiosreferral } = link('referral');
  for (const query of [
    { cid },
    { cid, fiosreferral: '' },
    { cid, fiosreferral: 'Y' },
    { ...link('order'), fiosreferral },
  ]) {
    expect(await visitor.call('getSavedCartGate', query)).toEqual({ VerificationRequired: true });
  }
  expect(await visitor.call('retrieveSavedCart', { cid, fiosreferral })).toMatchObject({
    Status: 'SUCCESS',
    ReferralFlow: 'Y',
  });
});

test('scartid wins over cid', async () => {
  const { url, link, visit } = await sampleLinks();
  const visitor = client(url);
  const both = { ...link('referral'), ...(await saveCart(await visit(HSI_ONLY))) };
  expect((await visitor.call('retrieveSavedCart', both)).Status).toBe('VERIFICATION_REQUIRED');
  expect((await visitor.call('retrieveSavedCart', { ...both, scartid: 'unknown' })).Status).toBe('NOT_FOUND');
});

test("an order's link gives no session or address by way of its qualification", async () => {
  const { url, link, owner } = await sampleLinks();
  for (const query of [link('order'), await saveCart(owner)]) {
    const visitor = client(url);
    const details = await visitor.call('getQualificationDetails', query);
    expect(JSON.stringify(details)).not.toMatch(/quillfeather/i);
    expect((await visitor.call('getCurrentSession')).Status).toBe('NOT_FOUND');
  }
});

test('the command links to an address for ten days, and each visitor gets their own cart', async () => {
  const { url, dataDir, advance } = await startProvider();
  const link = await runCommand(dataDir, 'hand-over', ...ADDRESS, '--flow', 'digital-agent', ...SITE);
  expect(link).toMatch(/^https:\/\/shop\.example\/internet\/\?cid=\w{48}$/);
  const arrive = async (visitor = client(url)) =>
    visitor.inSession((await visitor.call('getQualificationDetails', queryOf(link))).Qualification?.sessionId);

  const [first, second] = [await arrive(), await arrive()];
  expect(await first.call('getCurrentSession')).toMatchObject({ HasPlans: true, DigitalAgentFlow: 'Y' });
  const before = await second.cart();
  await first.choosePlan('fiber-100', 'MonthToMonth');
  expect(await second.cart()).toEqual(before);

  advance({ days: 10, minutes: 1 });
  const late = client(url);
  await late.send('getQualificationDetails', queryOf(link));
  expect((await late.call('getCurrentSession')).Status).toBe('NOT_FOUND');
});

test('the command links to the cart that an e-mail address saved', async () => {
  const { url, dataDir, visit } = await startProvider({ config: DEMO });
  await saveCart(await visit());
  const link = await runCommand(dataDir, 'hand-over', '--saved-by', EMAIL.toLowerCase(), '--flow', 'referral', ...SITE);
  expect(await client(url).call('retrieveSavedCart', queryOf(link))).toMatchObject({
    ReferralFlow: 'Y',
    ContactsInfo: { SaveCartEmailId: EMAIL },
  });
});

test.each([
  [[...SITE], 'Give --zip and --street, or --saved-by.'],
  [[...SITE, '--zip', '2110', '--street', '1 Main St'], '--zip must be five digits'],
  [[...SITE, ...ADDRESS, '--saved-by', EMAIL], 'not both'],
  [[...SITE, ...ADDRESS, '--flow', 'agent'], '--flow must be one of referral, digital-agent, digital-link'],
  [[...ADDRESS, '--site', 'shop.example'], 'must look like https://'],
  [[...SITE, '--city', 'Boston'], "Unknown option '--city'"],
  [[...SITE, '--saved-by', EMAIL], 'No cart was saved by'],
])('%#: the command names what is wrong with its arguments', async (args, cause) => {
  await expect(runCommand(tempFolder(), 'hand-over', ...args)).rejects.toThrow(cause);
});
