import type { Json } from '../expression/json.ts';
import { all, ALWAYS, any, not, whenOf } from './logic.ts';
import type { Source } from './source.ts';
import type { Term } from './terms.ts';

/** An object of the journey in the making. A key that is `undefined`, or an empty list of rules, is not written. */
export type Drafted = Record<string, unknown>;

export interface Block extends Drafted {
  type: string;
}

/** A journey in the making, which knows where in the source each piece came from. */
export class Draft {
  readonly journey: Drafted = {};
  readonly values: Record<string, unknown> = {};
  readonly config: Record<string, Json> = {};
  readonly screens = new Map<string, Drafted>();
  readonly translations = new Map<string, Drafted>();
  /** The names of the sensitive answers, which are stored only if `store` lists them. */
  readonly sensitive: string[] = [];
  /** For `values` and catalogues, whose entries are plain texts. */
  readonly entryOrigins = new WeakMap<object, Map<string, Source>>();
  readonly origins = new WeakMap<object, Source>();

  from<Piece extends object>(source: Source, piece: Piece): Piece {
    this.origins.set(piece, source);
    return piece;
  }

  entryFrom(source: Source, map: object, key: string): void {
    this.entryOrigins.set(map, (this.entryOrigins.get(map) ?? new Map<string, Source>()).set(key, source));
  }

  /** The `submit` that ends the journey. */
  store(): Drafted[] {
    return [{ store: true, sensitive: this.sensitive.length > 0 ? this.sensitive : undefined }];
  }

  /** By their paths in the folder. */
  files(): Map<string, Drafted> {
    const unlessEmpty = (map: object): object | undefined => (Object.keys(map).length > 0 ? map : undefined);
    return new Map([
      ['journey.json', { ...this.journey, config: unlessEmpty(this.config), values: unlessEmpty(this.values) }],
      ...[...this.screens].map(([id, screen]) => [`screens/${id}.json`, screen] as const),
      ...[...this.translations].map(([locale, texts]) => [`translations/${locale}.json`, texts] as const),
    ]);
  }
}

/** Where checks go that a field cannot make itself, since its own rules are skipped while it is unanswered. */
export interface Checks {
  /** The screen's or, in a row, the repeat's. */
  rules: Drafted[];
  isInRow: boolean;
  /** Whether the place is shown, within that screen or row. */
  shown: Term;
}

export const newChecks = (isInRow: boolean): Checks => ({ rules: [], isInRow, shown: ALWAYS });

export const within = (checks: Checks, when: Term): Checks => ({ ...checks, shown: all(checks.shown, when) });

export interface Demand {
  when?: Term;
  test: Term;
  message: string;
  focus?: string;
}

export function demand(
  draft: Draft,
  source: Source,
  checks: Checks,
  { when = ALWAYS, test, message, focus }: Demand,
): void {
  const applies = all(checks.shown, when);
  const { code, value } = any(not(applies), test);
  if (value === true) return;
  const rule = checks.isInRow
    ? { test: `value.every(${/\bindex\b/.test(code) ? '(item, index)' : 'item'} => ${code})`, message }
    : { when: whenOf(applies), test: test.code, message, focus };
  checks.rules.push(draft.from(source, rule));
}
