import type * as Format from '../../../schemas/types.ts';
import type { Expr } from '../../expression/ast.ts';
import type { Json } from '../../expression/json.ts';
import type { Path } from '../finding.ts';
import type { Scope, Site, Use } from './scope.ts';

/** A dialog and the shell read as a side trip does that nothing leads to. Neither is among the model's `screens`. */
export interface ScreenNode {
  kind: 'screen' | 'dialog' | 'shell';
  id: string;
  path: Path;
  source: Format.Screen;
  /** Its position in the program. */
  order: number;
  isStart: boolean;
  /** Whether a start screen leads here through `next` alone. */
  isMain: boolean;
  /** Whether it can be open although the main way has not reached it. */
  isSideTrip: boolean;
  links: Link[];
  before: ScreenNode[];
  /** One bit, at its `order`, for this screen and each that it leads to. */
  onward: bigint;
  routes: Row[];
  openWhen?: Site;
}

/** A `go` in `next`. `row` is its position in the table. */
export interface Link {
  to: ScreenNode;
  path: Path;
  row: number;
}

/** A screen, a section or a dialog. */
export interface StepNode {
  id: string;
  /** Its id as written, and as it is read from outside its part. */
  name: string;
  qualified: string;
  path: Path;
  source: Format.Screen | Format.Section | Format.Dialog;
  scope: Scope;
  screen: ScreenNode;
  /** For a section: its block. */
  block?: BlockNode;
  blocks: BlockNode[];
  /** Its own fields, without those of its sections. */
  fields: FieldNode[];
  sections: StepNode[];
  submitReads: Use[];
  /** The answers and other steps' results behind `submitReads`, with values followed to their ends. */
  mentioned: Use[];
  watchReads: Use[];
  /** What its own `rules` depend on. */
  ruleReads: Use[];
}

/** What `open` and `close` can name: a dialog, or a `details` or `panel` that has an id. */
export interface OpenableNode {
  /** The dialog's or the block's id in the program. */
  id: string;
  name: string;
  qualified: string;
  path: Path;
  scope: Scope;
  block?: BlockNode;
}

/** A block at one place in the journey: a part's blocks have a node for each use. */
export interface BlockNode {
  source: Format.Block | Format.Section;
  path: Path;
  scope: Scope;
  parent: BlockNode | undefined;
  children: BlockNode[];
  field?: FieldNode;
  section?: StepNode;
  openable?: OpenableNode;
  when?: Site;
}

export interface FieldNode {
  id: string;
  /** From `answers`, without row numbers. */
  fullName: string;
  /** From `answers` or from the row. */
  name: string[];
  source: Format.Field;
  block: BlockNode;
  screen: ScreenNode;
  isSensitive: boolean;
  isOptional: boolean;
  label?: Expr;
  autocomplete?: string;
  /** For a repeat: the names within a row. */
  row?: Slot;
  /** What its live value depends on, besides being shown. For a repeat, that is its `count`. */
  valueReads: Use[];
  /** For a lookup: the answers that its call mentions. */
  searchReads: Use[];
  validityReads: Use[];
  options: OptionNode[];
  /** What is known before the journey runs. */
  constants: Partial<Record<'default' | 'mirrors' | 'min' | 'max' | 'count', Json | undefined>>;
}

export interface OptionNode {
  path: Path;
  /** Absent when it comes from data. */
  value: Json | undefined;
  label: Expr;
  when: Site | undefined;
}

/** A name in the tree of answers: the fields that hold it, or a group of further names. */
export interface Slot {
  fullName: string;
  fields: FieldNode[];
  children: Map<string, Slot>;
  /** The fields at or under this name, by screen. A repeat stands for those in its rows. */
  under: Map<ScreenNode, FieldNode[]>;
}

/** Where names start from: `answers` or a repeat's row, and then a path. */
export interface Base {
  root: Slot;
  repeat: FieldNode | undefined;
  path: string[];
}

export interface PartUse {
  id: string;
  source: Format.Part;
  /** The block that places it. For a part that nothing uses, the part itself. */
  path: Path;
  parent: PartUse | undefined;
  /** What its calls' and sections' ids begin with. */
  qualifier: string;
  here: Base;
  params: Map<string, Json>;
  paramsRead: Set<string>;
  calls: Map<string, CallNode>;
  sections: Map<string, StepNode>;
  openables: Map<string, OpenableNode>;
}

export interface CallNode {
  id: string;
  name: string;
  qualified: string;
  path: Path;
  source: Format.Call;
  /** Where it is defined: the journey's top, or a part's use. */
  scope: Scope;
  /** Whether a lookup searches with it. */
  isSearch: boolean;
  /** Whether an API or another call names it as its `token`. */
  isToken: boolean;
  /** Whether it stands for an action such as `store`. Its `path` is then that action's first use. */
  isBuiltIn?: true;
}

export interface ValueNode {
  id: string;
  path: Path;
  source: Format.Value;
  reads: Use[];
  /** Absent if it is at fault. */
  expr?: Expr;
}

export interface Row {
  path: Path;
  when: Site | undefined;
}

/** Rows of which the first that matches is taken. */
export interface Table {
  kind: 'start' | 'next' | 'value' | 'first';
  path: Path;
  rows: Row[];
}
