import { isSame, type Json } from '../../expression/json.ts';
import type { Setting } from '../model/world.ts';
import type { SavedVisit } from '../saving/save.ts';
import type { Entry, Result, Table } from '../state/state.ts';
import { undoing } from './backwards.ts';
import { entryAfter, rowsToKeep } from './entries.ts';
import { fieldsCalled, heirOf, type Passage, rekeyed } from './heirs.ts';
import { since } from './migration.ts';
import { nameIn, stepAfter } from './names.ts';
import { snapshotAfter } from './snapshots.ts';
import { valueAfter } from './values.ts';

/** A saved visit may come from anyone, and undoing made-up migrations must not keep a server busy. */
const MOST_TEXT_TO_UNDO = 10_000;

function passageOf({ program, outline }: Setting, saved: SavedVisit): Passage {
  const isOffered = (name: string, value: Json): boolean =>
    fieldsCalled(outline, name).some(
      ({ block }) =>
        'options' in block && block.options.some((option) => isSame(option.value, { op: 'literal', value })),
    );
  const later = saved.version > program.version ? since(saved, program.version) : [];
  const undone = JSON.stringify(later).length > MOST_TEXT_TO_UNDO ? [] : undoing(later, isOffered);
  const migrations = [...since(program, saved.version), ...undone];
  return { outline, migrations, notes: saved.fields ?? {}, locale: saved.visit.locale };
}

/** Parts the entries that were set aside into those that this version can take up, and those that must go on waiting. */
function takeUp({ program }: Setting, passage: Passage, aside: Table<Entry>): [Table<Entry>, Table<Entry>] {
  const [taken, waiting]: [Record<string, Entry>, Record<string, Entry>] = [{}, {}];
  for (const [label, entry] of Object.entries(aside)) {
    const [version, key = ''] = label.split(' ');
    const own = { ...passage, migrations: since(program, Number(version)), notes: {} };
    if (Number(version) > program.version) waiting[label] = entry;
    else
      Object.assign(
        taken,
        rekeyed(own, { [key]: entry }, (row, _, field) => entryAfter(own, key, field, row)),
      );
  }
  return [taken, waiting];
}

/** A saved visit as the running version would have saved it, whether that is later, earlier or the same. */
export function migrateVisit(setting: Setting, saved: SavedVisit): SavedVisit {
  const passage = passageOf(setting, saved);
  const { migrations } = passage;
  const isBack = saved.version > setting.program.version;
  const step = (id: string): string => stepAfter(migrations, id);
  const answer = (value: Json, key: string): Json => valueAfter(migrations, nameIn(key), value);
  const byStep = <Row>(table: Table<Row>, change: (row: Row, id: string) => Row = (row) => row): Record<string, Row> =>
    Object.fromEntries(Object.entries(table).map(([id, row]) => [step(id), change(row, step(id))]));
  const ownerOf = ({ owner }: Pick<Result, 'owner'>): Pick<Result, 'owner'> =>
    owner
      ? { owner: { step: step(owner.step), watched: snapshotAfter(passage, step(owner.step), owner.watched, isBack) } }
      : {};

  const submitted = byStep(saved.submitted, (snapshot, id) => snapshotAfter(passage, id, snapshot, isBack));
  const own = rekeyed(passage, saved.entries, (entry, key, field) =>
    entryAfter(passage, key, field, entry, (isWhole) => {
      // A required question that is empty stops the visitor by itself, and leaves what its step has sent standing.
      const { optional, default: prefilled, type } = field.block;
      if (optional ?? prefilled ?? (!isWhole || type === 'repeat')) Reflect.deleteProperty(submitted, field.step.id);
    }),
  );
  const [taken, waiting] = takeUp(setting, passage, saved.aside ?? {});
  const entries = { ...taken, ...own };
  const unplaced = Object.entries(saved.entries).filter(([key]) => isBack && !heirOf(passage, key));
  const { frozen, lastMain, returnTo, visit } = saved;
  return {
    ...saved,
    visit: { ...visit, start: step(visit.start) },
    screen: step(saved.screen),
    returnTo: returnTo && step(returnTo),
    ...(lastMain !== undefined && { lastMain: step(lastMain) }),
    frozen: frozen && {
      screen: step(frozen.screen),
      open: frozen.open.map(step),
      reached: frozen.reached.map(step),
      complete: frozen.complete.map(step),
      answers: rekeyed(passage, frozen.answers, answer),
    },
    entries: { ...entries, ...rowsToKeep(passage, entries) },
    aside: { ...waiting, ...Object.fromEntries(unplaced.map(([key, entry]) => [`${saved.version} ${key}`, entry])) },
    secrets: rekeyed(passage, saved.secrets, (secret, key, { block }) => {
      if (!block.sensitive || answer(true, key) === null) return undefined;
      return 'sentBy' in secret ? { sentBy: step(secret.sentBy) } : secret;
    }),
    results: Object.fromEntries(
      Object.entries(saved.results).map(([slot, row]) => [slot, { ...row, ...ownerOf(row) }]),
    ),
    submitted,
    visited: byStep(saved.visited),
    flagged: rekeyed(passage, saved.flagged, (flag) => flag),
    rejections: rekeyed(passage, saved.rejections, (row, key) => {
      const value = row.of && answer(row.of.value, key);
      if (value === null && row.of?.value !== null) return undefined;
      return { ...row, ...(value !== undefined && { of: { value } }), ...ownerOf(row) };
    }),
    stays: byStep(saved.stays),
  };
}
