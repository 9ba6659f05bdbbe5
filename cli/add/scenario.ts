import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { ScriptedServer } from '../../engine/scenario/scripted-server.ts';
import { SimulatedClock } from '../../engine/scenario/simulated-clock.ts';
import { startingTime } from '../../engine/scenario/steps.ts';
import { Tab } from '../../engine/scenario/tab.ts';
import { fileText, inWords, type Addition } from './addition.ts';

const quote = JSON.stringify;

/** Opens the journey, learning as it goes which calls need a reply. Gives those, and what to expect, written out. */
function firstSight(journey: CompiledJourney, calls: readonly string[]): { calls: readonly string[]; sight: string } {
  const clock = new SimulatedClock(startingTime({}));
  const server = new ScriptedServer(
    Object.fromEntries(calls.map((id) => [id, [{ status: 200 }]])),
    clock,
    journey.program,
  );
  const tab = new Tab(journey, clock, server.transport, {});
  try {
    const { view } = tab.open('/');
    return { calls, sight: tab.left === null ? `"screen": ${quote(view.screen().id)}` : `"left": ${quote(tab.left)}` };
  } catch (error) {
    const last = server.requests.at(-1)?.call;
    if (last === undefined || calls.includes(last)) throw error;
    return firstSight(journey, [...calls, last]);
  }
}

export function newScenario(journey: CompiledJourney, name: string, schema: string): Addition {
  const { calls, sight } = firstSight(journey, []);
  const replies = calls.map((id) => `${quote(id)}: [{ "status": 200 }]`);
  const content = fileText([
    `"$schema": ${quote(schema)}`,
    `"title": ${quote(inWords(name))}`,
    ...(calls.length > 0 ? [`"replies": { ${replies.join(', ')} }`] : []),
    `"steps": [{ "open": "/" }, { "expect": { ${sight} } }]`,
  ]);
  const notes = [
    'It opens the journey and passes. Carry on with steps such as { "answer": { … } } and { "submit": true }.',
  ];
  if (calls.length > 0) notes.push('Its replies are empty: give each the "body" that the server would send.');
  return { created: { file: `scenarios/${name}.json`, content }, notes };
}
