import type { Expr, Read } from '../expression/ast.ts';
import type { Action, Call } from '../runtime/program/actions.ts';
import type { Block, Field, Option } from '../runtime/program/blocks.ts';
import {
  type Dialog,
  type Program,
  type Screen,
  type Shell,
  SHELL_REGIONS,
  type Step,
} from '../runtime/program/program.ts';
import { pressActionsOf } from './controls.ts';
import { decidingReads } from './deciding-reads.ts';

/** A condition, and the outcome that it must have. */
export type Guard = readonly [Expr, boolean];

/** Where something stands in a program. */
export interface Spot {
  /** Absent in `start`, `values`, a dialog and the shell. */
  screen?: Screen;
  dialog?: Dialog;
  /** What must be so for it to be evaluated or run. */
  guards: readonly Guard[];
  /** What `value`, `item` and `reply` stand for. */
  field?: Field;
  list?: Expr | undefined;
  call?: Call;
}

export interface Placed {
  action: Action;
  spot: Spot;
  /** Whether it runs only on arriving at its screen. */
  isOnArrival: boolean;
}

const guarded = (spot: Spot, ...guards: (readonly [Expr | undefined, boolean])[]): Spot => ({
  ...spot,
  guards: [...spot.guards, ...guards.flatMap(([when, outcome]): Guard[] => (when ? [[when, outcome]] : []))],
});

/** A program, indexed for exploring. */
export class Survey {
  readonly conditions = new Map<Expr, Spot>();
  /** Nested ones included, and a lookup's search as a `call`. */
  readonly actions: Placed[] = [];
  readonly calls = new Map<string, Call>();
  /** Every key that an expression reads. */
  readonly names = new Set<string>();
  /** By screen and dialog, and for the shell under no name: what its decisions read, with values followed to their ends. */
  readonly reads = new Map<string, Read[]>();
  /** The conditions that decide whether a visit goes on, and where to. */
  readonly routing = new Set<Expr | undefined>();
  private openings: Placed[] | undefined;

  constructor(program: Program) {
    for (const { when } of [...program.start, ...program.screens.flatMap(({ next }) => next)]) this.routing.add(when);
    this.addTable(program.start, { guards: [] });
    for (const value of Object.values(program.values)) {
      const rows: { when: Expr }[] = [];
      for (let row = value; row.op === 'if'; row = row.else) rows.push({ when: row.test });
      this.addTable(rows, { guards: [] });
    }
    for (const screen of program.screens) {
      const spot = { screen, guards: [] };
      this.add(screen.openWhen, spot);
      this.addActions(screen.onEnter, spot, true);
      this.addBlocks(screen.blocks, spot);
      this.addSubmit(screen, spot);
      this.addTable(screen.next, spot);
      this.reads.set(screen.step, decidingReads(screen, program, this.names));
    }
    for (const dialog of program.dialogs ?? []) {
      const spot = { dialog, guards: [] };
      for (const list of [dialog.onEnter, dialog.onClose]) this.addActions(list, spot);
      this.addBlocks(dialog.blocks, spot);
      this.addSubmit(dialog, spot);
      this.reads.set(dialog.step, decidingReads(dialog, program, this.names));
    }
    if (program.shell) this.addShell(program.shell, program);
    for (const call of program.tokens ?? []) this.addActions([{ do: 'call', call }], { guards: [] });
    decidingReads(program.tokens ?? [], program, this.names);
  }

  /** The dialogs that some actions may open, and those that these open in turn. */
  dialogsOpenedBy(isOpener: (placed: Placed) => boolean): Set<string> {
    const openings = (this.openings ??= this.actions.filter(({ action }) => action.do === 'open'));
    const opened = (by: typeof isOpener): string[] =>
      openings.flatMap((placed) => {
        const { action } = placed;
        return action.do === 'open' && 'dialog' in action.target && by(placed) ? [action.target.dialog] : [];
      });
    const dialogs = new Set(opened(isOpener));
    for (const id of dialogs) for (const next of opened(({ spot }) => spot.dialog?.step === id)) dialogs.add(next);
    return dialogs;
  }

  private addShell(shell: Shell, program: Program): void {
    const spot = { guards: [] };
    this.addActions(shell.onOpen, spot, true);
    for (const region of SHELL_REGIONS) this.addBlocks(shell[region], spot);
    for (const { when, actions } of shell.idle) this.addActions(actions, this.add(when, spot));
    this.reads.set('', decidingReads(shell, program, this.names));
  }

  private addSubmit({ submitWhen, rules = [], submit }: Step, spot: Spot): void {
    this.add(submitWhen, spot);
    if (spot.screen) for (const gate of [submitWhen, ...rules.map(({ test }) => test)]) this.routing.add(gate);
    for (const { when, test } of rules) this.add(test, this.add(when, spot));
    this.addActions(submit, spot);
  }

  /** Gives the spot of whatever the condition guards. */
  private add(condition: Expr | undefined, spot: Spot): Spot {
    if (condition) this.conditions.set(condition, spot);
    return guarded(spot, [condition, true]);
  }

  private addTable<Row extends { when?: Expr }>(
    rows: readonly Row[],
    first: Spot,
    each?: (row: Row, spot: Spot) => void,
  ): void {
    rows.reduce((spot, row) => {
      this.add(row.when, spot);
      each?.(row, spot);
      return guarded(spot, [row.when, false]);
    }, first);
  }

  private addActions(actions: readonly Action[] = [], first: Spot, isOnArrival = false): void {
    actions.reduce((before, action) => {
      const spot = this.add(action.when, before);
      this.actions.push({ action, spot, isOnArrival });
      if (action.do === 'run') this.addActions(action.actions, spot, isOnArrival);
      if (action.do === 'first')
        this.addTable(action.actions, spot, (row, at) => this.addActions([row], at, isOnArrival));
      if (action.do === 'call') {
        const { call } = action;
        this.calls.set(call.id, call);
        for (const condition of [call.ok, call.poll?.while, call.retry?.when]) this.add(condition, { ...spot, call });
        this.addActions(call.onError, spot, isOnArrival);
      }
      return action.do === 'stay' || action.do === 'leave' ? guarded(before, [action.when, false]) : before;
    }, first);
  }

  private addField(field: Field, spot: Spot): void {
    const options: Option[] = [...('options' in field ? field.options : []), ...('extra' in field ? field.extra : [])];
    for (const { when, from, button } of options) this.add(button?.when, this.add(when, { ...spot, list: from }));
    this.add(field.requiredWhen, spot);
    const own = { ...spot, field };
    for (const { when, test } of field.rules ?? []) this.add(test, this.add(when, own));
    if (field.type === 'lookup' || field.type === 'botCheck') this.addActions([{ do: 'call', call: field.call }], spot);
    this.addActions(field.onChange, own);
  }

  private addBlocks(blocks: readonly Block[], outer: Spot): void {
    for (const block of blocks) {
      const spot = this.add(block.when, outer);
      if ('name' in block) this.addField(block, spot);
      if ('blocks' in block) this.addBlocks(block.blocks, spot);
      if (block.type === 'section') {
        this.addActions(block.onEnter, spot);
        this.addSubmit(block, spot);
      }
      for (const list of pressActionsOf(block)) this.addActions(list, spot);
      if (block.type === 'button') {
        this.add(block.enabledWhen, spot);
        this.addActions(block.onError, spot);
      }
      if (block.type === 'stepper')
        for (const { when, doneWhen } of block.steps) this.add(doneWhen, this.add(when, spot));
      if (block.type === 'link' && 'go' in block)
        this.actions.push({ action: { do: 'go', screen: block.go }, spot, isOnArrival: false });
      const lines = block.type === 'list' ? block.items : block.type === 'table' ? block.rows : [];
      for (const { when, each } of lines) this.add(when, { ...spot, list: each });
    }
  }
}

/** Whether an action belongs to the shell, or fetches a token: either may run on any screen. */
export const isEverywhere = ({ spot }: Placed): boolean => !spot.screen && !spot.dialog;
