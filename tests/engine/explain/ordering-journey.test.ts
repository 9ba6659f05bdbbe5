import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { takeSnapshot } from '../../../cli/workbench/server/snapshot.ts';
import { compile } from '../../../engine/compiler/index.ts';
import { loadScenarios } from '../../../engine/compiler/source/index.ts';
import { worldAt } from '../../../engine/explain/moment.ts';
import { playScenario } from '../../../engine/explain/play.ts';
import { record } from '../../../engine/explain/record/record.ts';
import { isSensitiveKey } from '../../../engine/explain/secrets.ts';
import { runScenario } from '../../../engine/scenario/index.ts';
import { playsOf } from '../../../engine/scenario/plays.ts';
import { everythingTold } from './everything-told.ts';

const { files } = takeSnapshot(join(import.meta.dirname, '../../../journeys/business-ordering'));
const subject = compile(files);
const scenarios = loadScenarios(files);

const SAMPLE = ['checkout-order', 'checkout-reload', 'quote-order', 'idle-return', 'saved-cart-gate', 'shell-chat'];

function visitOf(name) {
  const { scenario } = scenarios.find(({ file }) => file === `scenarios/${name}.json`);
  return playScenario(subject.journey, playsOf(scenario)[0].scenario).moments;
}

function secretsTypedIn(moments) {
  const { outline } = worldAt(moments[0].run, moments[0].after);
  const typed = moments.filter(({ event }) => event.type === 'input' && isSensitiveKey(outline, event.key));
  return typed.map(({ event }) => event.value).filter((value) => typeof value === 'string' && value.length >= 6);
}

describe('in the ordering journey', () => {
  it.each(SAMPLE)('the visit of %s is recorded as a scenario that passes', (name) => {
    const moments = visitOf(name);
    const { scenario, caveat } = record(subject.journey, moments);
    expect(caveat).toBeUndefined();
    expect(runScenario(subject, { title: name, ...scenario })).toEqual([{ title: name }]);
    expect(playScenario(subject.journey, scenario).moments.at(-1).after.screen).toBe(moments.at(-1).after.screen);
  });

  it('everything can be asked about during an order, and no sensitive answer is told or recorded', () => {
    const moments = visitOf('checkout-order');
    const { outline } = worldAt(moments[0].run, moments[0].after);
    const paying = moments.findLast(({ event }) => event.type === 'input' && isSensitiveKey(outline, event.key));
    const told = [everythingTold(moments, paying), everythingTold(moments), record(subject.journey, moments)];
    const secrets = secretsTypedIn(moments);
    expect(secrets).not.toEqual([]);
    expect(secrets.filter((secret) => JSON.stringify(told).includes(secret))).toEqual([]);
  });
});
