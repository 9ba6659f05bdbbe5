import { describe, expect, test } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';

/** A journey written in short: it starts at its first screen, and each screen's title is its id. */
export function whole({ screens = { form: {} }, files = {}, ...rest }) {
  const titled = Object.entries(screens).map(([id, screen]) => [id, { title: id.replace('▷', ''), ...screen }]);
  const journey = { format: 1, id: 'test', title: 'Test', start: titled[0][0], ...rest };
  return { 'journey.json': { ...journey, screens: Object.fromEntries(titled) }, ...files };
}

export const lint = (journey) => compile(filesFrom(whole(journey))).findings;

/** Fails the test unless the journey has no findings. */
export function compiled(journey) {
  const result = compile(filesFrom(whole(journey)));
  expect(result.findings).toEqual([]);
  return result;
}

export const programOf = (journey) => compiled(journey).journey.program;

/** A journey of one screen. */
export const form = (blocks, rest = {}, screen = {}) => ({ screens: { form: { blocks, ...screen } }, ...rest });

export const text = (name, more = {}) => ({ type: 'text', name, ...more });
export const number = (name, more = {}) => ({ type: 'number', name, ...more });
export const box = (name, more = {}) => ({ type: 'checkbox', name, optional: true, ...more });
export const radio = (name, values, more = {}) => ({
  type: 'radio',
  name,
  options: values.map((value) => ({ value })),
  ...more,
});
export const repeat = (name, blocks, more = {}) => ({ type: 'repeat', name, blocks, ...more });
export const group = (blocks, more = {}) => ({ type: 'group', blocks, ...more });
export const use = (part, name, more = {}) => ({ type: 'part', use: part, ...(name && { name }), ...more });
export const says = (words, more = {}) => ({ type: 'paragraph', text: words, ...more });
export const button = (...actions) => ({ type: 'button', label: 'Press', actions });
export const section = (id, blocks, more = {}) => ({ type: 'section', id, title: 'Section', blocks, ...more });
export const sections = (...blocks) => ({ type: 'sections', blocks });
export const lookup = (name, call, more = {}) => ({
  type: 'lookup',
  name,
  call,
  options: { from: `results.${call}` },
  ...more,
});
export const post = (body, more = {}) => ({ method: 'POST', url: '/api', body, ...more });
export const object = (properties, more = {}) => ({ type: 'object', properties, ...more });

/** Marks a value that is not a text as the place of a finding. */
export const at = (value) => ({ '◆': [value, '◆'] });

/**
 * The files without their marks, and the places that those stood at. `▶` in a text marks the character after it,
 * `▷` at the start of a text or a key marks its opening quote, and `at` marks any other value.
 */
export function unmark(marked) {
  const places = [];
  const files = Object.entries(marked).map(([file, content]) => {
    const source = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    const lines = source
      .replace(/\{\s*"◆": \[\s*/g, '▶')
      .replace(/,\s*"◆"\s*\]\s*\}/g, '')
      .replaceAll('"▷', '▶"')
      .split('\n')
      .map((line, index) =>
        line.split('▶').reduce((before, after) => {
          places.push({ file, line: index + 1, column: before.length + 1 });
          return before + after;
        }),
      );
    return [file, lines.join('\n')];
  });
  return { files: filesFrom(Object.fromEntries(files)), places };
}

/** The rules that have been given passing and failing examples. */
export const exemplified = new Set();

/**
 * A rule's examples, by title. A passing one has no finding of any rule. A failing one is a marked journey and, for
 * each mark in order, words that the message there must hold; it has no other finding.
 */
export function examples(rule, { passing, failing, severity = 'error' }) {
  if (Object.keys(passing).length > 0 && Object.keys(failing).length > 0) exemplified.add(rule);
  describe(`${rule} accepts`, () => {
    test.each(Object.entries(passing))('%s', (_, journey) => {
      expect(lint(journey)).toEqual([]);
    });
  });
  describe(`${rule} reports`, () => {
    test.each(Object.entries(failing))('%s', (_, [journey, ...words]) => {
      const { files, places } = unmark(whole(journey));
      const result = compile(files);
      expect(words).toHaveLength(places.length);
      expect(result.findings).toMatchObject(
        places.map((place, index) => ({ rule, severity, ...place, message: expect.stringContaining(words[index]) })),
      );
      expect(result.journey === undefined).toBe(severity === 'error');
    });
  });
}
