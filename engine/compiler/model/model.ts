import type * as Format from '../../../schemas/types.ts';
import type { Problem } from '../../expression/index.ts';
import type { Type } from '../../expression/types.ts';
import type { Call, Url } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import type { Api, Operation } from '../openapi/document.ts';
import type { JourneyFiles } from '../source/files.ts';
import type { Hole } from '../source/format/conform.ts';
import type { Gaps } from './gaps.ts';
import type {
  BlockNode,
  CallNode,
  FieldNode,
  OpenableNode,
  PartUse,
  ScreenNode,
  Slot,
  StepNode,
  Table,
  ValueNode,
} from './nodes.ts';
import type { At, Scope, Site, Use } from './scope.ts';
import type { Sharing } from './sharing.ts';

/** The rules whose faults come to light while names are resolved. */
export type ResolvingRule =
  Problem['rule'] | 'not-constant' | 'sensitive-read' | 'cycle' | 'openapi' | 'call-settings' | 'missing-key';

/** A way to mend a fault: other text at a place in a string, or one more key in an object. */
export type Mend = { title: string; safe: boolean } & (
  { replace: At; text: string } | { add: string; value: string | boolean; after: Path }
);

export interface Fault {
  rule: string;
  message: string;
  at: At;
  mends?: Mend[] | undefined;
}

/** Things that have an id, by the id that is read from outside their part and by the one that is written. */
export interface Register<Node> {
  all: Node[];
  qualified: Map<string, Node[]>;
  bare: Map<string, Node[]>;
}

/** Types are worked out when first asked for. One that is asked for while it is being worked out is `any`. */
export interface Types {
  slot: (slot: Slot) => Type;
  field: (field: FieldNode) => Type;
  reply: (call: CallNode) => Type;
  result: (call: CallNode) => Type;
  value: (value: ValueNode) => Type;
  variable: (id: string) => Type;
  config: Type;
}

/** A call as one place runs it. */
export interface Request {
  call: CallNode;
  method: string;
  encoding: 'json' | 'form';
  operation: Operation | undefined;
  pathParameters: Map<string, Site>;
  query: Site | undefined;
  body: Site | undefined;
  headers: Map<string, Site>;
  scope: Scope;
}

/** A journey with its parts expanded and its names resolved. Everything in it keeps the path it is written at. */
export interface Model {
  journey: Format.Journey;
  gaps: Gaps;
  /** The journey's folder, for what lint checks outside its JSON. */
  files?: JourneyFiles;
  /** By the id of the part that they are in. */
  holes: Map<string, Hole[]>;
  apis: Map<string, Api | undefined>;
  /** In the program's order. */
  screens: Map<string, ScreenNode>;
  /** The ids that `start` or `next` lead to, and that no screen has. */
  brokenLinks: string[];
  shell: ScreenNode;
  steps: Register<StepNode>;
  openables: Register<OpenableNode>;
  /** Each `open` of a dialog, and where it stands. */
  openings: { dialog: string; scope: Scope }[];
  /** By call id: the token calls that have been compiled. */
  tokens: Map<string, Call>;
  calls: Register<CallNode>;
  values: Map<string, ValueNode>;
  uses: PartUse[];
  blocks: BlockNode[];
  fields: FieldNode[];
  answers: Slot;
  types: Types;
  reads: Use[];
  startReads: Use[];
  tables: Table[];
  conditions: { site: Site; source: string; scope: Scope }[];
  /** The texts and addresses that read something. */
  printed: { site: Site; scope: Scope }[];
  /** The parts, named actions and calls that no screen leads to. */
  unused: { kind: 'part' | 'action' | 'call'; id: string; path: Path }[];
  actions: { source: Format.Action; path: Path; scope: Scope }[];
  requests: Request[];
  /** Each place that calls the journey's own server. For a call that it sends on, `reads` are what the browser gives it. */
  serverCalls: { call: Call; scope: Scope; reads: Use[]; path: Path }[];
  urls: { url: Url; at: At; purpose: 'fetch' | 'follow' }[];
  /** By call id: the steps whose `submit` fetches the result, and whether anything else does. */
  fetches: Map<string, { steps: Set<StepNode>; isFetchedElsewhere: boolean }>;
  /** The parts, named actions and calls that have been expanded, as they are named in a scope's trail. */
  expanded: Set<string>;
  /** How much expanding them has produced. */
  expansion: number;
  /** How many things have been given each id. */
  idCounts: Map<string, number>;
  faults: Fault[];
  /** Present if places may share what one of them has compiled. A read is then noted only for the first. */
  sharing?: Sharing | undefined;
  /** Told of each expression, and each template with a hole, at every place that uses it. */
  onText?: (path: Path, scope: Scope) => void;
}

export function report(scope: Scope, rule: ResolvingRule, at: At, message: string, mends?: Mend[]): void {
  if (!scope.isQuiet) scope.model.faults.push({ rule, message, at, mends });
}

/** 1 the first time that it is given a key, then 2, 3… */
export function count(model: Model, key: string): number {
  const total = (model.idCounts.get(key) ?? 0) + 1;
  model.idCounts.set(key, total);
  return total;
}

/** The id itself the first time, then with `~2`, `~3`… */
export function uniqueId(model: Model, kind: 'field' | 'step' | 'call' | 'block', id: string): string {
  const total = count(model, `${kind} ${id}`);
  return total === 1 ? id : `${id}~${total}`;
}

export function register<Node extends { name: string; qualified: string }>(into: Register<Node>, node: Node): void {
  into.all.push(node);
  append(into.qualified, node.qualified, node);
  append(into.bare, node.name, node);
}

export function copyOf<Node extends { name: string; qualified: string }>({ all }: Register<Node>): Register<Node> {
  const copy: Register<Node> = { all: [], qualified: new Map(), bare: new Map() };
  for (const node of all) register(copy, node);
  return copy;
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** An entry of one of the journey's maps. Unlike indexing, it never finds something inherited, such as `toString`. */
export function entryOf<Entry>(map: Readonly<Record<string, Entry>> | undefined, id: string): Entry | undefined {
  return map && Object.hasOwn(map, id) ? map[id] : undefined;
}
