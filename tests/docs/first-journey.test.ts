import { expect, it } from 'vitest';
import { workspace } from '../cli/workspace.ts';
import { examplesOn } from './manual.ts';

it('the first journey goes as the manual says', async () => {
  const [questions, prices, withRule, scenario] = examplesOn('first-journey').map(({ json }) => json);
  const { journey, read, write } = workspace();
  const change = (file, edit) => {
    const json = JSON.parse(read(`workshop/${file}`));
    edit(json);
    write(`workshop/${file}`, json);
  };
  const printed = async (command) => (await journey([command, 'workshop'])).out;

  await journey(['new', 'workshop']);
  change('screens/about.json', ({ blocks }) => blocks.push(questions[0], { ...questions[1], when: 'answers.lnch' }));
  expect(await printed('lint')).toContain('Did you mean "lunch"?');
  change('screens/about.json', ({ blocks }) => blocks.splice(-2, 2, withRule, questions[1]));
  change('journey.json', (json) => Object.assign(json, prices));
  expect((await journey(['add', 'scenario', 'lunch', 'workshop'])).out).toContain('workshop/scenarios/lunch.json');
  write('workshop/scenarios/lunch.json', scenario);
  expect(await printed('lint')).toContain('No faults found.');
  expect(await printed('test')).toContain('2 passed, 1 failed');

  change('scenarios/small-group.json', ({ steps }) => (steps.at(-1).expect.sent.store[0].lunch = false));
  expect(await printed('test')).toContain('3 passed, 0 failed');
});
