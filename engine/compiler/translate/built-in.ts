import { suggest } from '../../expression/index.ts';
import { BUILT_IN_MESSAGES } from '../../runtime/language/all-words.ts';
import { shippedLanguageOf } from '../../runtime/language/define-words.ts';
import type { Phrase } from '../../runtime/language/language.ts';
import type { Fault } from '../model/model.ts';
import type { Catalogue } from './catalogue.ts';
import { differences } from './holes.ts';
import { isBlank, quoted } from './lexicon.ts';

type Entry = Catalogue['builtIn'][string];

/** The texts that are filled in, each under its plural form or `text`. */
function formsOf(entry: Entry): [string, string][] {
  const forms = Object.entries<string>(typeof entry === 'string' ? { text: entry } : { ...entry });
  return forms.filter(([form, text]) => form !== 'description' && !isBlank(text));
}

const holesIn = (text: string): string[] =>
  Array.from(text.matchAll(/\{\{\s*(.*?)\s*(\}\}|$)/gs), ([, name = '', end = '']) => `{{${name}${end}`);

/** A built-in message in English, as a catalogue would write it. */
export function inEnglish(id: string): string {
  const { en = '' } = BUILT_IN_MESSAGES.get(id) ?? {};
  return (typeof en === 'string' ? en : en.other).replace(/(\{\{\w+):\w+/g, '$1');
}

function faultsIn(id: string, entry: Entry): Fault[] {
  const holes = (BUILT_IN_MESSAGES.get(id)?.holes ?? []).map((name) => `{{${name}}}`);
  return formsOf(entry).flatMap(([form, text]) => {
    const given = holesIn(text);
    // A language may spell out one or two.
    const wanted = holesIn(inEnglish(id)).filter((hole) => hole !== '{{count}}' || form === 'other' || form === 'text');
    const sentences = differences([...wanted, ...given.filter((hole) => holes.includes(hole))], given);
    if (form !== 'text' && !holes.includes('{{count}}'))
      sentences.push('This message counts nothing, so write it as one text.');
    const at = { path: ['builtIn', id, ...(typeof entry === 'string' ? [] : [form])] };
    return sentences.length === 0 ? [] : [{ rule: 'translation-mismatch', message: sentences.join(' '), at }];
  });
}

/** The built-in messages that a catalogue supplies, and its faults and gaps. */
export function builtInOf({ locale, builtIn }: Catalogue): { messages: Record<string, Phrase>; faults: Fault[] } {
  const messages: Record<string, Phrase> = {};
  const faults: Fault[] = [];
  const warn = (rule: string, id: string, message: string): void => {
    faults.push({ rule, message, at: { path: ['builtIn', id], within: { key: true } } });
  };
  for (const [id, entry] of Object.entries(builtIn)) {
    if (!BUILT_IN_MESSAGES.has(id)) {
      warn('stale-translation', id, `There is no built-in message "${id}".${suggest(id, BUILT_IN_MESSAGES.keys())}`);
      continue;
    }
    faults.push(...faultsIn(id, entry));
    const { text, other = text, ...forms } = Object.fromEntries(formsOf(entry));
    if (other !== undefined) messages[id] = Object.keys(forms).length === 0 ? other : { ...forms, other };
  }
  const lacking = shippedLanguageOf(locale) ? [] : [...BUILT_IN_MESSAGES.keys()].filter((id) => !(id in messages));
  const [first] = lacking;
  if (first !== undefined) {
    const others = lacking.length > 1 ? `, like ${lacking.length - 1} more under "builtIn"` : '';
    const problem = `The built-in message ${quoted(inEnglish(first))} is not translated into ${locale}${others}`;
    const fix = lacking.every((id) => id in builtIn) ? '' : ' Run "journey text extract" to add the entries.';
    warn('missing-translation', first, `${problem}, so it is shown in English.${fix}`);
  }
  return { messages, faults };
}
