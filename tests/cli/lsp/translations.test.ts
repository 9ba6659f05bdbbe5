import { expect, test } from 'vitest';
import { complete, hover } from '../../../cli/lsp/service/index.ts';
import { pointAt } from './sample.ts';

const at = (marked: string) => pointAt(['translations/es.json', marked]);
const offered = async (marked: string) => (await complete(...at(marked))).map(({ label }) => label);

test("a catalogue's keys are offered and explained", async () => {
  expect(await offered('{ "texts": {}, ‸ }')).toEqual(['$schema', 'builtIn', 'description']);
  expect(await offered('{ "texts": { "Name": { ‸ } } }')).toEqual(['text', 'at', 'description']);
  expect(JSON.stringify(hover(...at('{ "buil‸tIn": {} }')))).toContain('The built-in messages');
});

test("a translation is offered its original's holes", async () => {
  const marked = '{ "texts": { "{{ answers.size }} for {{money(2)}}": "Por {{‸" } }';
  expect(await offered(marked)).toEqual(['answers.size', 'money(2)']);
});
