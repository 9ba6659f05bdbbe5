import { fileURLToPath } from 'node:url';
import { validatorsModule } from '../../engine/compiler/index.ts';
import type { Program } from '../../engine/runtime/index.ts';
import type { Book, Message, Setting } from '../../stories/story/book.ts';
import { functionsImport } from '../custom-functions.ts';
import type { Way } from './states.ts';

const RENDER = fileURLToPath(new URL('../../stories/story/story.tsx', import.meta.url)).replaceAll('\\', '/');

export interface Story {
  id: string;
  name: string;
  shows: Way | Message;
}

/** An entry in Storybook's sidebar. */
export interface Chapter {
  group: 'Screens' | 'Dialogs' | 'Blocks' | 'Features';
  name: string;
  stories: Story[];
}

/** The stories of one journey. */
export interface Volume {
  /** Safe as a file's name. */
  name: string;
  journeyDir: string;
  program: Program;
  listsRequests?: boolean;
  chapters: Chapter[];
}

const quote = JSON.stringify;
const keyOf = (chapter: Chapter, story: Story): string => `${chapter.name}/${story.id}`;

/** Storybook's ids ignore case and punctuation, so names that differ only in those get a number. */
function distinctIds(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
    let id: string[] = words;
    for (let number = 2; taken.has(id.join('')); number += 1) id = [...words, String(number)];
    taken.add(id.join(''));
    return id.join('-');
  };
}

/** The modules that Storybook reads, by file name. Their order in the sidebar is that of their names. */
export function storyFiles(volumes: readonly Volume[], theme: string | null): Map<string, string> {
  const files = new Map<string, string>();
  const chapterId = distinctIds();
  const padded = (place: number): string => String(place).padStart(4, '0');
  for (const [volumePlace, volume] of volumes.entries()) {
    files.set(`${volume.name}.validators.js`, validatorsModule(volume.program));
    files.set(`${volume.name}.js`, bookModule(volume, theme));
    for (const [place, chapter] of volume.chapters.entries()) {
      const id = chapterId(`${chapter.group} ${chapter.name}`);
      files.set(`${padded(volumePlace)}-${padded(place)}.stories.js`, chapterModule(volume, chapter, id));
    }
  }
  return files;
}

/** Stands in for a volume's book, so that whichever of its stories is open shows the message. */
export function messageFile(volumeName: string, message: Message): [name: string, source: string] {
  return [`${volumeName}.js`, `export default ${quote(message)};\n`];
}

function bookModule({ name, journeyDir, program, listsRequests, chapters }: Volume, theme: string | null): string {
  const settings: Setting[] = [];
  const placeOf = (setting: Setting): number =>
    settings.includes(setting) ? settings.indexOf(setting) : settings.push(setting) - 1;
  const stories: Book['stories'] = Object.fromEntries(
    chapters.flatMap((chapter) =>
      chapter.stories.map((story) => {
        const { shows } = story;
        return [
          keyOf(chapter, story),
          'steps' in shows ? { setting: placeOf(shows.setting), steps: shows.steps } : shows,
        ];
      }),
    ),
  );
  // Vite rewrites some text wherever it stands in a module, such as `process.env.NODE_ENV`. An escape hides it.
  const data = quote(quote({ program, theme, listsRequests, settings, stories })).replace(/\.(?=env|meta)/g, '\\x2e');
  return [
    `import { validator } from './${name}.validators.js';`,
    functionsImport(program, journeyDir),
    `const { program, ...book } = JSON.parse(${data});`,
    'export default { ...book, journey: { program, validator, functions } };\n',
  ].join('\n');
}

function chapterModule(volume: Volume, chapter: Chapter, id: string): string {
  const storyId = distinctIds();
  return [
    `import { renderStory } from ${quote(RENDER)};`,
    `import book from './${volume.name}.js';`,
    `import './assets.js';`,
    `export default { id: ${quote(id)}, title: ${quote(`${chapter.group}/${chapter.name}`)} };`,
    ...chapter.stories.map((story) => {
      const render = `() => renderStory(book, ${quote(keyOf(chapter, story))})`;
      return `export const ${storyId(story.id).replaceAll('-', '_')} = { name: ${quote(story.name)}, render: ${render} };`;
    }),
    '',
  ].join('\n');
}
