import { type Cell, createCell, detach, type Graph } from './graph.ts';

interface Watcher {
  cell: Cell;
  listener: () => void;
}

/** Tells each listener of changes to what it reads, at a cost that follows the change and not the number of listeners. */
export class Watchers {
  private readonly all = new Set<Watcher>();
  private readonly reached = new Set<Watcher>();
  private readonly currentGraph: () => Graph;
  private graph: Graph | undefined;

  constructor(currentGraph: () => Graph) {
    this.currentGraph = currentGraph;
  }

  /** Gives the function that stops the watch. */
  add(read: () => unknown, listener: () => void): () => void {
    const watcher: Watcher = { cell: createCell(read, () => this.reached.add(watcher)), listener };
    const graph = this.followGraph();
    this.all.add(watcher);
    this.hasChanged(watcher, graph);
    return () => {
      this.all.delete(watcher);
      this.reached.delete(watcher);
      detach(watcher.cell);
    };
  }

  notify(): void {
    if (this.all.size === 0) return;
    const graph = this.followGraph();
    for (const watcher of [...this.reached]) {
      // An earlier listener may have stopped it.
      if (this.reached.delete(watcher) && this.hasChanged(watcher, graph)) watcher.listener();
    }
  }

  /** A read that throws counts as changed every time, so that its listener meets the error where it can deal with it. */
  private hasChanged(watcher: Watcher, graph: Graph): boolean {
    const before = watcher.cell.value;
    try {
      return graph.get(watcher.cell) !== before;
    } catch {
      this.reached.add(watcher);
      return true;
    }
  }

  /** An engine that starts from scratch has a new graph, which knows nothing of what was read from the old. */
  private followGraph(): Graph {
    const graph = this.currentGraph();
    if (graph === this.graph) return graph;
    this.graph = graph;
    for (const watcher of this.all) {
      watcher.cell.status = 'stale';
      this.reached.add(watcher);
    }
    return graph;
  }
}
