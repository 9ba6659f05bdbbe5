import { expect, test } from 'vitest';
import { BUSINESS, FIBRE, startProvider, type Client } from '../harness.ts';
import { encrypted, faultyFields, missing, passVerification, VOICE_OFFLINE, WINBACK } from '../verifying.ts';

const KEEP = { keepNumber: 'Y', TN: '617-555-0188' };
const LETTER = {
  local: 'Y',
  intraLATA: 'Y',
  interLATA: 'N',
  firstName: 'José',
  lastName: "O'Brien",
  contactNumber: '6175550142',
  date: '2030-06-15',
  ownerDob: '1980-02-29',
  ownerId: '123456789',
};

async function verified(address: object, bundleID = 'fiber-100.BDV') {
  const visitor = await (await startProvider({ startAt: '2030-06-15T15:00:00Z' })).visit(address);
  await visitor.choosePlan(bundleID);
  await passVerification(visitor);
  return visitor;
}

const sign = async (visitor: Client, changes = {}) =>
  visitor.call('signLetter', await encrypted(visitor, { ...LETTER, ...changes }));

test.each([
  [VOICE_OFFLINE, 'fiber-100.BDV', 'VOFAIL', ['VOICE_ORDER_FAILED']],
  [VOICE_OFFLINE, 'fiber-100', 'VOSUCCESS', []],
  [FIBRE, 'fiber-100.BDV', 'VOSUCCESS', []],
])('the voice order at %j with %s is %s', async (address, bundle, Status, gaps) => {
  const visitor = await verified(address, bundle);
  expect(await visitor.call('getVoiceOrderStatus')).toEqual({ Status });
  expect(missing(await visitor.call('getVerification'))).toEqual(gaps);
});

test('a winback customer needs a letter only while keeping a number', async () => {
  const visitor = await verified(WINBACK);
  expect(await sign(visitor)).toMatchObject({
    ErrorCode: 'NOT_REQUIRED',
    verification: { winback: { IsWinback: 'Y', LOAStatus: 'NOT_REQUIRED' }, missing: [] },
  });
  expect(faultyFields(await visitor.call('keepNumber', { keepNumber: 'Y' }))).toEqual(['TN']);
  expect(missing((await visitor.call('keepNumber', KEEP)).verification)).toEqual(['LETTER_NOT_SIGNED']);
  expect((await visitor.call('keepNumber', { keepNumber: 'N' })).verification.missing).toEqual([]);
  await visitor.call('keepNumber', KEEP);
  await visitor.choosePlan('fiber-100');
  expect(await visitor.call('getVerification')).toMatchObject({ winback: { keptNumber: null }, missing: [] });
});

test('a letter covers one number and one business', async () => {
  const visitor = await verified(WINBACK);
  const letterAfter = async (id: 'keepNumber' | 'saveBusiness', body: object) =>
    (await visitor.call(id, body)).verification.winback.LOAStatus;
  await visitor.call('keepNumber', KEEP);
  expect((await sign(visitor)).verification).toMatchObject({ winback: { keptNumber: '6175550188' }, missing: [] });
  expect(await letterAfter('keepNumber', KEEP)).toBe('SIGNED');
  expect(await letterAfter('keepNumber', { ...KEEP, TN: '6175550189' })).toBe('REQUIRED');
  await sign(visitor);
  expect(await letterAfter('saveBusiness', BUSINESS)).toBe('SIGNED');
  expect(await letterAfter('saveBusiness', { ...BUSINESS, businessName: 'Other Ltd' })).toBe('REQUIRED');
});

test('a faulty letter is not signed', async () => {
  const visitor = await verified(WINBACK);
  await visitor.call('keepNumber', KEEP);
  const faults = { lastName: '', contactNumber: '1', date: '2030-06-13', ownerId: '12', ownerDob: '2020-01-01' };
  const reply = await sign(visitor, { ...faults, local: 'N', intraLATA: 'N' });
  expect(faultyFields(reply)).toEqual([...Object.keys(faults), 'local']);
  expect(reply.verification.winback.LOAStatus).toBe('REQUIRED');
});

test('elsewhere no number can be kept', async () => {
  expect((await (await verified(FIBRE)).call('keepNumber', KEEP)).ErrorCode).toBe('NOT_REQUIRED');
});
