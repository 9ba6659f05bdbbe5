import type { Migration } from '../migrations/migration.ts';
import type { Setting } from '../model/world.ts';
import { type Entry, type Rows, rowOf, type State, type Table } from '../state/state.ts';
import { type FieldNote, notesOn } from './field-notes.ts';

export const SAVED_FORMAT = 1;

/** Stands in the place of a screen's id for the entries that are set aside. */
export const ASIDE = '';

/** The tables that outlast a reload. Whatever is under way or held for the page alone does not. */
export type SavedTable = Exclude<
  keyof Rows,
  'tasks' | 'searches' | 'entered' | 'alarms' | 'tokens' | 'texts' | 'lapses' | 'ruleFaults'
>;

/** What storage holds. Later releases must go on reading it. */
export interface SavedVisit extends Pick<State, SavedTable | 'visit' | 'screen' | 'serial' | 'returnTo' | 'frozen'> {
  format: typeof SAVED_FORMAT;
  journey: string;
  version: number;
  /** Only while it differs from `screen`. */
  lastMain?: string;
  /** By field key alone, so that an answer survives its question moving to another screen. */
  entries: Table<Entry>;
  /** By field id. */
  fields?: Table<FieldNote>;
  /** The journey's own, so that an earlier version can undo them after a rollback. */
  migrations?: Migration[];
  /** Entries for questions that only a later version asks, by that version, a space and the field's key. */
  aside?: Table<Entry>;
}

function mapRows<Row>(table: Table<Row>, change: (row: Row, key: string) => Row | undefined): Table<Row> {
  const rows = Object.entries(table).map(([key, row]) => [key, change(row, key)] as const);
  return Object.fromEntries(rows.filter((pair): pair is [string, Row] => pair[1] !== undefined));
}

/** An edit whose `onChange` has not finished is saved as still being typed, so that the next submit runs it. */
function withUnfinishedChange(state: State, key: string, entry: Entry): Entry {
  const task = Object.values(state.tasks).find((each) => each.kind === 'change' && each.key === key && !each.hasFailed);
  return task?.edit ? { ...entry, editing: { previous: task.locals.previous ?? null, undo: task.edit.undo } } : entry;
}

/** The visit as text, without any sensitive answer. */
export function saveState({ program, outline }: Setting, state: State): string {
  const blockAt = (key: string): object => outline.blocks.get(key.split('@')[0] ?? '')?.block ?? {};
  const isSensitive = (key: string): boolean => 'sensitive' in blockAt(key);
  const { [ASIDE]: aside, ...onScreens } = state.entries;
  const entries: Table<Entry> = Object.fromEntries(Object.values(onScreens).flatMap((table) => Object.entries(table)));
  const lost = Object.keys(entries).filter((key) => isSensitive(key) && (rowOf(entries, key)?.raw ?? '') !== '');
  const saved: SavedVisit = {
    format: SAVED_FORMAT,
    journey: program.id,
    version: program.version,
    visit: state.visit,
    screen: state.screen,
    serial: state.serial,
    returnTo: state.returnTo,
    ...(state.lastMain !== null && state.lastMain !== state.screen && { lastMain: state.lastMain }),
    frozen: state.frozen,
    entries: mapRows(entries, (entry, key) =>
      isSensitive(key) || 'mirrors' in blockAt(key) ? undefined : withUnfinishedChange(state, key, entry),
    ),
    secrets: { ...Object.fromEntries(lost.map((key) => [key, { lost: true }])), ...state.secrets },
    vars: state.vars,
    results: state.results,
    // A server that refuses a sensitive answer may quote it.
    failures: mapRows(state.failures, (failure) =>
      outline.senders.size > 0 || lost.length > 0 ? { ...failure, error: { ...failure.error, body: null } } : failure,
    ),
    submitted: state.submitted,
    visited: state.visited,
    flagged: state.flagged,
    rejections: mapRows(state.rejections, (rejection, key) => (isSensitive(key) ? undefined : rejection)),
    stays: state.stays,
    // An open panel is a dialog in a narrow window, and no dialog outlasts a reload.
    pinned: mapRows(state.pinned, (pinned, key) =>
      outline.blocks.get(key)?.block.type === 'panel' ? undefined : pinned,
    ),
    writeKeys: mapRows(state.writeKeys, ({ key }) => ({ key })),
    ...(program.migrations && { migrations: program.migrations }),
    ...(aside && { aside }),
  };
  const fields = notesOn(outline, Object.keys({ ...saved.entries, ...saved.secrets, ...saved.frozen?.answers }));
  return JSON.stringify({ ...saved, fields });
}
