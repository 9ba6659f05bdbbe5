import { DAY_MS } from '../expression/evaluate/dates.ts';
import { allActions } from '../describe/contents.ts';
import { isObject, isSame, type JsonObject, member } from '../expression/json.ts';
import { createEngine } from '../runtime/engine.ts';
import { migrateAnswers, migrateName } from '../runtime/migrations/answers.ts';
import { readAnswer } from '../runtime/model/answers.ts';
import type { World } from '../runtime/model/world.ts';
import type { Call, StoreService } from '../runtime/program/actions.ts';
import { type Outline, required } from '../runtime/program/outline.ts';
import type { CompiledJourney, Program } from '../runtime/program/program.ts';
import { sensitiveAnswers } from '../runtime/service/bodies.ts';
import type { RefusalError, Submission } from '../runtime/service/wire.ts';
import { BLANK_STATE } from '../runtime/state/state.ts';
import { checkingProgram } from './checking-program.ts';
import type { IsSigned } from './proofs.ts';
import { demand, readSubmission } from './read-submission.ts';
import { type Fetch, signedFetches, unprovenResults } from './results.ts';
import { straysIn, unknownField } from './strays.ts';
import { stateOf } from './visit-state.ts';
import { followWay, MAX_ERRORS } from './way.ts';

/** A submission that the engine accepts, as the current version of the journey reads it. */
export interface Accepted {
  answers: JsonObject;
  /** By full name, as in `cards.0.number`. */
  sensitive: JsonObject;
  visitId: string;
  locale: string;
}

export type Verdict = { accepted: Accepted } | { errors: RefusalError[] };

/** A screen whose submit stores. */
interface Counter {
  journey: CompiledJourney;
  outline: Outline;
  call: Call;
  store: StoreService;
  fetches: Map<string, Fetch[]>;
}

function countersOf(journey: CompiledJourney): Map<string, Counter> {
  const counters = new Map<string, Counter>();
  for (const { step, submit } of journey.program.screens) {
    const calls = allActions(submit).flatMap((action) => (action.do === 'call' ? [action.call] : []));
    const call = calls.find(({ service }) => service?.kind === 'store');
    if (call?.service?.kind !== 'store') continue;
    const store = call.service;
    const checking = { ...journey, program: checkingProgram(journey.program, store) };
    const { outline, program } = createEngine(checking).world(BLANK_STATE);
    const { onOpen = [], idle = [], chat } = program.shell ?? {};
    const shellActions = [...onOpen, ...idle.flatMap(({ actions }) => actions), ...(chat?.onConversation ?? [])];
    counters.set(step, {
      journey: checking,
      outline,
      call,
      store,
      fetches: signedFetches(outline, shellActions, store),
    });
  }
  return counters;
}

/** The visitor's date counts if it is today's somewhere on Earth. */
function todayFor(claimed: string, now: number): string {
  const dates = [now - DAY_MS / 2, now, now + (DAY_MS * 14) / 24].map((time) =>
    new Date(time).toISOString().slice(0, 10),
  );
  return dates.includes(claimed) ? claimed : (dates[1] ?? claimed);
}

function broughtUpToDate(program: Program, sent: Submission, now: number): Submission {
  const { version, visit, sensitive = {} } = sent;
  const renamed = Object.entries(sensitive).flatMap(([name, value]): [string, JsonObject[string]][] => {
    const current = migrateName(program, version, name);
    return current === undefined ? [] : [[current, value]];
  });
  const start = (program.start.find(({ go }) => go === visit.start) ?? program.start.at(-1))?.go ?? '';
  return {
    ...sent,
    answers: migrateAnswers(program, version, sent.answers),
    sensitive: Object.fromEntries(renamed),
    visit: { ...visit, start, today: todayFor(visit.today, now) },
  };
}

function judge(world: World, counter: Counter, submission: Submission, isSigned: IsSigned): Verdict {
  const end = required(world.outline.screens, submission.step);
  const signed = new Set(counter.fetches.keys());
  const { reached, errors: onTheWay } = followWay(world, end, { submission, isSigned, signed });
  // Beyond a fault the answers are not live, so no result that was fetched for them could match.
  const unproven = onTheWay.some(({ field }) => field) ? [] : unprovenResults(world, counter.fetches, isSigned);
  if (unproven.length > 0) return { errors: unproven };
  const sensitive = sensitiveAnswers(world, counter.call);
  const unasked = Object.entries(onTheWay.length > 0 ? {} : (submission.sensitive ?? {}))
    .filter(([name, value]) => !isSame(member(sensitive, name), value))
    .map(([name]) => unknownField(world, name));
  const strays = straysIn(world, submission.answers, end, reached).filter(
    ({ field }) => !onTheWay.some((error) => error.field === field),
  );
  const errors = [...onTheWay, ...strays, ...unasked].slice(0, MAX_ERRORS);
  if (errors.length > 0) return { errors };
  const answers = readAnswer(world, { op: 'read', from: 'answers', path: [] }, world.places.screenScope(end));
  const { id: visitId, locale } = submission.visit;
  return { accepted: { answers: isObject(answers) ? answers : {}, sensitive, visitId, locale } };
}

/** Runs the engine over what a browser sent. The check throws `MalformedBody` for what is no submission at all. */
export function createCheck(journey: CompiledJourney, isSigned: IsSigned): (body: unknown, now: number) => Verdict {
  const counters = countersOf(journey);
  const { program } = journey;
  return (body, now) => {
    const submission = broughtUpToDate(program, readSubmission(body), now);
    const counter = counters.get(submission.step);
    if (!counter) {
      demand(submission.version !== program.version, '"step"', 'a screen that stores');
      return { errors: [{ message: `This version of the journey does not store at "${submission.step}".` }] };
    }
    // An engine remembers every row that it has seen, so none outlives a request.
    const engine = createEngine(counter.journey);
    const state = stateOf(counter.outline, submission, counter.store);
    return judge(engine.world(state), counter, submission, isSigned);
  };
}
