import { expect, test } from 'vitest';
import { exported, runCommand } from './commands.ts';
import { client, startProvider } from './harness.ts';

const SUCCESS = { Status: 'SUCCESS' };
const LEAD = {
  firstName: 'José',
  lastName: "O'Brien",
  Phone: '6175550142',
  Email: 'jose@smith.example',
  Company: 'Smith, "Söhne" & Co',
  Preference: 'Phone',
  Status: 'NEW',
};
const REGISTRATION = {
  firstName: 'José',
  lastName: "O'Brien",
  email: 'jose@smith.example',
  zipCode: '02110',
  city: 'Boston',
  streetAddress: '9 Farthing Hollow Road',
  mobileNumber: '',
  consent: 'Y',
  consentText: 'I agree to automated texts, calls and email.',
};

test('a lead is kept once, with the address that was qualified', async () => {
  const provider = await startProvider();
  const visitor = await provider.visit();
  const submit = () => visitor.call('submitLead', { Req: [LEAD] }, { 'idempotency-key': 'one' });
  expect([await submit(), await submit()]).toEqual([SUCCESS, SUCCESS]);
  expect(await exported(provider, 'leads')).toMatchObject([
    { ...LEAD, serviceAddress: expect.stringMatching(/12 Quillfeather/i) },
  ]);
  expect(await exported(provider, 'callbacks')).toEqual([]);
});

test('a registration keeps the wording and time of consent, and needs it', async () => {
  const provider = await startProvider({ startAt: '2031-03-04T05:06:07Z' });
  expect((await provider.send('registerForFiber', { ...REGISTRATION, consent: 'N' })).status).toBe(400);
  expect(await provider.call('registerForFiber', REGISTRATION)).toEqual(SUCCESS);
  expect(await exported(provider, 'registrations')).toMatchObject([
    { ...REGISTRATION, receivedAt: '2031-03-04T05:06:07.000Z' },
  ]);
});

test.each([
  ['submitLead', 'leads', { Req: [{ ...LEAD, Email: 'jose' }] }, 'INVALID_EMAIL'],
  ['submitLead', 'leads', { Req: [{ ...LEAD, Phone: '0175550142' }] }, 'INVALID_PHONE'],
  ['requestCallback', 'callbacks', { phone: '617555' }, 'INVALID_PHONE'],
  ['registerForFiber', 'registrations', { ...REGISTRATION, email: 'jose@smith' }, 'INVALID_EMAIL'],
  ['registerForFiber', 'registrations', { ...REGISTRATION, businessNumber: '12' }, 'INVALID_PHONE'],
])('%#: %s refuses a contact that cannot be reached', async (id, list, request, ErrorCode) => {
  const provider = await startProvider();
  expect((await provider.send(id, request)).reply).toMatchObject({ Status: 'FAILURE', ErrorCode });
  expect(await exported(provider, list)).toEqual([]);
});

test('a visitor can ask for ten callbacks an hour', async () => {
  const provider = await startProvider();
  const ask = () => provider.call('requestCallback', { phone: '617-555-0142', name: 'José' });
  for (let asked = 0; asked < 10; asked++) expect(await ask()).toEqual(SUCCESS);
  expect((await ask()).ErrorCode).toBe('TOO_MANY_REQUESTS');
  expect(await exported(provider, 'callbacks')).toHaveLength(10);
  await expect(runCommand(provider.dataDir, 'export', 'constructor')).rejects.toThrow('Name one list');
});

test('the e-mail check passes plus signs and any ending, and nothing that cannot be mailed', async () => {
  const { call } = await startProvider();
  const emails = ["o'neil+shop@smith.museum", ' pat@smith.biz ', 'pat@smith', 'pat@smith.invalid', 'a;b@smith.biz'];
  const answers = await Promise.all(emails.map(async (email) => (await call('validateEmail', { email })).Message));
  expect(answers).toEqual(['SUCCESS', 'SUCCESS', 'INVALID', 'INVALID', 'INVALID']);
});

test('a chat conversation belongs to the first visitor who saves it', async () => {
  const { url, visit } = await startProvider();
  const answers = async (visitor: ReturnType<typeof client>) => [
    (await visitor.call('checkConversation', { conversationId: 'c-1' })).data,
    (await visitor.call('saveConversation', { chatId: 'c-1' })).data,
  ];
  const first = await visit();
  expect(await answers(first)).toEqual(['Success', 'Success']);
  expect(await answers(client(url))).toEqual(['Failure', 'Failure']);
  expect(await answers(first.inSession(null))).toEqual(['Success', 'Success']);
});
