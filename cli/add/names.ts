import { loadSource } from '../../engine/compiler/source/index.ts';
import { isForbiddenName } from '../../engine/expression/json.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { shownPath } from '../report/findings.ts';

export type Kind = 'screen' | 'dialog' | 'call' | 'scenario';

const MAX_LENGTH = 100;

/** Windows cannot check out a file with one of these names. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

const RULES: Record<Kind, { pattern: RegExp; advice: string }> = {
  screen: {
    pattern: /^[A-Za-z_][\w-]*$/,
    advice: 'Use letters, digits, "-" and "_", and start with a letter, as in "delivery-address".',
  },
  dialog: {
    pattern: /^[A-Za-z_][\w-]*$/,
    advice: 'Use letters, digits, "-" and "_", and start with a letter, as in "save-for-later".',
  },
  call: {
    pattern: /^[A-Za-z_]\w*$/,
    advice: 'Use letters, digits and "_", and start with a letter, as in "loadPrices".',
  },
  scenario: {
    pattern: /^[\p{L}\d_][\p{L}\p{M}\d_-]*$/u,
    advice: 'Use letters, digits, "-" and "_", as in "small-group".',
  },
};

export function checkName(kind: Kind, name: string): void {
  const { pattern, advice } = RULES[kind];
  const refuse = (why: string): Error => new Error(`"${printable(name)}" cannot be the name of a ${kind}. ${why}`);
  if (name.endsWith('.json')) throw refuse('Give the name alone, without a folder or ".json".');
  if (!pattern.test(name)) throw refuse(advice);
  if (name.length > MAX_LENGTH) throw refuse(`Use ${MAX_LENGTH} characters or fewer.`);
  if (isForbiddenName(name) || DEVICE.test(name)) throw refuse('It is reserved, so choose another.');
}

/** Some systems take names that differ only in case, or in how an accent is stored, for one file. */
const folded = (name: string): string => name.normalize().toLowerCase();

/** Throws if the name is taken, by a file or by an entry in journey.json. */
export function checkFree(folder: JourneyFolder, kind: Kind, name: string): void {
  const map = `${kind}s` as const;
  const { journey, locate } = loadSource(folder.files);
  const ids = map === 'scenarios' ? [] : Object.keys(journey?.[map] ?? {});
  const id = ids.find((each) => folded(each) === folded(name));
  const file = folder.files.list(map).find((each) => folded(each) === folded(`${name}.json`));
  const taken = id ?? file?.slice(0, -'.json'.length);
  if (taken === undefined) return;
  const place = shownPath(folder, id === undefined ? `${map}/${file ?? ''}` : locate([map, id]).file);
  const remark = taken === name ? '' : ' Names that differ only in case count as the same.';
  throw new Error(`There is already a ${kind} "${taken}", in ${place}, so nothing was written.${remark}`);
}
