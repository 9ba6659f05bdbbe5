import type { Place, Scope } from '../../runtime/model/places.ts';
import { readState } from '../../runtime/model/reading.ts';
import { scopesOf } from '../../runtime/model/scopes.ts';
import { rowScopes } from '../../runtime/model/shown.ts';
import { currentScreen } from '../../runtime/model/way.ts';
import type { World } from '../../runtime/model/world.ts';
import type { Block } from '../../runtime/program/blocks.ts';
import type { ScreenInfo } from '../../runtime/program/outline.ts';
import { type Mask, maskText } from '../secrets.ts';
import { blockStatus, explainBlock } from './blocks.ts';
import { workingOf } from './conditions.ts';
import { blockName, screenName, valueInWords } from './names.ts';
import { chaptersOf, type Explanation, type Reason, type Status, type Topic } from './reason.ts';
import { branchName, branchStatus, explainBranch, explainScreen, screenStatus } from './screens.ts';

function explainValue(world: World, mask: Mask, id: string): Explanation | undefined {
  if (!Object.hasOwn(world.program.values, id)) return undefined;
  const scope = world.places.screenScope(currentScreen(world));
  const value = mask(readState(world, { op: 'read', from: 'values', path: [id] }, scope));
  return {
    title: id,
    status: { label: 'Value', tone: 'plain' },
    summary: `It is ${valueInWords(value)}.`,
    source: { path: ['values', id] },
    chapters: chaptersOf({ 'Worked out from': workingOf({ world, mask, scope }, id) }),
  };
}

/** A block in a repeat that is asked about without a row stands for its first. */
export function placeAsked(world: World, key: string): Place | undefined {
  const info = world.outline.blocks.get(key);
  const [scope] = info ? scopesOf(world, info) : [];
  return world.places.at(key + (scope?.suffix ?? ''));
}

function unmasked(world: World, mask: Mask, topic: Topic): Explanation | undefined {
  const asked = { world, mask };
  if (topic.kind === 'value') return explainValue(world, mask, topic.id);
  if (topic.kind === 'block') {
    const place = placeAsked(world, topic.key);
    return place && explainBlock(asked, place);
  }
  if (topic.kind === 'branch') {
    const from = topic.screen === null ? null : world.outline.screens.get(topic.screen);
    return from === undefined ? undefined : explainBranch(asked, from, topic.row);
  }
  const screen = world.outline.surfaces.get(topic.id);
  return screen && explainScreen(asked, screen);
}

function masked(mask: Mask, { text, now, parts, ...rest }: Reason): Reason {
  return {
    ...rest,
    text: maskText(mask, text),
    ...(now !== undefined && { now: maskText(mask, now) }),
    ...(parts && { parts: () => parts().map((part) => masked(mask, part)) }),
  };
}

/** Nothing if this version of the journey has no such thing. Labels are masked too, since they may quote a reply. */
export function explain(world: World, mask: Mask, topic: Topic): Explanation | undefined {
  const told = unmasked(world, mask, topic);
  if (!told) return undefined;
  const chapters = told.chapters.map(({ heading, reasons }) => ({
    heading: maskText(mask, heading),
    reasons: reasons.map((reason) => masked(mask, reason)),
  }));
  return { ...told, title: maskText(mask, told.title), summary: maskText(mask, told.summary), chapters };
}

/** One thing that can be asked about, and how it stands. */
export interface Listed {
  topic: Topic;
  name: string;
  kind: string;
  depth: number;
  status: Status;
}

function isWorthAsking(block: Block): boolean {
  if (block.type === 'button') return (block.when ?? block.enabledWhen) !== undefined;
  return block.when !== undefined || 'name' in block || ['section', 'each', 'countdown'].includes(block.type);
}

function listBlocks(world: World, blocks: readonly Block[], scope: Scope, depth: number): Listed[] {
  return blocks.flatMap((block) => {
    const place: Place = world.places.of(block, scope);
    const isListed = isWorthAsking(block);
    const scopes = block.type === 'repeat' || block.type === 'each' ? rowScopes(world, place) : [scope];
    const inner =
      'blocks' in block ? scopes.flatMap((row) => listBlocks(world, block.blocks, row, depth + Number(isListed))) : [];
    if (!isListed) return inner;
    const topic = { kind: 'block' as const, key: place.key };
    return [
      { topic, name: blockName(world, place), kind: block.type, depth, status: blockStatus(world, place) },
      ...inner,
    ];
  });
}

/** A screen, its questions, whatever else on it has a condition, and the ways on from it. */
export function topicsOn(world: World, mask: Mask, screen: ScreenInfo): Listed[] {
  const { id, kind } = screen;
  const branches = screen.screen.next.map((_, row): Listed => ({
    topic: { kind: 'branch', screen: id, row },
    name: branchName(world, screen, row),
    kind: 'branch',
    depth: 1,
    status: branchStatus(world, screen, row),
  }));
  const listed: Listed[] = [
    {
      topic: { kind: 'screen', id },
      name: screenName(world, screen),
      kind,
      depth: 0,
      status: screenStatus(world, screen),
    },
    ...listBlocks(world, screen.screen.blocks, world.places.screenScope(screen), 1),
    ...branches,
  ];
  return listed.map((each) => ({ ...each, name: maskText(mask, each.name) }));
}
