import { isSame } from '../../expression/json.ts';

/** `suspect`: something further up changed, and may or may not have changed this cell's own sources. */
type Status = 'current' | 'suspect' | 'stale';

export interface Cell<T = unknown> {
  value: T | undefined;
  status: Status;
  isRefreshing: boolean;
  sources: Cell[];
  readonly observers: Set<Cell>;
  /** Must be pure: it may be abandoned half-way and run again. Absent for a cell that stands for stored state. */
  readonly compute: (() => T) | undefined;
  /** Called when it stops being current, in the middle of a change, so it must read nothing. */
  readonly onReached: (() => void) | undefined;
}

export function createCell<T>(compute?: () => T, onReached?: () => void): Cell<T> {
  const status = compute ? 'stale' : 'current';
  return { value: undefined, status, isRefreshing: false, sources: [], observers: new Set(), compute, onReached };
}

/** No change reaches the cell until it has been computed again. */
export function detach(cell: Cell): void {
  for (const source of cell.sources) source.observers.delete(cell);
  cell.sources = [];
}

/** Chains longer than this are worked out from their far end, so that no journey can overflow the stack. */
const MAX_DEPTH = 150;

class TooDeep extends Error {
  readonly cell: Cell;

  constructor(cell: Cell) {
    super();
    this.cell = cell;
  }
}

const CYCLE = 'Something in this journey depends on itself.';

/** Remembers what each computation read. A change only marks its dependants; they are recomputed when next asked for. */
export class Graph {
  /** How many cells have been computed: a measure of work that does not vary from run to run. */
  computations = 0;
  private reader: Cell | undefined;
  private depth = 0;

  get<T>(cell: Cell<T>): T {
    if (cell.status !== 'current') {
      if (this.depth === 0) this.refreshInStages(cell);
      else this.refresh(cell);
    }
    if (this.reader && !cell.observers.has(this.reader)) {
      cell.observers.add(this.reader);
      this.reader.sources.push(cell);
    }
    return cell.value as T;
  }

  invalidate(source: Cell): void {
    const reached: Cell[] = [];
    for (const observer of source.observers) {
      if (observer.status === 'current') reached.push(observer);
      observer.status = 'stale';
    }
    for (let cell = reached.pop(); cell; cell = reached.pop()) {
      cell.onReached?.();
      for (const observer of cell.observers) {
        if (observer.status !== 'current') continue;
        observer.status = 'suspect';
        reached.push(observer);
      }
    }
  }

  private refreshInStages(target: Cell): void {
    const stages = [target];
    for (let cell = stages.at(-1); cell; cell = stages.at(-1)) {
      try {
        this.refresh(cell);
        stages.pop();
      } catch (error) {
        if (!(error instanceof TooDeep)) throw error;
        if (stages.includes(error.cell)) throw new Error(CYCLE, { cause: error });
        stages.push(error.cell);
      }
    }
  }

  private refresh(cell: Cell): void {
    if (cell.isRefreshing) throw new Error(CYCLE);
    if (this.depth >= MAX_DEPTH) throw new TooDeep(cell);
    this.depth += 1;
    cell.isRefreshing = true;
    try {
      // In the order they were read, so that a source behind a guard that has changed is never touched.
      for (const source of cell.sources) {
        if (cell.status === 'stale') break;
        if (source.status !== 'current') this.refresh(source);
      }
      if (cell.status === 'stale') this.recompute(cell);
      cell.status = 'current';
    } finally {
      this.depth -= 1;
      cell.isRefreshing = false;
    }
  }

  private recompute(cell: Cell): void {
    detach(cell);
    const outer = this.reader;
    this.reader = cell;
    this.computations += 1;
    try {
      const value = cell.compute?.();
      if (isSame(value, cell.value)) return;
      cell.value = value;
      for (const observer of cell.observers) observer.status = 'stale';
    } finally {
      this.reader = outer;
    }
  }
}
