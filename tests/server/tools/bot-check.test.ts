import type { Payload } from 'altcha-lib';
import { expect, test } from 'vitest';
import type { ToolOptions } from '../../../server/tools/open-tools.ts';
import { DATABASES } from '../databases.ts';
import { solveBotCheck } from '../solve-bot-check.ts';
import { toolsWith } from './harness.ts';

async function solved(options: Partial<ToolOptions> = {}) {
  const tools = await toolsWith(options);
  return { ...tools, verify: tools.botCheck.verify, payload: await solveBotCheck(await tools.botCheck.challenge()) };
}

function edited(written: string, edit: (payload: Payload) => void): string {
  const payload = JSON.parse(atob(written)) as Payload;
  edit(payload);
  return btoa(JSON.stringify(payload));
}

test('a challenge has the fields that a browser needs, and no answer', async () => {
  const { botCheck } = await toolsWith();
  const hex = expect.stringMatching(/^[\da-f]+$/);
  const sizes = { cost: 1000, keyLength: 32, expiresAt: expect.any(Number) };
  expect(JSON.parse(JSON.stringify(await botCheck.challenge()))).toEqual({
    parameters: { algorithm: 'PBKDF2/SHA-256', ...sizes, keyPrefix: hex, nonce: hex, salt: hex },
    signature: hex,
  });
});

test.each(DATABASES)(
  'on $name, a solution belongs to its first caller, however it is written out',
  async ({ create }) => {
    const { verify, payload } = await solved(await create());
    expect(await verify(payload, 'ann')).toBe(true);
    const rewritten = edited(payload, ({ solution }) => (solution.time = 1));
    expect([await verify(payload, 'bob'), await verify(rewritten, 'bob')]).toEqual([false, false]);
    expect(await verify(rewritten, 'ann')).toBe(true);
  },
);

test.each(DATABASES)(
  'on $name, a solution has 20 uses, even when they reach two copies at once',
  async ({ create }) => {
    const storage = await create();
    const { botCheck, payload } = await solved(storage);
    const copies = [botCheck, (await toolsWith(storage)).botCheck];
    const answers = await Promise.all(
      Array.from({ length: 25 }, (_, index) => copies[index % 2]!.verify(payload, 'ann')),
    );
    expect(answers.filter(Boolean)).toHaveLength(20);
  },
);

test('a solution expires after 20 minutes', async () => {
  const { verify, payload, advance } = await solved();
  advance(19);
  expect(await verify(payload, 'ann')).toBe(true);
  advance(2);
  expect(await verify(payload, 'ann')).toBe(false);
});

test('a wrong, altered or unreadable payload is refused, and does not spoil the right one', async () => {
  const { verify, payload } = await solved();
  const bad = [
    edited(payload, ({ solution }) => (solution.counter += 1)),
    edited(payload, ({ solution }) => (solution.derivedKey = '00')),
    edited(payload, ({ challenge }) => (challenge.parameters.cost = 1)),
    edited(payload, ({ challenge }) => (challenge.parameters.expiresAt = 9e9)),
    edited(payload, ({ challenge }) => delete challenge.signature),
    ...['null', '[]', '{', '{"challenge":{},"solution":{}}'].map((text) => btoa(text)),
    '',
    'not base 64 ☃',
  ];
  for (const written of bad) expect(await verify(written, 'bob'), written).toBe(false);
  expect(await verify(payload, 'ann')).toBe(true);
});

test('a generated secret stays with its database', async () => {
  const { payload, dataDir } = await solved();
  expect(await (await toolsWith()).botCheck.verify(payload, 'ann')).toBe(false);
  expect(await (await toolsWith({ dataDir })).botCheck.verify(payload, 'ann')).toBe(true);
});

test('BOT_CHECK_SECRET takes its place, if it is long enough', async () => {
  const env = { BOT_CHECK_SECRET: 's'.repeat(32) };
  const { payload } = await solved({ env });
  expect(await (await toolsWith({ env })).botCheck.verify(payload, 'ann')).toBe(true);
  await expect(toolsWith({ env: { BOT_CHECK_SECRET: 'short' } })).rejects.toThrow('at least 32 characters');
});
