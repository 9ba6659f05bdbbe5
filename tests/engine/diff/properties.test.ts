import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { loadSource } from '../../../engine/compiler/source/index.ts';
import { review } from '../../../engine/diff/index.ts';
import { isSame } from '../../../engine/expression/json.ts';
import { ScriptedServer } from '../../../engine/scenario/scripted-server.ts';
import { SimulatedClock } from '../../../engine/scenario/simulated-clock.ts';
import { act, startingTime } from '../../../engine/scenario/steps.ts';
import { Tab } from '../../../engine/scenario/tab.ts';
import { Visitor } from '../../../engine/scenario/visitor.ts';
import { CLAIM, version, WATER } from './harness.ts';
import { mutantsOf } from './mutants.ts';

const WANTED = Number(process.env.PROPERTY_RUNS ?? 100);
const claim = version(CLAIM);

function reviewedMutants() {
  const all = [...mutantsOf(CLAIM)];
  const [shuffled] = fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed: 3, numRuns: 1 });
  const reviewed = [];
  for (const { edit, make } of shuffled) {
    const files = filesFrom({ 'journey.json': make() });
    const compiled = loadSource(files).findings.length === 0 && compile(files);
    if (compiled && compiled.journey) reviewed.push({ edit, ...compiled, ...review(claim, { ...compiled, files }) });
    if (reviewed.length === WANTED) break;
  }
  return reviewed;
}

function tabOf(journey) {
  const clock = new SimulatedClock(startingTime({}));
  return new Tab(journey, clock, new ScriptedServer(WATER.replies, clock).transport, {});
}

/** The scenario's visit, as it is saved on reaching each of these screens. */
function savedOn(...screens) {
  const tab = tabOf(claim.journey);
  const visitor = new Visitor(tab);
  return WATER.steps.flatMap((step) => {
    if ('expect' in step) return [];
    act(step, visitor, tab);
    tab.visit.save();
    return 'submit' in step && screens.includes(tab.visit.view.screen().id) ? { url: tab.url, saved: tab.saved } : [];
  });
}

function reload(journey, { url, saved }) {
  const tab = Object.assign(tabOf(journey), { saved });
  const visit = tab.open(url);
  return { screen: visit.view.screen().id, answers: visit.evaluate({ op: 'read', from: 'answers', path: [] }) };
}

const keeps = (before, after) =>
  before && typeof before === 'object'
    ? Object.keys(before).every((key) => keeps(before[key], after?.[key]))
    : before === after;

const mutants = reviewedMutants();

it('tells of an edit exactly when it changes the program or the type of a result', () => {
  const changesProgram = ({ journey, types }) =>
    !isSame(journey.program, claim.journey.program) || !isSame(types.results, claim.types.results);
  expect(mutants.filter(changesProgram).length).toBeGreaterThan(mutants.length / 2);
  expect(mutants.filter((each) => changesProgram(each) !== each.changes.length > 0).map(({ edit }) => edit)).toEqual(
    [],
  );
});

it('warns of every edit that moves a saved visit or takes an answer from it', () => {
  const visits = savedOn('survey', 'end').map((visit) => ({ ...visit, ...reload(claim.journey, visit) }));
  const harmful = mutants.filter(({ journey }) =>
    visits.some((visit) => {
      const { screen, answers } = reload(journey, visit);
      return screen !== visit.screen || !keeps(visit.answers, answers);
    }),
  );
  expect(harmful.length).toBeGreaterThan(5);
  expect(harmful.filter(({ savedVisits }) => savedVisits.length === 0).map(({ edit }) => edit)).toEqual([]);
});
