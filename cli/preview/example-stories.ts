import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadScenarios } from '../../engine/compiler/source/index.ts';
import type { Scenario } from '../../schemas/types.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import type { Terminal } from '../terminal.ts';
import { JUST_OPENING } from './screen-stories.ts';
import type { Story, Volume } from './story-files.ts';
import { takesOf } from './takes.ts';

const STORIES = fileURLToPath(new URL('../../stories', import.meta.url));

/** Each folder of stories/blocks and stories/features is a small journey. A story starts where its scenario ends. */
export function exampleStories(terminal: Terminal): Volume[] {
  return (['Blocks', 'Features'] as const).flatMap((group) => {
    const shelf = join(STORIES, group.toLowerCase());
    const names = readdirSync(shelf).filter((name) => !name.startsWith('.'));
    return names.map((name) => exampleIn(join(shelf, name), group, terminal));
  });
}

function exampleIn(path: string, group: 'Blocks' | 'Features', terminal: Terminal): Volume {
  const name = basename(path);
  const broken = new Error(`The example "${name}" is broken.`);
  const folder = openFolder(path, terminal);
  const journey = compileFolder(folder, terminal)?.journey;
  if (!journey) throw broken;

  const story = (id: string, title: string, scenario: Scenario | undefined): Story => {
    const [take] = scenario ? takesOf(journey, scenario) : [];
    if (!take) throw broken;
    return { id, name: title, shows: take };
  };
  const scenarios = loadScenarios(folder.files);
  // Storybook shows a chapter as one entry if its only story has the same name.
  const stories =
    group === 'Blocks'
      ? [story('example', name, scenarios[0]?.scenario ?? JUST_OPENING)]
      : scenarios.map(({ file, scenario }) => story(basename(file, '.json'), scenario?.title ?? '', scenario));
  return {
    name: `${group.toLowerCase()}-${name}`,
    journeyDir: folder.path,
    program: journey.program,
    listsRequests: group === 'Features',
    chapters: [{ group, name, stories }],
  };
}
