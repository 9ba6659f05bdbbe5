import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadScenarios } from '../../engine/compiler/source/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import type { Terminal } from '../terminal.ts';
import { JUST_OPENING } from './screen-stories.ts';
import type { Volume } from './story-files.ts';
import { takesOf } from './takes.ts';

const EXAMPLES = fileURLToPath(new URL('../../stories/blocks', import.meta.url));

/** Each folder of stories/blocks is a journey named after a type of block. Its story starts where its scenario ends. */
export function blockStories(terminal: Terminal): Volume[] {
  const types = readdirSync(EXAMPLES).filter((name) => !name.startsWith('.'));
  return types.map((type) => {
    const folder = openFolder(join(EXAMPLES, type), terminal);
    const journey = compileFolder(folder, terminal)?.journey;
    const [take] = journey ? takesOf(journey, loadScenarios(folder.files)[0]?.scenario ?? JUST_OPENING) : [];
    if (!journey || !take) throw new Error(`The example of the "${type}" block is broken.`);
    return {
      name: `block-${type}`,
      journeyDir: folder.path,
      program: journey.program,
      // Storybook shows a chapter as one entry if its only story has the same name.
      chapters: [{ group: 'Blocks', name: type, stories: [{ id: 'example', name: type, shows: take }] }],
    };
  });
}
