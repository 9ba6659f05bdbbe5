import { isList, isSame, type Json } from '../../expression/json.ts';
import { fieldsCalled } from '../../runtime/migrations/heirs.ts';
import type { Migration } from '../../runtime/migrations/migration.ts';
import { nameAfter, nameIn } from '../../runtime/migrations/names.ts';
import { valueAfter } from '../../runtime/migrations/values.ts';
import type { Field } from '../../runtime/program/blocks.ts';
import { type BlockInfo, isField, type Outline, outlineOf } from '../../runtime/program/outline.ts';
import type { Program } from '../../runtime/program/program.ts';
import { ancestorsOf } from '../../runtime/saving/field-notes.ts';
import { code, listed } from '../markdown.ts';
import { isStored, retyped } from '../saved/answers.ts';
import { isForgotten } from './migrated-program.ts';

/** Stored answers that the new version cannot take up. `name` is the old one, and `now` the new. */
export interface Loss {
  name: string;
  /** A clause, in Markdown. */
  why: string;
  mend: { drop: true } | { rename: string } | { askAgain: string } | { now: string; pairs: { from: Json; to: Json }[] };
}

export interface Release {
  before: Program;
  after: Program;
  /** Those that the old version's answers go through. */
  migrations: Migration[];
  /** The name that an old field seems to have now, to judge by its label and place. */
  likelyName: (field: Field) => string | undefined;
}

const isOnScreen = ({ step }: BlockInfo): boolean => step.screen.kind === 'screen';
const repeatsOver = (info: BlockInfo): string[] =>
  ancestorsOf(info).flatMap(({ block }) => (block.type === 'repeat' ? nameIn(block.id) : []));
const isSeveral = ({ type }: Field): boolean => type === 'checkboxes' || type === 'quantities';

/** The values that are written in the journey. A lookup keeps what was chosen, whatever it now offers. */
function writtenValues(field: Field): Json[] {
  if (field.type === 'checkbox') return [true, false];
  const options = 'options' in field && field.type !== 'lookup' ? field.options : [];
  return options.flatMap(({ value }) => (value.op === 'literal' ? [value.value] : []));
}

function takes(field: Field, value: Json): boolean {
  if (field.type === 'number') return typeof value === 'number';
  const isOpen = 'options' in field ? field.options.length !== writtenValues(field).length : field.type !== 'checkbox';
  return isOpen || writtenValues(field).some((each) => isSame(each, value));
}

/** The one option that is new and has this one's label. */
function successorOf(was: Field, is: Field, value: Json): Json {
  if (!('options' in was && 'options' in is)) return null;
  const { label } = was.options.find((option) => isSame(option.value, { op: 'literal', value })) ?? {};
  const heir = is.options.find((option) => isSame(option.label, label))?.value;
  return heir?.op === 'literal' ? heir.value : null;
}

function valueLoss(was: Field, heirs: Field[], now: string, { migrations }: Release): Omit<Loss, 'name'> | undefined {
  const [is = was] = heirs;
  const name = nameIn(was.id);
  const isRetyped = heirs.every((heir) => retyped(was, heir) !== undefined);
  const change = `changes from ${code(was.type)} to ${code(is.type)}`;
  const values = writtenValues(was);
  const becomesList = !isSeveral(was) && is.type === 'checkboxes';
  if (isRetyped && (values.length === 0 || isSeveral(was) || is.type === 'quantities' || is.type === 'lookup')) {
    const isMapped = migrations.some(({ map }, at) =>
      map.some((each) => nameAfter(migrations.slice(at + 1), each.name) === now),
    );
    return isMapped ? undefined : { why: change, mend: { askAgain: now } };
  }
  const gone = values.filter((value) => {
    const stored = isSeveral(was) ? [value] : value;
    const kept = valueAfter(migrations, name, stored);
    if (kept === null) return false;
    if (becomesList && !isList(kept)) return true;
    const chosen = isSeveral(is) && isList(kept) ? kept : [kept];
    return !heirs.some((heir) => chosen.every((each) => takes(heir, each)));
  });
  if (gone.length === 0) return undefined;
  const pairs = gone.map((from) => {
    const to = takes(is, from) ? from : successorOf(was, is, from);
    return { from, to: becomesList && to !== null ? [to] : to };
  });
  const why = isRetyped ? change : `no longer offers ${listed(gone.map((value) => code(JSON.stringify(value))))}`;
  return { why, mend: { now, pairs } };
}

function lossOf(info: BlockInfo, was: Field, outline: Outline, release: Release): Omit<Loss, 'name'> | undefined {
  const { migrations, before, likelyName } = release;
  const name = nameIn(was.id);
  const now = nameAfter(migrations, name);
  if (now === undefined || isForgotten(migrations, name)) return undefined;
  const found = fieldsCalled(outline, now).filter(isOnScreen);
  const likely = likelyName(was);
  if (found.length === 0) {
    const isRename =
      likely !== undefined &&
      fieldsCalled(outline, likely).some(
        (heir) => isOnScreen(heir) && repeatsOver(heir).length === repeatsOver(info).length,
      );
    if (isRename) return { why: `seems to be renamed ${code(likely)}`, mend: { rename: likely } };
    return { why: 'is no longer asked on any screen', mend: { drop: true } };
  }
  const repeats = repeatsOver(info).map((repeat) => nameAfter(migrations, repeat));
  const heirs = found.filter((heir) => isSame(repeatsOver(heir), repeats)).map(({ block }) => block);
  if (heirs.length === 0) return { why: 'moves into or out of a repeat', mend: { askAgain: now } };
  if (was.sensitive && now !== name && heirs.some(({ sensitive }) => !sensitive))
    return { why: `is sensitive, and is renamed ${code(now)}, which is not`, mend: { askAgain: now } };
  const isKept = isStored(was) || before.server?.store?.sensitive.includes(was.id);
  return isKept ? valueLoss(was, heirs, now, release) : undefined;
}

/** In journey order. It counts only what a migration can mend. */
export function lossesIn(release: Release): Loss[] {
  const { before, after, migrations } = release;
  const outline = outlineOf(after);
  return [...outlineOf(before).blocks.values()].flatMap((info): Loss[] => {
    const { block } = info;
    if (!isField(block) || !isOnScreen(info)) return [];
    const name = nameIn(block.id);
    const isKept = isStored(block) || before.server?.store?.sensitive.includes(block.id);
    const loss =
      (isKept ?? false) || nameAfter(migrations, name) !== name ? lossOf(info, block, outline, release) : undefined;
    return loss ? [{ name, ...loss }] : [];
  });
}
