import type { Json } from '../../expression/json.ts';
import { rowOf } from '../state/state.ts';
import type { World } from './world.ts';

const copyOf = (value: unknown): Json => (JSON.parse(JSON.stringify([value])) as [Json])[0];

/** Only copies go in and out, so that a developer's code can hold on to nothing of the state. */
export function callCustom({ functions }: World, name: string, args: Json[]): Json {
  const code = rowOf(functions, name);
  if (!code) throw new Error(`The custom function "${name}" has no code here.`);
  try {
    const result = code(...args.map(copyOf));
    if (result instanceof Promise) throw new Error('It must return its result at once. For a request, use a call.');
    return copyOf(result);
  } catch (cause) {
    throw new Error(`The custom function "${name}" failed: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  }
}
