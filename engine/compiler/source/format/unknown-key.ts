import type { JsonObject } from '../../../expression/json.ts';
import { suggest } from '../../../expression/suggest.ts';
import { nearest } from '../nearest.ts';
import { keyKnownAs } from './other-words.ts';
import { keysOf, leadOf, typeOf, type Shape, type Slot } from './shapes.ts';
import { listed, nounFor, quoted } from './wording.ts';

export interface UnknownKey {
  message: string;
  /** The key that it stands for, which the object lacks. */
  meant?: string;
}

/** Explains a key that `shape`, one of the slot's, does not have. */
export function explainUnknownKey(key: string, object: JsonObject, shape: Shape, slot: Slot): UnknownKey {
  const keys = keysOf(shape).filter((known) => known !== '$schema');
  const absent = keys.filter((known) => !Object.hasOwn(object, known));
  const noun = nounFor(shape);
  const cause = `Unknown key ${quoted(key)} in this ${noun}.`;
  const owners = slot.shapes.filter((other) => keysOf(other).includes(key));

  const rivals = owners.filter((other) => typeOf(other) === typeOf(shape));
  if (rivals.some((other) => leadOf(other) === key)) {
    const fix = /^(Action|ScenarioStep)$/.test(slot.name) ? `Make them two ${noun}s, each in its own { }` : 'Keep one';
    return { message: `One ${noun} cannot have both "${leadOf(shape)}" and "${key}". ${fix}.` };
  }
  if (rivals.length > 0) {
    const leads = listed(rivals.map((other) => quoted(leadOf(other))));
    return { message: `"${key}" goes with ${leads}, not with "${leadOf(shape)}". Remove it.` };
  }

  if (key === 'default' && typeOf(shape) === 'repeat') {
    const action = '{ "when": …, "set": "answers.NAME", "to": … }';
    return { message: `${cause} To prefill its rows, put ${action} in the screen's "onEnter".` };
  }

  const meant = (owners.length === 0 ? nearest(key, absent) : undefined) ?? keyKnownAs(key, absent);
  if (meant !== undefined) {
    return { message: cause + ((owners.length === 0 && suggest(key, absent)) || ` Did you mean "${meant}"?`), meant };
  }
  if (/^(is)?required$/i.test(key) && keys.includes('optional')) {
    return { message: `${cause} A field is required unless it has "optional": true.` };
  }
  if (owners.length > 0 && owners.length <= 6) {
    return { message: `${cause} It is for blocks of type ${listed(owners.flatMap((other) => typeOf(other) ?? []))}.` };
  }
  return { message: `${cause} Its keys are ${listed(keys, 'and')}.` };
}
