import { randomFor } from '../../explore/samples/random.ts';
import { isSame, type Json } from '../../expression/json.ts';
import { createEngine } from '../../runtime/engine.ts';
import { faultOf } from '../../runtime/fields/validity.ts';
import type { FieldView } from '../../runtime/index.ts';
import type { World } from '../../runtime/model/world.ts';
import { fieldsOf } from '../../scenario/page.ts';
import { type Moment, viewAt, worldAt } from '../moment.ts';
import { formsOf, replacer, tokensIn, UNMISTAKABLE } from '../secrets.ts';

const RANDOM_TRIES = 600;
const YEARS_AWAY = [-30, -50, -20, -70, -5, 0, 1, 5, -200, 200];
const DIGITS = [4, 1, 2, 3, 5, 6, 7, 8, 9, 0];

/** Texts with the punctuation and length of the one typed, and none of its letters or digits. Plain ones come first. */
function* alike(typed: string): Generator<string> {
  const count = typed.replace(/\D/g, '').length;
  const shaped = (digit: (at: number) => number, letter: () => string): string => {
    let at = 0;
    return typed.replace(/[\p{L}\p{N}]/gu, (sign) => {
      if (/\d/.test(sign)) return String(digit(at++));
      return sign === sign.toLowerCase() ? letter() : letter().toUpperCase();
    });
  };
  for (const first of DIGITS)
    for (const last of DIGITS) {
      yield shaped(
        (at) => (at === 0 ? first : at === count - 1 ? last : 1),
        () => 'x',
      );
    }
  const random = randomFor(1, 'stand-in');
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    yield shaped(
      () => random(10),
      () => (10 + random(26)).toString(36),
    );
  }
}

function* candidates(field: FieldView, typed: Json, today: string): Generator<Json> {
  if (field.type === 'checkbox') yield* [true, false];
  else if ('options' in field && field.type !== 'lookup') {
    for (const { value } of field.options) {
      if (field.type === 'quantities') yield [{ value, quantity: 1 }];
      else yield field.type === 'checkboxes' ? [value] : value;
    }
  } else {
    if (field.type === 'date') yield* YEARS_AWAY.map((years) => `${Number(today.slice(0, 4)) + years}-01-01`);
    const text = typeof typed === 'string' ? typed : JSON.stringify(typed);
    for (const each of alike(text)) if (each !== text) yield each;
  }
}

function faultAt(world: World, key: string): unknown {
  const place = world.places.fieldAt(key);
  return place && faultOf(world, place);
}

/** Made-up answers that take the place of sensitive ones, and pass or fail the same checks. */
export class StandIns {
  private readonly chosen = new Map<string, Json>();
  private readonly replacements = new Map<string, string>();

  constructor(moments: readonly Moment[]) {
    for (const token of tokensIn(moments)) this.replacements.set(token, `token-${this.replacements.size + 1}`);
  }

  /** `real` is the moment at which it was typed, and `now` the last moment of the replay. */
  choose(name: string, typed: Json, real: Moment, now: Moment): Json {
    const field = fieldsOf(viewAt(now.run, now.after)).find((each) => each.name === name);
    const isEmpty = typed === '' || isSame(typed, []);
    if (!field || isEmpty || !('key' in real.event)) return '';
    const wanted = faultAt(worldAt(real.run, real.after), real.event.key);
    const engine = createEngine(now.run.journey, now.run.config);
    let state = now.after;
    // An answer that is typed twice, to confirm it, gets the same stand-in twice.
    const earlier = 'text' in field ? this.chosen.get(JSON.stringify(typed)) : undefined;
    const others = [...candidates(field, typed, state.today)].filter((each) => field.type !== 'date' || each !== typed);
    const standIn =
      [...(earlier === undefined ? [] : [earlier]), ...others].find((value) => {
        ({ state } = engine.transition(state, { type: 'input', key: field.key, value }));
        return isSame(faultAt(engine.world(state), field.key), wanted);
      }) ??
      others[0] ??
      '';
    if ('text' in field || field.type === 'date') this.note(typed, standIn, state.visit.locale);
    return standIn;
  }

  /** A short secret is looked for only in the reply to a call that sent it, since elsewhere it is there by chance. */
  cleaned<Data>(data: Data, wasSent = false): Data {
    const known = [...this.replacements].filter(([{ length }]) => wasSent || length >= UNMISTAKABLE);
    return replacer(new Map(known))(data as Json) as Data;
  }

  /** For something typed that needs no stand-in of its own, because it was typed over. */
  forget(typed: Json, locale: string): void {
    for (const form of formsOf(typed, locale))
      if (!this.replacements.has(form)) this.replacements.set(form, form.replace(/[\p{L}\p{N}]/gu, '0'));
  }

  private note(typed: Json, standIn: Json, locale: string): void {
    this.chosen.set(JSON.stringify(typed), standIn);
    const made = formsOf(standIn, locale);
    formsOf(typed, locale).forEach((form, index) => this.replacements.set(form, made[index] ?? ''));
  }
}
