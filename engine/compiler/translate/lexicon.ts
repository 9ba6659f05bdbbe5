import { distance } from 'fastest-levenshtein';
import { suggest } from '../../expression/index.ts';
import { isForbiddenName } from '../../expression/json.ts';
import type { Path } from '../finding.ts';
import { entryOf, type Fault, type Mend } from '../model/model.ts';
import { type Scope, usesFrom } from '../model/scope.ts';
import type { Catalogue } from './catalogue.ts';

/** Where a text is written, and where that is used. */
export interface Place {
  path: Path;
  scope: Scope | undefined;
}

/** A text that a visitor reads. */
export interface UsedText {
  places: Place[];
  /** It holds no words, so it is translated only if a catalogue says so. */
  isOptional: boolean;
}

export interface Found {
  text: string;
  /** In the catalogue. */
  path: Path;
  isForPlace: boolean;
}

export const isBlank = (text: string | undefined): boolean => (text ?? '').trim() === '';

/** No key of a journey's JSON may be one of the reserved names. */
const keyFor = (source: string): string => (isForbiddenName(source) ? `${source} ` : source);

export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

/** The text that shares most of its letters with this one, and at least half. */
function mostAlike(text: string, others: Iterable<string>): string | undefined {
  const shares = Array.from(others, (other) => {
    const longest = Math.max(text.length, other.length);
    const isComparable = longest <= 2 * Math.min(text.length, other.length) && longest <= 2000;
    return { other, changed: isComparable ? distance(text, other) / longest : 1 };
  });
  return shares.filter(({ changed }) => changed <= 0.5).sort((a, b) => a.changed - b.changed)[0]?.other;
}

function answerAt({ scope }: Place): string | undefined {
  const field = scope?.block?.field;
  return field && `answers.${field.fullName}`;
}

/** What an entry's `at` may call a place. Later names are more exact. */
function namesOf(place: Place): string[] {
  const beginnings = (path: Path): string[] => path.map((_, last) => path.slice(0, last + 1).join('.'));
  const { path, scope } = place;
  const paths = [scope?.screen?.path ?? [], path, ...usesFrom(scope?.use).map((use) => use.path)];
  const answer = answerAt(place)?.split('.') ?? [];
  const byDepth = paths.flatMap(beginnings).sort((a, b) => a.split('.').length - b.split('.').length);
  return [...byDepth, ...beginnings(answer)];
}

/** Looks texts up in a catalogue, and notes what was asked for and what was wrong. */
export class Lexicon {
  readonly catalogue: Pick<Catalogue, 'locale' | 'texts'>;
  /** By key, in the order of their first use. */
  readonly used = new Map<string, UsedText>();
  /** Their paths are in the catalogue. */
  readonly faults: Fault[] = [];
  private readonly missing = new Set<string>();

  constructor(catalogue: Lexicon['catalogue']) {
    this.catalogue = catalogue;
  }

  find(source: string, place: Place, isOptional: boolean): Found | undefined {
    const key = keyFor(source);
    const used = this.used.get(key) ?? { places: [], isOptional };
    used.isOptional &&= isOptional;
    this.used.set(key, used);
    used.places.push(place);
    const entry = entryOf(this.catalogue.texts, key);
    const { text = '', at } = typeof entry === 'object' ? entry : { text: entry };
    const name = at && namesOf(place).findLast((each) => !isBlank(entryOf(at, each)));
    if (name) return { text: entryOf(at, name) ?? '', path: ['texts', key, 'at', name], isForPlace: true };
    const path = ['texts', key, ...(typeof entry === 'object' ? ['text'] : [])];
    if (!isBlank(text)) return { text, path, isForPlace: false };
    if (!isOptional) this.missing.add(key);
    return undefined;
  }

  reportMismatches({ path }: Pick<Found, 'path'>, sentences: readonly string[]): void {
    if (sentences.length > 0)
      this.faults.push({ rule: 'translation-mismatch', message: sentences.join(' '), at: { path } });
  }

  /** What is missing and what is stale, once every text has been asked for. */
  advice(wantsEveryText: boolean): Fault[] {
    const { locale, texts } = this.catalogue;
    const fault = (rule: string, path: Path, message: string, mend?: Mend): Fault => ({
      rule,
      message,
      at: { path, within: { key: true } },
      mends: mend && [mend],
    });
    const last = Object.keys(texts).findLast((key) => typeof texts[key] === 'string');
    const missing = (wantsEveryText ? [...this.missing] : []).map((key) => {
      const hasEntry = Object.hasOwn(texts, key);
      const fix = hasEntry ? '' : ' Run "journey text extract" to add its entry.';
      const adding = { title: 'Add an entry for it', safe: false, add: key, value: '' };
      return fault(
        'missing-translation',
        ['texts', key],
        `${quoted(key)} is not translated into ${locale}, so it is shown as it is.${fix}`,
        hasEntry || last === undefined ? undefined : { ...adding, after: ['texts', last] },
      );
    });
    const stale = Object.entries(texts).flatMap(([key, entry]) => {
      const used = this.used.get(key);
      if (!used) {
        const heir = mostAlike(key, this.missing);
        const fix =
          heir === undefined
            ? 'Move its translation to the text that replaced it, or remove it.'
            : `It may have become ${quoted(heir)}: check its translation, and move it there.`;
        const replace = { path: ['texts', key], within: { key: true } } as const;
        const moving =
          heir === undefined || Object.hasOwn(texts, heir)
            ? undefined
            : { title: `Move its translation to ${quoted(heir)}`, safe: false, replace, text: heir };
        return [fault('stale-translation', replace.path, `The journey has no text ${quoted(key)}. ${fix}`, moving)];
      }
      if (typeof entry === 'string') return [];
      const names = new Set(used.places.flatMap(namesOf));
      const unknown = Object.keys(entry.at ?? {}).filter((name) => !names.has(name));
      return unknown.map((name) =>
        fault(
          'stale-translation',
          ['texts', key, 'at', name],
          `${quoted(key)} is not used at "${name}".${suggest(name, names)}`,
        ),
      );
    });
    return [...missing, ...stale];
  }
}
