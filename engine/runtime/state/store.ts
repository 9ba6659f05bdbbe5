import { Immer } from 'immer';
import { type Cell, createCell, Graph } from './graph.ts';
import { type Entry, type Facts, rowOf, type Rows, type State, type Table, type Tables } from './state.ts';

// Freezing would walk every reply and action list that enters the state.
const immer = new Immer({ autoFreeze: false });

type Draft = Record<string, Record<string, unknown>>;

function put(table: Record<string, unknown> | undefined, key: string, row: unknown): void {
  if (!table) return;
  if (row === undefined) Reflect.deleteProperty(table, key);
  else table[key] = row;
}

/** A state with its cache. Reads are recorded for whatever is being derived, and a write makes a new state. */
export class Store {
  readonly graph = new Graph();
  private current: State;
  private readonly sources = new Map<string, Cell>();

  constructor(state: State) {
    this.current = state;
  }

  /** Reading through this is not recorded, so nothing derived may use it. */
  get state(): State {
    return this.current;
  }

  fact<Name extends keyof Facts>(name: Name): Facts[Name] {
    this.track(name);
    const facts: Facts = this.current;
    return facts[name];
  }

  setFact<Name extends keyof Facts>(name: Name, value: Facts[Name]): void {
    const facts: Facts = this.current;
    if (facts[name] === value) return;
    this.update((draft) => put(draft, name, value), name);
  }

  row<Name extends keyof Rows>(table: Name, key: string): Rows[Name] | undefined {
    this.track(`${table}/${key}`);
    return rowOf(this.untracked(table), key);
  }

  table<Name extends keyof Rows>(table: Name): Table<Rows[Name]> {
    this.track(table);
    return this.untracked(table);
  }

  /** `undefined` removes the row. */
  setRow<Name extends keyof Rows>(table: Name, key: string, row: Rows[Name] | undefined): void {
    if (rowOf(this.untracked(table), key) === row) return;
    this.update((draft) => put(draft[table], key, row), table, `${table}/${key}`);
  }

  clearTable(table: keyof Rows): void {
    for (const key of Object.keys(this.current[table])) this.setRow(table, key, undefined);
  }

  entry(screen: string, key: string): Entry | undefined {
    this.track(`entries/${key}`);
    return rowOf(rowOf(this.current.entries, screen), key);
  }

  setEntry(screen: string, key: string, entry: Entry | undefined): void {
    const entries = rowOf(this.current.entries, screen);
    if (rowOf(entries, key) === entry) return;
    this.update((draft) => {
      if (entries) put(draft.entries?.[screen] as Record<string, unknown>, key, entry);
      else put(draft.entries, screen, { [key]: entry });
    }, `entries/${key}`);
  }

  nextId(): number {
    this.setFact('serial', this.current.serial + 1);
    return this.current.serial;
  }

  /** Swaps the whole state, as for a new visit. */
  replace(state: State): void {
    this.current = state;
    for (const source of this.sources.values()) this.graph.invalidate(source);
  }

  private untracked<Name extends keyof Rows>(table: Name): Table<Rows[Name]> {
    const tables: Tables = this.current;
    return tables[table];
  }

  private track(name: string): void {
    let source = this.sources.get(name);
    if (!source) this.sources.set(name, (source = createCell()));
    this.graph.get(source);
  }

  private update(change: (draft: Draft) => void, ...changed: string[]): void {
    this.current = immer.produce<State, Draft>(this.current, change);
    for (const name of changed) {
      const source = this.sources.get(name);
      if (source) this.graph.invalidate(source);
    }
  }
}
