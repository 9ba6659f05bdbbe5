import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { compileJourney, startVisit, type LogEntry } from '../../embed/headless/index.ts';
import { SOUND, workspace } from '../cli/workspace.ts';

const callback = compileJourney(new URL('../fixtures/callback', import.meta.url));
const compiled = (changes: object) =>
  compileJourney(join(workspace({ 'hello/journey.json': { ...SOUND, ...changes } }).cwd, 'hello'));
const asking = (ask: object, rest = {}) =>
  compiled({ ...rest, screens: { ask: { title: 'Ask', next: 'done', ...ask }, done: { title: 'Done', final: true } } });

/** Answers with each status in turn. */
async function crm(...statuses: number[]) {
  const received: { url?: string; body: unknown }[] = [];
  const server = createServer(async (request, reply) => {
    received.push({ url: request.url, body: await json(request) });
    reply.writeHead(statuses.shift() ?? 200, { 'content-type': 'application/json' }).end('{"reference":"L-1"}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, received };
}

async function readyToSend(options: Parameters<typeof startVisit>[1]) {
  const visit = await startVisit(callback, options);
  await visit.answer({ business: 'Acme', staff: 8 });
  await visit.submit();
  await visit.answer({ 'contact.by': 'email', 'contact.email': 'a@acme.example' });
  return visit;
}

test('a visit makes real calls, and keeps its answers when one fails', async () => {
  const { url, received } = await crm(500);
  const visit = await readyToSend({ server: url, config: { crm: '/v2' } });
  await visit.submit();
  expect(visit.screen.id).toBe('contact');
  expect(visit.errors).toEqual([{ field: null, message: expect.stringMatching(/\w/) }]);

  await visit.submit();
  const body = { business: 'Acme', staff: 8, contact: { by: 'email', email: 'a@acme.example' } };
  expect(received).toEqual([1, 2].map(() => ({ url: '/v2/leads', body })));
  expect(visit.screen).toMatchObject({ id: 'done', final: true });
  expect(visit.screen.texts).toContain('Your reference is L-1.');
  expect([visit.answers, visit.results]).toEqual([body, { sendLead: { reference: 'L-1' } }]);
});

test('a call to a whole address needs no server, and a relative one says that it does', async () => {
  const whole = await readyToSend({ config: { crm: (await crm()).url } });
  await whole.submit();
  expect(whole.screen.id).toBe('done');
  await expect((await readyToSend({})).submit()).rejects.toThrow(/"sendLead".*"server"/);
});

test('a wrong answer is an error of the visit, and a field that is not shown is the caller’s', async () => {
  const visit = await startVisit(callback);
  await expect(visit.answer({ busines: 'Acme' })).rejects.toThrow('Did you mean "business"?');
  await visit.answer({ business: 'Acme', staff: 0 });
  await visit.submit();
  expect(visit.errors.map(({ field }) => field)).toEqual(['staff']);
  expect(visit.screen.fields).toEqual([
    { name: 'business', type: 'text', label: 'Business name', optional: false },
    { name: 'staff', type: 'number', label: 'How many people work there?', optional: false },
  ]);
});

test('acts that are not awaited run in order, and what a visit hands out is a copy', async () => {
  const visit = await startVisit(callback);
  void visit.answer({ business: 'Acme', staff: 80 });
  await visit.submit();
  visit.answers.staff = 1;
  expect([visit.screen.id, visit.answers.staff]).toEqual(['sites', 80]);
});

test('a saved visit carries on from its screen', async () => {
  const first = await readyToSend({});
  const second = await startVisit(callback, { saved: first.save() });
  expect([second.screen.id, second.answers]).toEqual(['contact', first.answers]);
  first.close();
  await expect(first.submit()).rejects.toThrow('closed');
});

test('a number means the same in any locale', async () => {
  const journey = asking({ blocks: [{ type: 'number', name: 'size', label: 'Size' }] }, { locale: 'de-DE' });
  const visit = await startVisit(journey);
  await visit.answer({ size: 1.125 });
  expect(visit.answers).toEqual({ size: 1.125 });
});

test('buttons open dialogs, log, and leave', async () => {
  const button = (label: string, ...actions: object[]) => ({ type: 'button', label, actions });
  const blocks = [button('Go', { log: 'going' }, { leave: 'https://example.com/' })];
  const journey = asking(
    { blocks: [button('Help', { open: 'help' })] },
    { dialogs: { help: { title: 'Help', blocks } } },
  );
  const logged: LogEntry[] = [];
  const visit = await startVisit(journey, { onLog: (entry) => logged.push(entry) });
  await visit.press('Help');
  expect(visit.screen.dialog).toBe('help');
  await visit.press('Go');
  expect([visit.leftFor, logged.map(({ event }) => event)]).toEqual(['https://example.com/', ['going']]);
  await expect(visit.submit()).rejects.toThrow('https://example.com/');
});

test('bad input is refused with its cause', async () => {
  expect(() => compiled({ start: 'asks' })).toThrow(/journey\.json:\d+:\d+: error: .*"asks"/);
  expect(() => compileJourney(join(workspace().cwd, 'nowhere'))).toThrow('nowhere');
  await expect(startVisit(SOUND)).rejects.toThrow('not a compiled journey');
  await expect(startVisit(callback, { server: 'forms.example.com' })).rejects.toThrow('"server" must be an address');
  await expect(startVisit(callback, { saved: '{"cut' })).rejects.toThrow('not a saved visit');
  const saved = (await startVisit(compiled({}))).save();
  await expect(startVisit(callback, { saved })).rejects.toThrow('another journey');
});
