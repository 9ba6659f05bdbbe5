import { generateKeyPairSync } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Services } from '../../../../../journeys/business-ordering/backend/services/services.ts';
import { BUSINESS, startProvider } from '../harness.ts';
import { savePayment } from '../verifying.ts';

const REAL: Services = {
  postal: { validate: () => Promise.resolve({ deliverable: true }) },
  creditBureau: { check: () => Promise.resolve({ approved: true, reference: 'R1' }) },
  texts: { send: () => Promise.resolve(true) },
  vault: { store: () => Promise.resolve('t'), enroll: () => Promise.resolve(true), forget: () => Promise.resolve() },
};

function keyOn(namedCurve: string) {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve });
  return { pem: String(privateKey.export({ format: 'pem', type: 'pkcs8' })), jwk: publicKey.export({ format: 'jwk' }) };
}

const KEY = keyOn('P-256');
const SECRETS = { ALLOW_SANDBOXES: '', CHECKOUT_PRIVATE_KEY: KEY.pem, BOT_CHECK_SECRET: 's'.repeat(32) };

async function faultsOf(options: Parameters<typeof startProvider>[0]) {
  const message = await startProvider(options).then(() => '', String);
  expect(message).toContain('ALLOW_SANDBOXES=true');
  return message.split('\n').flatMap((line) => line.match(/(?<=^- ).*?(?= is )/) ?? []);
}

test('outside demo mode the shop names each stand-in, and does not start', async () => {
  expect(await faultsOf({ env: { ALLOW_SANDBOXES: 'false', OPERATOR_TOKEN: 'demo-operator' } })).toEqual([
    ...['Postal validation (postal)', 'Credit bureau (creditBureau)', 'Text messages (texts)', 'Payment vault (vault)'],
    ...['CHECKOUT_PRIVATE_KEY', 'BOT_CHECK_SECRET', 'OPERATOR_TOKEN'],
  ]);
  const { postal, creditBureau, vault } = REAL;
  expect(await faultsOf({ env: SECRETS, services: { postal, creditBureau, vault } })).toEqual([
    'Text messages (texts)',
  ]);
});

test('with real services and secrets it starts, uses the key that it was given, and writes none', async () => {
  const env = { ...SECRETS, CHECKOUT_PRIVATE_KEY: KEY.pem.replaceAll('\n', '\\n') };
  const { call, dataDir } = await startProvider({ env, services: REAL });
  expect((await call('getPublicKey')).key).toMatchObject(KEY.jwk);
  expect(Object.values(await call('getServices'))).toMatchObject(Array(4).fill({ sandbox: false, testValues: [] }));
  expect(readdirSync(dataDir).filter((name) => !name.startsWith('journey.sqlite'))).toEqual(['.gitignore']);
});

test.each(['secret', keyOn('P-384').pem])('%#: a key of the wrong kind stops the start', async (key) => {
  await expect(startProvider({ env: { CHECKOUT_PRIVATE_KEY: key } })).rejects.toThrow(
    'CHECKOUT_PRIVATE_KEY is not a P-256 private key',
  );
});

test('in demo mode all four are sandboxes, and the manual lists their test values', async () => {
  const { call } = await startProvider({ config: { demo: true }, env: { ALLOW_SANDBOXES: '' } });
  const services = Object.values(await call('getServices'));
  const rows = readFileSync('journeys/business-ordering/docs/services.md', 'utf8').split('\n');
  const isListed = ({ value, outcome }: { value: string; outcome: string }) =>
    rows.some((row) => row.includes(`\`${value}\``) && row.includes(outcome));
  expect(services.map(({ sandbox, testValues }) => sandbox && testValues.length > 0)).toEqual([true, true, true, true]);
  expect(services.flatMap(({ testValues }) => testValues).filter((value) => !isListed(value))).toEqual([]);
});

test('new carts do not buy a network address more calls to a real service', { timeout: 30_000 }, async () => {
  const provider = await startProvider({ services: REAL });
  const refusals = [];
  for (let carts = 0; carts < 4; carts++) {
    const visitor = await provider.visit();
    await visitor.call('saveBusiness', BUSINESS);
    const replies = await Promise.all(Array.from({ length: 16 }, () => savePayment(visitor)));
    refusals.push(replies.filter(({ ErrorCode }) => ErrorCode === 'TOO_MANY_REQUESTS').length);
  }
  expect(refusals).toEqual([0, 0, 0, 4]);
});
