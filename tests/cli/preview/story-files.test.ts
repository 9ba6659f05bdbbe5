import { expect, test } from 'vitest';
import { storyFiles } from '../../../cli/preview/story-files.ts';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { SOUND } from '../workspace.ts';

test('names that Storybook would take for the same get ids of their own', () => {
  const { program } = compile(filesFrom({ 'journey.json': SOUND })).journey!;
  const story = (id: string) => ({ id, name: id, shows: { title: '', text: '' } });
  const stories = [story('section-a.b-empty'), story('section-aB-empty')];
  const chapters = ['payNow', 'paynow'].map((name) => ({ group: 'Screens' as const, name, stories }));
  const files = [...storyFiles([{ name: 'journey', journeyDir: '', program, chapters }], null)];
  const sources = files.filter(([name]) => name.endsWith('.stories.js')).map(([, source]) => source);
  expect(sources.map((source) => /id: "(.+?)"/.exec(source)?.[1])).toEqual(['screens-paynow', 'screens-paynow-2']);
  expect(sources[0]?.match(/(?<=export const )\w+/g)).toEqual(['section_a_b_empty', 'section_ab_empty_2']);
});
