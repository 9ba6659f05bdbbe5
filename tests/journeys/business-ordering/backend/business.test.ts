import { expect, test } from 'vitest';
import { BUSINESS, startProvider } from './harness.ts';
import { captureServerLog } from './verification/server-log.ts';

const billedTo = (state: string, zipCode: string, address = '1 Ledger Street') => ({
  ...BUSINESS,
  'businessInfo.selected': 'N',
  'businessInfo.address': address,
  'businessInfo.city': 'Somewhere',
  'businessInfo.state': state,
  'businessInfo.zipCode': zipCode,
});

const ACCEPTED = {
  Status: 'SUCCESS',
  EmailValidationStatus: 'VALID',
  MTNValidationStatus: 'VALID',
  BillAddrValidatedStatus: 'Y',
  BillAddrErrorMsg: '',
};
const BAD_BILLING = { BillAddrValidatedStatus: 'N', BillAddrErrorMsg: 'Please enter a valid billing address.' };

async function verdicts(forms: object[]) {
  const { visit } = await startProvider();
  return Promise.all(forms.map(async (form) => (await visit()).call('saveBusiness', { ...BUSINESS, ...form })));
}

test('details are accepted as people write them', async () => {
  const forms = [
    { phoneNumber: '+1 (617) 555-0142' },
    { phoneNumber: '16175550142' },
    { email: " o'brien+shop@mail.example.info " },
    { firstName: '美玲', lastName: 'D’Arcy-St. John' },
    billedTo('pr', '00901'),
    billedTo('NJ', '07030'),
  ];
  expect(await verdicts(forms)).toMatchObject(forms.map(() => ACCEPTED));
});

test.each([
  [
    'email',
    { EmailValidationStatus: 'INVALID' },
    ['', 'a@b', 'a b@c.com', 'a@b..com', 'a@shop.invalid', `${'a'.repeat(250)}@b.com`],
  ],
  [
    'phoneNumber',
    { MTNValidationStatus: 'INVALID' },
    ['', '617555014', '0175550142', '1175550142', '7777777777', '212-555-0100'],
  ],
])('a bad %s is flagged, and nothing else is', async (field, flag, values) => {
  expect(await verdicts(values.map((value) => ({ [field]: value })))).toMatchObject(
    values.map(() => ({ ...ACCEPTED, Status: 'FAILURE', ErrorCode: 'INVALID_DETAILS', ...flag })),
  );
});

test('a billing address is flagged for an unknown state, a zip of another state, or a gap', async () => {
  const forms = [
    billedTo('ZZ', '99501'),
    billedTo('NY', '02110'),
    billedTo('MA', '2110'),
    billedTo('MA', '02110', ' '),
  ];
  expect(await verdicts(forms)).toMatchObject(forms.map(() => ({ ...ACCEPTED, Status: 'FAILURE', ...BAD_BILLING })));
});

test('the third failed billing address is accepted unverified, but an incomplete one never is', async () => {
  const visitor = await (await startProvider()).visit();
  const save = (form: object) => visitor.call('saveBusiness', form);
  const doubtful = billedTo('NY', '02110');
  expect([
    await save(doubtful),
    await save(doubtful),
    await save(doubtful),
    await save(billedTo('', '')),
  ]).toMatchObject([
    { Status: 'FAILURE', BillAddrRetryCount: 1, ...BAD_BILLING },
    { Status: 'FAILURE', BillAddrRetryCount: 2, ...BAD_BILLING },
    { Status: 'SUCCESS', BillAddrRetryCount: 3, BillAddrValidatedStatus: 'N', BillAddrErrorMsg: '' },
    { Status: 'FAILURE', BillAddrRetryCount: 3, ...BAD_BILLING },
  ]);
});

test('the latest details that were accepted are kept', async () => {
  const visitor = await (await startProvider()).visit();
  await visitor.call('saveBusiness', { ...billedTo('NJ', '07030'), firstName: 'Ann' });
  await visitor.call('saveBusiness', { ...BUSINESS, firstName: 'Bob', email: 'none' });
  expect(await visitor.call('getVerification')).toMatchObject({
    contactInfo: { firstName: 'Ann' },
    businessInfo: { selected: 'N', line: '1 Ledger Street, Somewhere, NJ 07030' },
    shippingInfo: { selected: 'Y', address: '12 Quillfeather Lane' },
    billingVerified: true,
  });
});

test("postal validation's message is passed on, and its outage costs no try and no sale", async () => {
  captureServerLog();
  const forms = [billedTo('NJ', '07030', '1 nowhere street'), billedTo('NJ', '07030', '1 Outage Street')];
  expect(await verdicts(forms)).toMatchObject([
    { Status: 'FAILURE', BillAddrRetryCount: 1, BillAddrErrorMsg: 'We could not find that street.' },
    { Status: 'SUCCESS', BillAddrRetryCount: 0, BillAddrErrorMsg: '', verification: { billingVerified: false } },
  ]);
});

test('a repeated request is not another try', async () => {
  const visitor = await (await startProvider()).visit();
  const save = () => visitor.call('saveBusiness', billedTo('NY', '02110'), { 'idempotency-key': 'once' });
  const replies = await Promise.all([save(), save(), save()]);
  expect(replies.map(({ BillAddrRetryCount }) => BillAddrRetryCount)).toEqual([1, 1, 1]);
});

test('equipment can be shipped to another address, if it is a whole one', async () => {
  const shippedTo = (state: string, city = 'Hagåtña') => ({
    'shippingInfo.selected': 'N',
    'shippingInfo.address': '2 Dock Road',
    'shippingInfo.unit': 'Bay 4',
    'shippingInfo.city': city,
    'shippingInfo.state': state,
    'shippingInfo.zipCode': '96910',
  });
  const refused = { ...ACCEPTED, Status: 'FAILURE', ShipAddrErrorMsg: 'Please enter a valid shipping address.' };
  expect(await verdicts([shippedTo('GU'), shippedTo('GU', ''), shippedTo('ZZ')])).toMatchObject([
    { ...ACCEPTED, verification: { shippingInfo: { selected: 'N', line: '2 Dock Road, Bay 4, Hagåtña, GU 96910' } } },
    refused,
    refused,
  ]);
});

test('the order takes a billing address that was changed at the last moment', async () => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  await visitor.call('saveBusiness', billedTo('NJ', '07030'));
  await visitor.call('submitOrder');
  expect((await visitor.call('getOrderStatus')).billingAddress).toBe('1 Ledger Street, Somewhere, NJ 07030');
});
