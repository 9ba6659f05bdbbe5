import { isList } from '../../expression/json.ts';
import type { Draft, Drafted } from '../draft.ts';
import { asTemplate } from '../escape.ts';
import { whenOf } from '../logic.ts';
import { complaintAbout } from '../names.ts';
import { allPatterns, journeyPattern, TEXT_FORMATS } from '../pattern.ts';
import type { Source } from '../source.ts';
import { type Term, Unsayable } from '../terms.ts';
import { type Facet, type Shape, soleBranch } from './facets.ts';
import { type Matcher, termOf } from './matches.ts';

/** For each keyword that limits a value, how its message goes on. */
const COMPLAINTS = new Map([
  ['minimum', 'must be at least #'],
  ['maximum', 'must be at most #'],
  ['exclusiveMinimum', 'must be more than #'],
  ['exclusiveMaximum', 'must be less than #'],
  ['multipleOf', 'must be a multiple of #'],
  ['minLength', 'must have at least # characters'],
  ['maxLength', 'must have at most # characters'],
  ['minItems', 'needs at least #'],
  ['maxItems', 'can have at most #'],
  ['uniqueItems', 'must not have the same item twice'],
  ['const', 'must be #'],
  ['enum', 'must be one of #'],
  ['contains', 'lacks an item that it needs'],
  ['not', 'this answer is not allowed'],
  ['oneOf', 'this answer is not valid'],
  ['anyOf', 'this answer is not valid'],
  ['if', 'this answer is not valid'],
  ['type', 'must be a whole number'],
]);

/** The keys that a field has for them, by its form. */
const KEYS = new Map([
  ['number minimum', 'min'],
  ['number maximum', 'max'],
  ['text minLength', 'minLength'],
  ['text maxLength', 'maxLength'],
  ['repeat minItems', 'min'],
  ['repeat maxItems', 'max'],
  ['file minItems', 'min'],
  ['file maxItems', 'max'],
]);

export interface Writer {
  draft: Draft;
  root: Source;
  matcher: Matcher;
  /** When a facet applies, given that the field is shown. */
  appliesWhen: (facet: Facet) => Term;
}

function inMessage(setting: Source): string {
  const value = setting.peek();
  const items = isList(value) ? value : [value];
  return asTemplate(items.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))).join(', '));
}

function patternOf(setting: Source, shape: Shape): string | undefined {
  const text = setting.text() ?? '';
  if (setting.key === 'pattern') {
    const pattern = journeyPattern(text);
    if (pattern === undefined) setting.omit('This is not a regular expression.');
    return pattern;
  }
  const format = TEXT_FORMATS.get(text === 'url' ? 'uri' : text);
  if (!format && shape.form === 'text') setting.omit('This format is not checked.');
  if (format?.placeholder && text !== 'uri' && text !== 'url')
    setting.note(`It is typed as text, such as ${format.placeholder}.`);
  return format?.pattern;
}

/** A field's limits: its own keys where it has them and they always apply, and rules otherwise. */
export function limitsOf(shape: Shape, label: string, { draft, matcher, appliesWhen }: Writer): Drafted {
  const keys: Record<string, number | true> = {};
  const patterns: string[] = [];
  const rules: Drafted[] = [];
  const value = { ...termOf(shape), code: 'value', nullable: false };

  function add(setting: Source, when: Term): void {
    const { key, parent } = setting;
    const isAlways = when.value === true;
    if (key === 'pattern' || key === 'format') {
      if (shape.form !== 'text') {
        if (key === 'format' && (shape.form === 'date' || shape.form === 'file')) setting.text();
        return;
      }
      if (!isAlways) return setting.omit('A journey cannot match a pattern under a condition.');
      patterns.push(patternOf(setting, shape) ?? '');
      return;
    }
    // That branch is a facet of its own.
    if ((key === 'anyOf' || key === 'oneOf') && parent && soleBranch(parent)?.parent === setting) return;
    const isListing = ['const', 'enum', 'oneOf', 'anyOf'].includes(key) && shape.form === 'choice';
    if (
      !COMPLAINTS.has(key) ||
      isListing ||
      setting.type === 'null' ||
      (key === 'type' && (shape.form !== 'number' || !JSON.stringify(setting.peek()).includes('integer')))
    )
      return;
    // Before draft 6, these two were flags beside the limit.
    if (key.startsWith('exclusive') && setting.type === 'boolean') return;
    const isOpen =
      /^m..imum$/.test(key) &&
      parent?.get(`exclusiveM${key.slice(1)}`)?.type === 'boolean' &&
      parent.get(`exclusiveM${key.slice(1)}`)?.flag();
    const own = isAlways && !isOpen ? KEYS.get(`${shape.form} ${key}`) : undefined;
    const limit = own ? setting.number() : undefined;
    if (own && limit !== undefined) {
      keys[own] = Math[own.startsWith('min') ? 'max' : 'min'](Number(keys[own] ?? limit), limit);
      return;
    }
    if (key === 'type' && isAlways) {
      keys.integer = true;
      return;
    }
    const test = matcher.satisfies(setting, shape, value);
    const complaint = COMPLAINTS.get(isOpen ? `exclusiveM${key.slice(1)}` : key) ?? '';
    const ticking = `must be ${test.code === 'value' ? '' : 'left un'}ticked`;
    const wording = shape.form === 'checkbox' ? ticking : complaint.replace('#', () => inMessage(setting));
    const message = complaintAbout(label, `${wording}.`);
    if (test.value !== true)
      rules.push(
        draft.from(setting, { when: whenOf(when), test: isOpen ? test.code.replace('=', '') : test.code, message }),
      );
  }

  for (const facet of shape.facets.filter(({ schema }) => schema.type === 'object')) {
    for (const setting of facet.schema.members()) {
      try {
        add(setting, appliesWhen(facet));
      } catch (error) {
        if (!(error instanceof Unsayable)) throw error;
        setting.omit(error.message);
      }
    }
  }
  return { ...keys, pattern: allPatterns([...new Set(patterns.filter(Boolean))]), rules };
}
