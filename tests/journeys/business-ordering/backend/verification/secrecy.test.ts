import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUSINESS, client, startProvider } from '../harness.ts';
import { BANK, CARD, encrypted, soleOwner, WINBACK } from '../verifying.ts';
import { captureServerLog } from './server-log.ts';

const MARKED = {
  ssn: '731846259',
  dob: '1971-03-27',
  taxId: '582937146',
  routingNumber: '011000015',
  accountNumber: '86420975318642',
  cardNumber: '4929173645820130',
};

const KEY_FILE = 'checkout-key.pem';

test('nothing sensitive, encrypted or not, reaches the database, a reply or the log', async () => {
  const log = captureServerLog();
  const provider = await startProvider({
    config: { demo: true },
    services: {
      creditBureau: {
        check: ({ applicant }) =>
          applicant.ownership === 'N'
            ? Promise.reject(new Error(`No file for ${applicant.taxId}`))
            : Promise.resolve({ approved: true, reference: 'R1', needsCode: true, applicant }),
      },
    },
  });
  const visitor = await provider.visit(WINBACK);
  await visitor.choosePlan('fiber-100.BDV');
  const secrets = Object.values(MARKED);
  const replies: string[] = [];
  async function send(id: string, body: object, expected = 'SUCCESS') {
    const sent = await encrypted(visitor, body);
    secrets.push(...Object.values(sent).flatMap((value) => String(value).match(/[\w-]{22}$/) ?? []));
    const { reply } = await visitor.send(id, sent, { 'idempotency-key': `key-${replies.length}` });
    expect(reply.Status, JSON.stringify(reply)).toBe(expected);
    replies.push(JSON.stringify(reply));
  }

  const { ssn, dob, taxId, routingNumber, accountNumber, cardNumber } = MARKED;
  const llc = { customerType: 'LLC', ownershipCode: 'N', 'llc.billingName': 'Smith', 'llc.taxIdNumber': taxId };
  const signer = { firstName: 'Ann', lastName: 'Lee', contactNumber: '6175550142', ownerDob: dob, ownerId: ssn };
  const date = new Date().toISOString().slice(0, 10);
  await send('saveBusiness', BUSINESS);
  await send('checkCredit', llc, 'FAILURE');
  await send('checkCredit', soleOwner({ ssn, dob }));
  await send('sendCode', { smsNumber: '2025550123' });
  const [OTPPin] = (await visitor.call('getSandboxTexts')).messages[0]!.text.match(/\d{6}/)!;
  await send('checkCode', { OTPPin });
  await send('keepNumber', { keepNumber: 'Y', TN: '6175550188' });
  await send('signLetter', { local: 'Y', intraLATA: 'N', interLATA: 'N', date, ...signer });
  await send('savePaymentMethod', { ...BANK, routingNumber, accountNumber });
  await send('savePaymentMethod', { ...CARD, cardNumber });
  await send('enrollAutoPay', {});

  const read = (name: string) => readFileSync(join(provider.dataDir, name), 'latin1');
  const database = readdirSync(provider.dataDir).filter((name) => name !== KEY_FILE);
  const everything = [...database.map(read), ...replies, log()].join('\n');
  expect(database.map(read).join()).toContain('"last4":"0130"');
  secrets.push(`"${OTPPin}"`, `is ${OTPPin}`, '"cvv"', '"expiry"', read(KEY_FILE).split('\n')[2]!);
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  expect(statSync(join(provider.dataDir, KEY_FILE)).mode & 0o777).toBe(0o600);
});

test.each([
  ['checkCredit', soleOwner({ ssn: MARKED.ssn }), 'soleOwner.ssn'],
  ['checkCredit', { customerType: 'LLC', ownershipCode: 'N', 'partner2.dob': MARKED.dob }, 'partner2.dob'],
  ['signLetter', { local: 'Y', intraLATA: 'Y', interLATA: 'Y', ownerId: MARKED.ssn }, 'ownerId'],
  ['savePaymentMethod', CARD, 'cardNumber'],
])('%#: %s refuses a value in the clear without repeating it', async (id, body, field) => {
  const visitor = await (await startProvider()).visit();
  expect(await visitor.send(id, body)).toMatchObject({
    status: 400,
    reply: { code: 'NOT_ENCRYPTED', message: `"${field}" must be a compact JWE, encrypted to the public key.` },
  });
});

test("a damaged value, and one for another shop's key, are told apart", async () => {
  const visitor = await (await startProvider()).visit();
  const sent = await encrypted(visitor, BANK);
  const damaged = { ...sent, accountNumber: String(sent.accountNumber).slice(0, -3) };
  const foreign = await encrypted(await startProvider(), BANK);
  expect((await visitor.send('savePaymentMethod', damaged)).reply.code).toBe('NOT_ENCRYPTED');
  expect((await visitor.send('savePaymentMethod', foreign)).reply.code).toBe('KEY_CHANGED');
});

test('a generated key outlasts a restart', async () => {
  const first = await startProvider();
  const key = await first.call('getPublicKey');
  await first.close();
  const { url } = await startProvider({ dataDir: first.dataDir });
  expect(await client(url).call('getPublicKey')).toEqual(key);
});
