import assert from 'node:assert/strict';
import { Model } from 'survey-core';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { startVisit } from '../../../engine/runtime/index.ts';
import { inTurns, timed } from '../support/figures.ts';
import { HIDING, journeyOf, screensOf, surveyOf } from '../support/work.ts';

const FIELDS_A_SCREEN = 10;
const ROUNDS = 15;

const ignore = () => () => undefined;
const PORTS = {
  transport: ignore,
  perform: ignore,
  newId: () => 'id',
  clock: { today: () => '2027-01-15', now: () => 0, after: ignore },
};

const compiled = (screens) => compile(filesFrom({ 'journey.json': journeyOf(screens) })).journey;
const start = (journey) => startVisit(journey, PORTS, { url: '/' });

/** Nothing is worked out until it is read, so reading the whole screen is part of the work. */
const shownBy = ({ view }) => view.screen().blocks.map(view.block).filter(Boolean).length;
const shownIn = (survey) => survey.currentPage.questions.filter(({ isVisible }) => isVisible).length;

/** Each change hides or shows a question, in a visit that has every answer. */
function changing(times, answer) {
  return () =>
    timed(times, (turn) => {
      const hides = turn % 2 === 0;
      if (answer(hides ? HIDING : 'yes') !== FIELDS_A_SCREEN - Number(hides)) assert.fail('The change had no effect.');
    });
}

function ourChanges(screens, at) {
  const visit = start(compiled(screens));
  for (const [index, questions] of screens.entries()) {
    for (const { name } of questions) visit.send({ type: 'input', key: name, value: 'yes' });
    if (index < screens.length - 1) visit.send({ type: 'submit' });
  }
  if (at === 0) visit.open('/');
  assert.equal(visit.view.screen().id, `s${at}`);
  return changing(2000, (value) => {
    visit.send({ type: 'input', key: screens[at][1].name, value });
    return shownBy(visit);
  });
}

function theirChanges(screens, at) {
  const survey = new Model(surveyOf(screens));
  survey.data = Object.fromEntries(screens.flat().map(({ name }) => [name, 'yes']));
  survey.currentPageNo = at;
  return changing(20, (value) => {
    survey.setValue(screens[at][1].name, value);
    return shownIn(survey);
  });
}

export async function change() {
  const [small, large] = [screensOf(10, FIELDS_A_SCREEN), screensOf(100, FIELDS_A_SCREEN)];
  const figures = [];
  for (const place of ['first', 'last']) {
    const at = (screens) => (place === 'first' ? 0 : screens.length - 1);
    const { ours, tenth, theirs } = await inTurns(ROUNDS, {
      ours: ourChanges(large, at(large)),
      tenth: ourChanges(small, at(small)),
      theirs: theirChanges(large, at(large)),
    });
    const common = { work: `An answer, ${place} of 100 screens`, unit: 'ms', ours };
    figures.push(
      { ...common, beside: 'survey-core', theirs, target: 1 / 100 },
      { ...common, beside: 'ours, 10 screens', theirs: tenth, target: 2 },
    );
  }
  return figures;
}

export async function starting() {
  const screens = screensOf(100, FIELDS_A_SCREEN);
  const journey = compiled(screens);
  // A fresh copy each time, so that nothing is remembered from the last start.
  const once = (definition, shownAtStart) => () => {
    const copy = JSON.parse(JSON.stringify(definition));
    return timed(1, () => assert.equal(shownAtStart(copy), FIELDS_A_SCREEN));
  };
  const { ours, theirs } = await inTurns(2 * ROUNDS, {
    ours: once(journey.program, (program) => shownBy(start({ ...journey, program }))),
    theirs: once(surveyOf(screens), (json) => shownIn(new Model(json))),
  });
  return [{ work: 'Starting 100 screens', unit: 'ms', ours, beside: 'survey-core', theirs, target: 1 / 10 }];
}
