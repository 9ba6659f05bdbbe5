import type { Block, Field, Section } from './blocks.ts';
import type { Dialog, Program, Screen, Step } from './program.ts';
import { dialogAsScreen, shellAsScreen } from './surfaces.ts';

/** A surface: a screen, a dialog or the shell. */
export interface ScreenInfo {
  kind: 'screen' | 'dialog' | 'shell';
  screen: Screen;
  dialog?: Dialog;
  id: string;
  order: number;
  /** The screens whose `next` can lead here. */
  before: ScreenInfo[];
  accordions: BlockInfo[];
  countdowns: BlockInfo[];
  lookups: BlockInfo[];
}

export interface StepInfo {
  step: Step;
  id: string;
  screen: ScreenInfo;
  /** Absent for a screen. */
  section?: Section;
  /** The order in which steps are completed: a screen comes after its sections. */
  rank: number;
}

export interface BlockInfo<Kind extends Block = Block> {
  block: Kind;
  parent: BlockInfo | null;
  step: StepInfo;
  order: number;
  /** For a repeat: the names within a row. */
  row?: AnswerNode;
}

/** A name in the tree of answers: a group if it has children, else the fields that share the name. */
export interface AnswerNode {
  path: string[];
  children: Map<string, AnswerNode>;
  fields: BlockInfo<Field>[];
}

/** A program, indexed for look-up. */
export interface Outline {
  screens: Map<string, ScreenInfo>;
  screensByPath: Map<string, ScreenInfo>;
  screensByAlias: Map<string, ScreenInfo>;
  /** The screens, then the dialogs, then the shell. */
  surfaces: Map<string, ScreenInfo>;
  steps: Map<string, StepInfo>;
  blocks: Map<string, BlockInfo>;
  answers: AnswerNode;
  /** By a sensitive field's id: the steps that send it. */
  senders: Map<string, StepInfo[]>;
}

export function isField(block: Block): block is Field {
  return 'name' in block;
}

/** Paths match whatever their case, percent-encoding or trailing slash. */
export function normalPath(path: string): string {
  let decoded = path;
  try {
    decoded = decodeURI(path);
  } catch {
    // A path that is not valid percent-encoding is compared as it stands.
  }
  return decoded.toLowerCase().replace(/\/$/, '');
}

export function required<Value>(map: ReadonlyMap<string, Value>, id: string): Value {
  const value = map.get(id);
  if (value === undefined) throw new Error(`The program has nothing named "${id}".`);
  return value;
}

const createNode = (path: string[]): AnswerNode => ({ path, children: new Map(), fields: [] });

function nodeAt(root: AnswerNode, name: readonly string[]): AnswerNode {
  return name.reduce((node, segment) => {
    const child = node.children.get(segment) ?? createNode([...node.path, segment]);
    node.children.set(segment, child);
    return child;
  }, root);
}

export function outlineOf(program: Program): Outline {
  const outline: Outline = {
    screens: new Map(),
    screensByPath: new Map(),
    screensByAlias: new Map(),
    surfaces: new Map(),
    steps: new Map(),
    blocks: new Map(),
    answers: createNode([]),
    senders: new Map(),
  };

  function addStep(info: StepInfo, parent: BlockInfo | null): void {
    for (const block of info.step.blocks) addBlock(block, parent, info, outline.answers);
    info.rank = outline.steps.size;
    outline.steps.set(info.id, info);
    for (const id of info.step.sends) outline.senders.set(id, [...(outline.senders.get(id) ?? []), info]);
  }

  function addBlock(block: Block, parent: BlockInfo | null, within: StepInfo, names: AnswerNode): void {
    const { screen } = within;
    const step = block.type === 'section' ? { step: block, id: block.step, screen, section: block, rank: 0 } : within;
    const info: BlockInfo = { block, parent, step, order: outline.blocks.size };
    outline.blocks.set(block.id, info);
    if (block.type === 'repeat') info.row = createNode([]);
    if (block.type === 'sections') screen.accordions.push(info);
    if (block.type === 'countdown') screen.countdowns.push(info);
    if (block.type === 'lookup') screen.lookups.push(info);
    if (isField(block)) nodeAt(names, block.name).fields.push(Object.assign(info, { block }));
    if (block.type === 'section') addStep(step, info);
    else if ('blocks' in block) for (const child of block.blocks) addBlock(child, info, step, info.row ?? names);
  }

  function addSurface(kind: ScreenInfo['kind'], screen: Screen): ScreenInfo {
    const order = outline.surfaces.size;
    const info: ScreenInfo = {
      kind,
      screen,
      id: screen.step,
      order,
      before: [],
      accordions: [],
      countdowns: [],
      lookups: [],
    };
    outline.surfaces.set(info.id, info);
    addStep({ step: screen, id: info.id, screen: info, rank: 0 }, null);
    return info;
  }

  for (const screen of program.screens) {
    const info = addSurface('screen', screen);
    outline.screens.set(info.id, info);
    outline.screensByPath.set(normalPath(screen.path), info);
    for (const alias of screen.aliases ?? []) outline.screensByAlias.set(normalPath(alias), info);
  }
  for (const dialog of program.dialogs ?? []) addSurface('dialog', dialogAsScreen(dialog)).dialog = dialog;
  addSurface('shell', shellAsScreen(program));
  for (const info of outline.screens.values()) {
    const targets = new Set(info.screen.next.flatMap((route) => ('go' in route ? [route.go] : [])));
    for (const target of targets) required(outline.screens, target).before.push(info);
  }
  return outline;
}
