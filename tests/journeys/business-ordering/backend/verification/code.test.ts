import { expect, test } from 'vitest';
import { startProvider } from '../harness.ts';
import { faultyFields, missing, passVerification, SSN } from '../verifying.ts';
import { captureServerLog } from './server-log.ts';

async function askedForCode(demo = true) {
  const provider = await startProvider({ config: { demo } });
  const visitor = await provider.visit();
  expect(missing(await passVerification(visitor, SSN.code))).toEqual(['CODE_NOT_VERIFIED']);
  return {
    provider,
    visitor,
    wait: (seconds: number) => provider.advance({ minutes: seconds / 60 }),
    send: (smsNumber = '(202) 555-0123') => visitor.call('sendCode', { smsNumber }),
    check: (OTPPin: string) => visitor.call('checkCode', { OTPPin }),
    latestCode: async () => (await visitor.call('getSandboxTexts')).messages[0]!.text.match(/\b\d{6}\b/)![0],
  };
}

const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');

test('the texted code opens the way, until the next credit check', async () => {
  const { visitor, send, check, latestCode } = await askedForCode();
  expect((await check('123456')).ErrorCode).toBe('NO_CODE');
  await send();
  const code = await latestCode();
  expect(faultyFields(await check('12345'))).toEqual(['OTPPin']);
  expect(await check(otherThan(code))).toMatchObject({
    ErrorCode: 'WRONG_CODE',
    verification: { otp: { triesLeft: 4 } },
  });
  expect((await check(code)).verification).toMatchObject({
    otp: { isOtpVerified: true, smsNumber: '2025550123' },
    missing: [],
  });
  expect(missing(await passVerification(visitor, SSN.code))).toEqual(['CODE_NOT_VERIFIED']);
});

test('five wrong tries spend a code, even all at once, and a new one starts afresh', async () => {
  const { send, check, latestCode, wait } = await askedForCode();
  await send();
  const code = await latestCode();
  const replies = await Promise.all(Array.from({ length: 9 }, () => check(otherThan(code))));
  expect(replies.filter(({ ErrorCode }) => ErrorCode === 'WRONG_CODE')).toHaveLength(4);
  expect((await check(code)).ErrorCode).toBe('TOO_MANY_TRIES');
  wait(30);
  await send();
  expect((await check(await latestCode())).Status).toBe('SUCCESS');
});

test('a code lasts ten minutes', async () => {
  const { send, check, latestCode, wait } = await askedForCode();
  await send();
  wait(600);
  expect((await check(await latestCode())).ErrorCode).toBe('CODE_EXPIRED');
  await send();
  wait(597);
  expect((await check(await latestCode())).Status).toBe('SUCCESS');
});

test('texts go 30 seconds apart, and five in an hour', async () => {
  const { visitor, send, wait } = await askedForCode();
  const outcomes = [];
  for (const seconds of [0, 27, 3, 30, 30, 30, 30]) {
    wait(seconds);
    outcomes.push((await send()).ErrorCode ?? 'sent');
  }
  expect(outcomes).toEqual(['sent', 'RESEND_TOO_SOON', 'sent', 'sent', 'sent', 'sent', 'TOO_MANY_REQUESTS']);
  expect((await visitor.call('getSandboxTexts')).messages).toHaveLength(5);
});

test('a text that is not sent says why, and starts no wait', async () => {
  captureServerLog();
  const { send } = await askedForCode();
  expect(faultyFields(await send('555'))).toEqual(['smsNumber']);
  expect((await send('2025550101')).ErrorCode).toBe('TEXT_UNDELIVERABLE');
  expect((await send('2025550109')).ErrorCode).toBe('SERVICE_UNAVAILABLE');
  expect((await send()).Status).toBe('SUCCESS');
});

test("a visitor who was not asked for a code can send none, and reads nobody else's", async () => {
  const { provider, send } = await askedForCode();
  await send();
  const other = await provider.visit();
  await passVerification(other);
  expect((await other.call('sendCode', { smsNumber: '2025550123' })).ErrorCode).toBe('NOT_REQUIRED');
  expect(await other.call('getSandboxTexts')).toEqual({ messages: [] });
});

test('outside demo mode texts cannot be read', async () => {
  const { visitor, send } = await askedForCode(false);
  await send();
  expect(await visitor.send('getSandboxTexts')).toMatchObject({ status: 404, reply: { code: 'NOT_DEMO' } });
});
