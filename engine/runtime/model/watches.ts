import type { Read } from '../../expression/ast.ts';
import type { Json } from '../../expression/json.ts';
import type { AnswerNode, StepInfo } from '../program/outline.ts';
import type { Snapshot } from '../state/state.ts';
import { contribution, namedValue } from './answers.ts';
import { valueOf } from './reading.ts';
import { readableResult } from './results.ts';
import { derived, type World } from './world.ts';

/** One thing that a step watches. Saved visits hold the keys. */
export interface Watch {
  key: string;
  /** The rank of the last step that asks it; `Infinity` if it is not an answer. */
  rank: number;
  read: (world: World) => Json;
}

const rankOf = (node: AnswerNode): number => Math.max(...node.fields.map((field) => field.step.rank));

function watchesInGroup(node: AnswerNode, step: StepInfo): Watch[] {
  if (node.fields.length === 0) return [...node.children.values()].flatMap((child) => watchesInGroup(child, step));
  if (node.fields.every((field) => field.step.screen.order > step.screen.order)) return [];
  const read = (world: World): Json => contribution(world, { node, row: null }, step.screen);
  return [{ key: `group ${node.path.join('.')}`, rank: rankOf(node), read }];
}

/** A mention of part of an answer watches all of it, and a mention of a group watches each answer in it. */
export function watchesFor(world: World, mention: Read, step: StepInfo): Watch[] {
  if (mention.from === 'results') {
    const [id = ''] = mention.path;
    return [{ key: `result ${id}`, rank: Infinity, read: (now) => readableResult(now, id) }];
  }
  let node: AnswerNode | undefined = world.outline.answers;
  for (const segment of mention.path) if (node?.fields.length === 0) node = node.children.get(segment);
  if (!node) return [];
  if (node.fields.length === 0) return watchesInGroup(node, step);
  const named = { node, row: null };
  return [
    { key: `answer ${node.path.join('.')}`, rank: rankOf(node), read: (now) => namedValue(now, named, step.screen) },
  ];
}

const watchLists = new WeakMap<StepInfo, Watch[]>();

export function watchesOf(world: World, step: StepInfo): Watch[] {
  let watches = watchLists.get(step);
  if (!watches) {
    const listed = step.step.watch.map((expr, index): Watch => ({
      key: `watch ${index}`,
      rank: Infinity,
      read: (now) => valueOf(now, expr, now.places.screenScope(step.screen)),
    }));
    watches = [...step.step.mentions.flatMap((mention) => watchesFor(world, mention, step)), ...listed];
    watchLists.set(step, watches);
  }
  return watches;
}

export const snapshotOf = derived((world, step: StepInfo): Snapshot => {
  const values = watchesOf(world, step).map(({ key, read }): [string, Json] => [key, read(world)]);
  return Object.fromEntries(values.filter(([, value]) => value !== null));
});
