import { expect, test } from 'vitest';
import { overrideFromEnvironment } from '../../../cli/config/from-environment.ts';
import { workspace, SOUND } from '../workspace.ts';

const CONFIG = { demo: true, shop: { openingHours: '9', desks: 2 }, zones: ['a'], a_b: 1, a: { b: 2 } };

test('each variable sets one key, in the type that the journey has there', () => {
  const env = {
    JOURNEY_CONFIG_DEMO: 'false',
    JOURNEY_CONFIG_SHOP_DESKS: ' 7 ',
    JOURNEY_CONFIG_SHOP: '{ "desks": 3 }',
    JOURNEY_CONFIG_SHOP_OPENING_HOURS: '007',
    JOURNEY_CONFIG_ZONES: '["b", "c"]',
    JOURNEY_CONFIG_A: '',
    JOURNEY_CONFIG: 'file.json',
  };
  expect(overrideFromEnvironment(CONFIG, env)).toEqual({
    config: { ...CONFIG, demo: false, shop: { openingHours: '007', desks: 7 }, zones: ['b', 'c'] },
    faults: [],
  });
});

test('every variable that does not fit is named', () => {
  const env = { JOURNEY_CONFIG_DEMO: 'no', JOURNEY_CONFIG_SHOP_DESK: '1', JOURNEY_CONFIG_A_B: '1' };
  expect(overrideFromEnvironment(CONFIG, env).faults).toEqual([
    'JOURNEY_CONFIG_A_B could mean "a_b" or "a.b". Set it in a file named by --config instead.',
    'JOURNEY_CONFIG_DEMO: "demo" must be true or false, not text.',
    'JOURNEY_CONFIG_SHOP_DESK names no key of the journey\'s config. Did you mean "JOURNEY_CONFIG_SHOP_DESKS"?',
  ]);
});

test('a variable comes before the file', async () => {
  const { journey } = workspace({
    'a/journey.json': { ...SOUND, config: { name: 'own', town: 'own' } },
    'a/backend/index.js': `export default async () => {};
      export const commands = { show: { description: '', run: async (_, { print, config }) => print(Object.values(config)) } };`,
    'live.json': { name: 'file', town: 'file' },
  });
  const { out } = await journey(['run', 'a', 'show', '--config', 'live.json'], { env: { JOURNEY_CONFIG_NAME: 'set' } });
  expect(out).toBe('set,file\n');
});

test('serve names the faults of its options, config and settings at once', async () => {
  const { journey } = workspace({ 'a/journey.json': SOUND });
  const env = { PORT: 'x', RATE_LIMIT: 'many', JOURNEY_CONFIG_NAME: 'set' };
  const { code, err } = await journey(['serve', 'a', '--host', '127.0.0.1:80'], { env });
  expect([code, err]).toEqual([2, expect.stringMatching(/RATE_LIMIT.*PORT.*--host.*JOURNEY_CONFIG_NAME/s)]);
});
