import { loadScenarios } from '../../engine/compiler/source/index.ts';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { constantOf } from '../../engine/compiler/resolve/constant.ts';
import type { Section } from '../../engine/runtime/program/blocks.ts';
import { outlineOf } from '../../engine/runtime/program/outline.ts';
import { runScenario } from '../../engine/scenario/index.ts';
import type { Subject } from '../../engine/scenario/run-scenario.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { shownPath } from '../report/findings.ts';
import type { Terminal } from '../terminal.ts';
import { statesOf } from './states.ts';
import type { Chapter, Story } from './story-files.ts';
import { takesOf, type Take } from './takes.ts';

/** The start screen needs no scenario. */
export const JUST_OPENING = { title: 'none needed', steps: [] };

const STATE_NAMES = [
  ['empty', 'Empty'],
  ['filled', 'Filled'],
  ['errors', 'With errors'],
] as const;

type Kind = 'screen' | 'section' | 'dialog';

/** A part's params may rule a section out for one of its uses. */
const canShow = ({ when }: Section): boolean => !when || constantOf(when) !== false;

/** A chapter for each screen and dialog, and what the journey's author should hear about those that fall short. */
export function screenStories(
  folder: JourneyFolder,
  subject: Subject,
  terminal: Terminal,
): { chapters: Chapter[]; notes: string[] } {
  const { journey } = subject;
  const { takes, failing } = rankedTakes(folder, subject);
  const { steps, blocks } = outlineOf(journey.program);
  const scenarios = shownPath(folder, 'scenarios');
  const notes = failing.map(
    (file) => `${shownPath(folder, file)} fails. To see why, run: ${terminal.command} test ${folder.shown}`,
  );

  function storiesOf(id: string, kind: Kind): Story[] {
    const stories = storiesFor(journey, takes, id, kind);
    const asks = [...blocks.values()].some(({ block, step }) => 'name' in block && step.id === id);
    if (stories.length === 0) {
      const check = kind === 'section' ? '' : `, and ends with { "expect": { "${kind}": "${id}" } }`;
      const text = `No scenario reaches the ${kind} "${id}". Add one to ${scenarios} that gets there${check}.`;
      notes.push(text);
      return kind !== 'section'
        ? [{ id: 'not-reached', name: 'Not reached', shows: { title: 'Not reached', text } }]
        : [];
    }
    if (asks && !stories.some((story) => story.id.endsWith('filled'))) {
      notes.push(`No scenario fills in the ${kind} "${id}". Add an "answer" step there to see it filled.`);
    }
    return stories;
  }

  const chapters = journey.program.screens.map(({ step: id }): Chapter => {
    const own = storiesOf(id, 'screen');
    const isReached = own.some(({ shows }) => 'steps' in shows);
    const sections = [...steps.values()].filter(
      ({ section, screen }) => isReached && section && screen.id === id && canShow(section),
    );
    return {
      group: 'Screens',
      name: id,
      stories: [...own, ...sections.flatMap((step) => storiesOf(step.id, 'section'))],
    };
  });
  for (const { step: id } of journey.program.dialogs ?? [])
    chapters.push({ group: 'Dialogs', name: id, stories: storiesOf(id, 'dialog') });
  return { chapters, notes: notes.map(printable) };
}

function storiesFor(journey: CompiledJourney, takes: Take[], id: string, kind: Kind): Story[] {
  const states = statesOf(journey, takes, id);
  return STATE_NAMES.flatMap(([state, name]) => {
    const shows = states?.[state];
    if (!shows) return [];
    return kind !== 'section'
      ? { id: state, name, shows }
      : { id: `${kind}-${id}-${state}`, name: `${id}: ${name.toLowerCase()}`, shows };
  });
}

/** Scenarios that pass come first, and among them those that go furthest, as they are the likeliest to be typical. */
function rankedTakes(folder: JourneyFolder, subject: Subject): { takes: Take[]; failing: string[] } {
  const files = loadScenarios(folder.files).map(({ file, scenario, findings }) => ({
    file,
    takes: scenario ? takesOf(subject.journey, scenario) : [],
    fails: scenario
      ? runScenario(subject, scenario).some(({ failure }) => failure)
      : findings.some(({ severity }) => severity === 'error'),
  }));
  const reach = ({ sights }: Take): number => new Set(sights.flatMap(({ open }) => open)).size;
  const ranked = (fails: boolean): Take[] =>
    files.flatMap((each) => (each.fails === fails ? each.takes : [])).sort((a, b) => reach(b) - reach(a));
  return {
    takes: [...ranked(false), ...ranked(true), ...takesOf(subject.journey, JUST_OPENING)],
    failing: files.filter(({ fails }) => fails).map(({ file }) => file),
  };
}
