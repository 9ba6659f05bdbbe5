import { expect, test, vi } from 'vitest';
import type { CreditBureau } from '../../../../../journeys/business-ordering/backend/services/services.ts';
import { BUSINESS, startProvider } from '../harness.ts';
import {
  checkCredit,
  encrypted,
  faultyFields,
  missing,
  owner,
  passVerification,
  soleOwner,
  SSN,
} from '../verifying.ts';
import { captureServerLog } from './server-log.ts';

const NO_SSN = { isNoSsn: 'Y', ssn: '', dob: '' };

const partners = (first: Record<string, string>, second: Record<string, string>) => ({
  customerType: 'Partner',
  ownershipCode: 'P',
  ...owner('partner1', first),
  ...owner('partner2', { firstName: 'Ann', ...second }),
});

const entity = (customerType: string, taxIdNumber = '123456789') => ({
  customerType,
  ownershipCode: 'N',
  [`${customerType.toLowerCase()}.billingName`]: 'Smith & Söhne',
  [`${customerType.toLowerCase()}.taxIdNumber`]: taxIdNumber,
});

async function applicant(options?: Parameters<typeof startProvider>[0]) {
  const visitor = await (await startProvider(options)).visit();
  await visitor.call('saveBusiness', BUSINESS);
  return visitor;
}

test.each([
  [soleOwner(), 'SUCCESS', "José O'Brien"],
  [partners(NO_SSN, {}), 'SUCCESS', "José O'Brien"],
  [partners({}, { ssn: SSN.fails }), 'FAILURE', "José O'Brien"],
  [entity('Corporation'), 'SUCCESS', null],
  [entity('LLC', SSN.fails), 'FAILURE', null],
  [entity('SCORP'), 'SUCCESS', null],
])('%#: every type of business gets a result, and either lets checkout go on', async (form, result, pointOfContact) => {
  expect(await checkCredit(await applicant(), form)).toMatchObject({
    Status: 'SUCCESS',
    CreditCheckStatus: result,
    CreditCheckCCRNO: expect.stringMatching(/^SANDBOX-\d{8}$/),
    verification: { credit: { customerType: form.customerType, retryCount: 1 }, pointOfContact, missing: [] },
  });
});

test('business details come first', async () => {
  const reply = await checkCredit(await (await startProvider()).visit());
  expect(reply.ErrorCode).toBe('NO_BUSINESS_DETAILS');
  expect(missing(reply.verification)).toEqual(['NO_BUSINESS_DETAILS', 'NO_CREDIT_CHECK']);
});

test.each([soleOwner(NO_SSN), soleOwner({ isNoSsn: 'Y' }), partners(NO_SSN, NO_SSN)])(
  '%#: owners without an SSN get no check, and lose an earlier result',
  async (form) => {
    const visitor = await applicant();
    await checkCredit(visitor);
    const reply = await checkCredit(visitor, form);
    expect(reply).toMatchObject({ ErrorCode: 'NO_SSN', verification: { credit: { retryCount: 1 } } });
    expect(missing(reply.verification)).toEqual(['NO_CREDIT_CHECK']);
  },
);

test('each fault is named by its field, and is not an attempt', async () => {
  // It is still the 14th in the east.
  const visitor = await applicant({ startAt: '2030-06-15T02:00:00Z' });
  const cases: [object, string[]][] = [
    [soleOwner({ dob: '2012-06-15' }), ['soleOwner.dob']],
    [soleOwner({ dob: '1981-02-29' }), ['soleOwner.dob']],
    [soleOwner({ dob: '0/0/0', ssn: '12345678' }), ['soleOwner.ssn', 'soleOwner.dob']],
    [soleOwner({ dob: '', ssn: '' }), ['soleOwner.ssn', 'soleOwner.dob']],
    [soleOwner({ firstName: '--', middleInitial: 'AB' }), ['soleOwner.firstName', 'soleOwner.middleInitial']],
    [{ ...soleOwner(), ownershipCode: 'N' }, ['ownershipCode']],
    [partners({}, {}), ['partner2.ssn']],
    [partners({}, { ...NO_SSN, lastName: '' }), ['partner2.lastName']],
    [entity('LLC', '12-3456789'), ['llc.taxIdNumber']],
    [{ ...entity('LLC'), customerType: 'SCORP' }, ['scorp.billingName', 'scorp.taxIdNumber']],
  ];
  for (const [form, fields] of cases) expect(faultyFields(await checkCredit(visitor, form))).toEqual(fields);
  const eighteenToday = await checkCredit(visitor, soleOwner({ dob: '2012-06-14' }));
  expect(eighteenToday.verification.credit).toMatchObject({ CreditCheckStatus: 'SUCCESS', retryCount: 1 });
});

function countingBureau() {
  const check = vi.fn<CreditBureau['check']>(() => Promise.resolve({ approved: true, reference: 'R1' }));
  return { check, services: { creditBureau: { check } } };
}

test('the bureau is asked three times at most, however many requests come at once', async () => {
  const { check, services } = countingBureau();
  const visitor = await applicant({ services });
  const replies = await Promise.all(Array.from({ length: 8 }, () => checkCredit(visitor)));
  expect(replies.filter(({ ErrorCode }) => ErrorCode === 'TOO_MANY_CHECKS')).toHaveLength(5);
  expect(check).toHaveBeenCalledTimes(3);
  expect(check.mock.calls[0]?.[0]).toMatchObject({
    applicant: { ownership: 'S', owners: [{ identity: { ssn: SSN.passes, birthDate: '1980-02-29' } }] },
    address: { street: '12 Quillfeather Lane' },
  });
});

test('repeats of one request ask the bureau once', async () => {
  const { check, services } = countingBureau();
  const visitor = await applicant({ services });
  const form = await encrypted(visitor, soleOwner());
  const repeat = () => visitor.call('checkCredit', form, { 'idempotency-key': 'once' });
  const [first, ...others] = await Promise.all([repeat(), repeat(), repeat()]);
  expect(others).toEqual([first, first]);
  expect(check).toHaveBeenCalledTimes(1);
});

test('a slow bureau holds up nobody else', async () => {
  const { check, services } = countingBureau();
  const provider = await startProvider({ services });
  const visitor = await provider.visit();
  check.mockImplementation(async () => {
    await (await provider.visit()).call('saveBusiness', BUSINESS);
    return { approved: true, reference: 'R1' };
  });
  expect((await passVerification(visitor)).credit.CreditCheckCCRNO).toBe('R1');
});

test('an outage is not an attempt', async () => {
  const log = captureServerLog();
  expect(await checkCredit(await applicant(), soleOwner({ ssn: SSN.outage }))).toMatchObject({
    ErrorCode: 'SERVICE_UNAVAILABLE',
    verification: { credit: { CreditCheckStatus: null, checksLeft: 3 } },
  });
  expect(JSON.parse(log())).toEqual({
    level: 'error',
    time: expect.any(String),
    message: 'Credit bureau did not answer (Error).',
  });
});

test('a new name voids the result, and with no checks left hands the order to a representative', async () => {
  const visitor = await applicant();
  const after = async (changes: object) =>
    (await visitor.call('saveBusiness', { ...BUSINESS, ...changes })).verification.credit.CreditCheckStatus;
  await checkCredit(visitor);
  expect(await after({ email: 'other@smith.example' })).toBe('SUCCESS');
  expect(await after({ businessName: 'Other Ltd' })).toBeNull();
  await checkCredit(visitor);
  await checkCredit(visitor);
  expect(await after({ lastName: 'Other' })).toBe('FAILURE');
});

test("an acknowledged deposit joins the one-time charges and leaves the cart's revision alone", async () => {
  const visitor = await applicant();
  await visitor.choosePlan('fiber-100');
  const before = await visitor.cart();
  const asked = await passVerification(visitor, SSN.deposit);
  expect(asked.deposit).toEqual({ required: true, amount: 250, waived: 'N', acknowledged: false });
  expect(missing(asked)).toEqual(['DEPOSIT_NOT_ACKNOWLEDGED']);
  expect((await visitor.call('acknowledgeDeposit', { amount: 25 })).ErrorCode).toBe('DEPOSIT_CHANGED');
  expect(await visitor.cart()).toEqual(before);

  expect((await visitor.call('acknowledgeDeposit', { amount: 250 })).verification.missing).toEqual([]);
  const after = await visitor.cart();
  expect(after.equipmentAndOnetimeCharges.at(-1)).toMatchObject({ offerName: 'Refundable deposit', price: 250 });
  expect(after.equipmentAndOnetimeChargesTotal).toBe(before.equipmentAndOnetimeChargesTotal + 250);
  expect(after.revision).toBe(before.revision);

  const waived = await passVerification(visitor, SSN.waived);
  expect(waived).toMatchObject({ deposit: { required: false, amount: 250, waived: 'Y' }, missing: [] });
  expect((await visitor.call('acknowledgeDeposit', { amount: 250 })).ErrorCode).toBe('NOT_REQUIRED');
  expect(await visitor.cart()).toEqual(before);
});

test('nothing changes once the order is placed', async () => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  expect((await visitor.call('submitOrder')).Status).toBe('success');
  const verification = await visitor.call('getVerification');
  const refusal = { ErrorCode: 'ORDER_PLACED', verification };
  expect(await checkCredit(visitor, soleOwner({ ssn: SSN.fails }))).toMatchObject(refusal);
  expect(await visitor.call('saveBusiness', { ...BUSINESS, firstName: 'Bob' })).toMatchObject(refusal);
  expect(await visitor.call('dropAutoPay')).toMatchObject(refusal);
});
