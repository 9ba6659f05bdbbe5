import type { Json, Program, Screen, Visit } from '../../engine/runtime/index.ts';
import { funnelField, leftBy, type FunnelEvent } from '../../engine/runtime/service/funnel.ts';

/** What has been counted of one visit. It stays in the tab, so that a reload counts nothing twice. */
export interface Tally {
  visit: Json;
  version: number;
  /** Milliseconds since 1970. */
  began: number;
  screen: string | null;
  /** On this screen, since arriving. */
  spentMs: number;
  /** The stay on this screen has been timed, as the visitor went from it to another site. */
  hasLeft?: boolean;
  standing: { type: 'stopped' | 'ended'; screen: string } | null;
  /** The events that happen once in a visit, and have. */
  counted: string[];
  /** The keys of the fields that show an error. */
  errors: string[];
}

export type Watched = Pick<Visit, 'view' | 'evaluate' | 'watch'>;

interface Tallying {
  program: Program;
  visit: Watched;
  tally: Tally;
  emit: (event: FunnelEvent) => void;
}

export const visitIdOf = (visit: Watched): Json => visit.evaluate({ op: 'read', from: 'visit', path: ['id'] });

const isStepComplete = (visit: Watched, id: string): boolean =>
  visit.evaluate({ op: 'read', from: 'steps', path: [id, 'complete'] }) === true;

/** Until this changes, `catchUp` has nothing to emit. */
export function talliedIn(visit: Watched): unknown {
  const { view } = visit;
  const screen = view.screen().id;
  return [visitIdOf(visit), screen, isStepComplete(visit, screen), view.problems(), view.dialogs()];
}

export function newTally(visit: Json, version: number): Tally {
  return { visit, version, began: Date.now(), screen: null, spentMs: 0, standing: null, counted: [], errors: [] };
}

/** Emits whatever has happened since the last call. */
export function catchUp(tallying: Tallying): void {
  const { program, visit, tally, emit } = tallying;
  const isComplete = (id: string): boolean => isStepComplete(visit, id);
  const from = tally.screen;
  const screen = visit.view.screen().id;

  if (from !== null && isComplete(from)) once(tallying, { type: 'completed', screen: from });
  let isNew = false;
  if (screen !== from) {
    if (from === null) emit({ type: 'started', screen });
    else moveOn(tallying, from, screen);
    tally.screen = screen;
    emit({ type: 'view', screen });
    isNew = once(tallying, { type: 'reached', screen });
  }
  const here = program.screens.find(({ step }) => step === screen);
  if (here && isEnding(here, isComplete)) stand(tallying, 'ended', screen);
  // Looking back from a result leaves the visit ended. Going on down another branch does not.
  else if (tally.standing?.type !== 'ended' || (isNew && !here?.openWhen)) stand(tallying, 'stopped', screen);
  noteErrors(tallying, screen);
}

/** The visitor is being sent to another site. That ends the visit if it is where the screen's `next` leads. */
export function noteLeaving(tallying: Tallying): void {
  const { program, visit, tally } = tallying;
  const { step: screen, next = [] } = program.screens.find(({ step }) => step === tally.screen) ?? {};
  const row = next.findIndex(({ when }) => !when || visit.evaluate(when) === true);
  const route = next[row];
  if (screen === undefined || !route || !('leave' in route)) return;
  once(tallying, { type: 'completed', screen });
  moveOn(tallying, screen, leftBy(row));
  tally.hasLeft = true;
  stand(tallying, 'ended', screen);
}

/** A side trip that leads nowhere, such as a help page, is no ending. Nor is a last screen that is still to be sent. */
function isEnding({ step, final, next, openWhen, submit }: Screen, isComplete: (id: string) => boolean): boolean {
  return final || (next.length === 0 && !openWhen && (submit.length === 0 || isComplete(step)));
}

/** Gives `true` the first time. */
function once({ tally, emit }: Tallying, event: FunnelEvent): boolean {
  const name = Object.values(event).join(' ');
  if (tally.counted.includes(name)) return false;
  tally.counted.push(name);
  emit(event);
  return true;
}

function moveOn(tallying: Tallying, screen: string, to: string): void {
  const { tally, emit } = tallying;
  if (!tally.hasLeft) emit({ type: 'time', screen, seconds: Math.round(tally.spentMs / 100) / 10 });
  tally.spentMs = 0;
  tally.hasLeft = false;
  once(tallying, { type: 'moved', screen, to });
}

function stand({ tally, emit }: Tallying, type: 'stopped' | 'ended', screen: string): void {
  const { standing } = tally;
  if (standing?.type === type && standing.screen === screen) return;
  if (standing) emit({ ...standing, count: -1 });
  tally.standing = { type, screen };
  emit({ type, screen, count: 1 });
}

function noteErrors(tallying: Tallying, screen: string): void {
  const { visit, tally, emit } = tallying;
  const shown = [{ id: screen, problems: visit.view.problems() }, ...visit.view.dialogs()].flatMap(({ id, problems }) =>
    problems.flatMap(({ key, name }) => (key === null || name === null ? [] : { id, key })),
  );
  for (const { id, key } of shown.filter(({ key }) => !tally.errors.includes(key))) {
    const place = { screen: id, field: funnelField(key) };
    emit({ type: 'error', ...place });
    once(tallying, { type: 'erred', ...place });
  }
  tally.errors = shown.map(({ key }) => key);
}
