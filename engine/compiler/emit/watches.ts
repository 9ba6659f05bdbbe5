import type { Step } from '../../runtime/program/program.ts';
import { append } from '../model/model.ts';
import type { FieldNode, StepNode } from '../model/nodes.ts';
import type { Use } from '../model/scope.ts';
import { leadsTo } from '../resolve/flow.ts';
import { distinctReads, mentionedBy, secretsOf } from './mentions.ts';

/** Fills in each step's `mentions`, `sends` and `wipes`. The steps are in the order in which they are completed. */
export function fillWatches(steps: ReadonlyMap<StepNode, Step>): void {
  const laterSenders = new Map<FieldNode, StepNode[]>();
  for (const [node, step] of [...steps].reverse()) {
    node.mentioned = mentionedBy(node.submitReads).filter((use) => isWatched(use, node));
    step.mentions = distinctReads(node.mentioned);
    const sent = [...new Set(node.submitReads.flatMap(secretsOf))].filter((field) => isOnTheWay(field, node));
    const isSentAgain = (field: FieldNode): boolean =>
      (laterSenders.get(field) ?? []).some(({ screen }) => screen === node.screen || leadsTo(node.screen, screen));
    step.sends = sent.map((field) => field.id);
    step.wipes = sent.filter((field) => !isSentAgain(field)).map((field) => field.id);
    for (const field of sent) append(laterSenders, field, node);
  }
}

/** A result is watched when another step fetches it, on this screen or one that need not come later. */
function isWatched({ target }: Use, step: StepNode): boolean {
  if (target.kind !== 'result') return true;
  const fetchers = step.scope.model.fetches.get(target.call.id)?.steps ?? new Set();
  return !fetchers.has(step) && [...fetchers].some(({ screen }) => !leadsTo(step.screen, screen));
}

/** A dialog may never be opened, so a screen's sensitive answer does not wait for one, and is not wiped by one. */
function isOnTheWay({ screen }: FieldNode, step: StepNode): boolean {
  if (screen.kind === 'dialog' || step.screen.kind === 'dialog') return screen === step.screen;
  return screen === step.screen || screen.isSideTrip || step.screen.isSideTrip || leadsTo(screen, step.screen);
}
