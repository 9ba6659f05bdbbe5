import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, it } from 'vitest';
import { reportOf, review } from '../../../engine/diff/index.ts';
import { CLAIM, edited, version, WATER, whole } from './harness.ts';

const withScenario = (journey, scenario = WATER) => version(journey, { 'scenarios/water.json': scenario });
const claim = withScenario(CLAIM);
const raised = edited(CLAIM, ({ config }) => (config.fastTrack = 1000));
const mended = { ...WATER, steps: WATER.steps.toSpliced(8, 2) };
const textsOf = (before, after) => review(before, after).scenarios.changes.map(({ text }) => text);
const NAME = '"A large water claim" (`scenarios/water.json`)';

describe('scenarios', () => {
  it('reports a whole review, with both routes', () => {
    expect(reportOf(review(claim, withScenario(raised)))).toMatchSnapshot();
  });

  it('says when one now passes', () => {
    expect(textsOf(withScenario(raised), claim)).toEqual([`${NAME} takes another route and now passes.`]);
  });

  it('says when one passes only because it was edited', () => {
    expect(textsOf(claim, withScenario(raised, mended))).toEqual([
      `${NAME} is edited (as it was, it would now fail) and takes another route.`,
    ]);
  });

  it('plays a new or a removed one on the other version too', () => {
    expect(textsOf(version(raised), claim)).toEqual([`${NAME} is new, and passes (it fails on the old version).`]);
    expect(textsOf(claim, version(raised))).toEqual([`${NAME} is removed (it fails on the new version).`]);
  });

  it('counts one that cannot be read as failing', () => {
    expect(textsOf(claim, withScenario(CLAIM, '{'))[0]).toMatch(/now fails/);
  });

  it('does not take a renamed screen for another route', () => {
    expect(textsOf(claim, withScenario(JSON.stringify(CLAIM).replaceAll('"leak"', '"flood"')))).toEqual([]);
  });

  it('plays each row of examples', () => {
    const journey = (limit) =>
      whole({
        screens: {
          ask: {
            blocks: [{ type: 'number', name: 'n', label: 'N' }],
            next: [{ when: `answers.n > ${limit}`, leave: 'https://example.com/' }, { go: 'small' }],
          },
          small: {},
        },
      });
    const scenario = {
      title: 'Size',
      examples: [{ n: '1' }, { n: '7' }],
      steps: [{ answer: { n: '{{example.n}}' } }, { submit: true }],
    };
    const { changes } = review(withScenario(journey(10), scenario), withScenario(journey(5), scenario)).scenarios;
    expect(changes).toMatchObject([
      {
        title: 'Size (example 2)',
        before: { route: ['ask', 'small'] },
        after: { route: ['ask', 'https://example.com/'] },
      },
    ]);
  });
});

it.each(['<img src=x>', '**a** _b_ [c](d)', '`a`` b', 'a\n# b', '@team #1', 'a &amp; b', 'a\\', '\u001b[31m'])(
  'keeps %j as text in Markdown',
  (title) => {
    const report = reportOf(
      review(version(whole({ screens: { a: {} } })), version(whole({ screens: { a: { title } } }))),
    );
    const [
      ,
      ,
      {
        children: [item, ...others],
      },
    ] = fromMarkdown(report).children;
    const shown = title.replace('\n', '\\n').replace('\u001b', '\\u001b');
    expect(others).toEqual([]);
    expect(item.children[0].children.map(({ type, value }) => [type, value])).toEqual([
      ['text', 'Screen '],
      ['inlineCode', 'a'],
      ['text', ': the title is now '],
      ['inlineCode', shown],
      ['text', ' (was "a").'],
    ]);
  },
);
