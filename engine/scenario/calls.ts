import { isObject } from '../expression/json.ts';
import type { Program } from '../runtime/index.ts';
import type { Call } from '../runtime/program/actions.ts';

interface CallUse {
  call: Call;
  isChallenge: boolean;
}

const known = new WeakMap<Program, CallUse[]>();

/** Each place at which the program makes a call. `isChallenge` marks a bot check's. */
export function callsIn(program: Program): CallUse[] {
  const cached = known.get(program);
  if (cached) return cached;
  const { screens, dialogs = [], shell = {}, logging = {}, text = {}, tokens = [] } = program;
  const uses = tokens.map((call) => ({ call, isChallenge: false }));
  const pending: unknown[] = [screens, dialogs, shell, logging, text];
  for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
    if (typeof value !== 'object' || value === null || 'op' in value) continue;
    if (isObject(value) && isObject(value.call) && typeof value.call.id === 'string')
      uses.push({ call: value.call as unknown as Call, isChallenge: value.type === 'botCheck' });
    for (const inner of Object.values(value)) if (inner !== undefined) pending.push(inner);
  }
  known.set(program, uses);
  return uses;
}
