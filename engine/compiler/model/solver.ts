interface Cell {
  state: 'new' | 'open' | 'done';
  /** Works the value out and keeps it. */
  attempt: () => void;
}

/**
 * Remembers functions that call one another, and runs them without recursion, so that a chain of any length is safe.
 * An attempt that asks for something unknown is given a stand-in, and is made again once that is known. The functions
 * must therefore be free of side effects. Where they go round in a loop, the stand-in is final.
 */
export class Solver {
  private wanted: Cell[] | undefined;

  remember<Key, Value>(compute: (key: Key) => Value, standIn: Value): (key: Key) => Value {
    const cells = new Map<Key, Cell & { value: Value }>();
    return (key) => {
      let cell = cells.get(key);
      if (!cell) {
        const created: Cell & { value: Value } = {
          state: 'new',
          value: standIn,
          attempt: () => {
            created.value = compute(key);
          },
        };
        cells.set(key, (cell = created));
      }
      if (cell.state === 'new') {
        if (this.wanted) this.wanted.push(cell);
        else this.solve(cell);
      }
      return cell.state === 'done' ? cell.value : standIn;
    };
  }

  private solve(goal: Cell): void {
    const stack = [goal];
    for (let cell = stack.at(-1); cell; cell = stack.at(-1)) {
      if (cell.state === 'done') {
        stack.pop();
        continue;
      }
      const wanted: Cell[] = [];
      this.wanted = wanted;
      cell.state = 'open';
      cell.attempt();
      if (wanted.length === 0) cell.state = 'done';
      for (const other of wanted.reverse()) stack.push(other);
    }
    this.wanted = undefined;
  }
}
