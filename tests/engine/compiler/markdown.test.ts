import { expect, test } from 'vitest';
import { evaluate, print } from '../../../engine/expression/evaluate/index.ts';
import { form, programOf } from './harness.ts';

const environment = { read: () => '*v*', local: () => null, locale: 'en', currency: 'USD' };
const filled = (expr) => print(evaluate(expr, environment));

/** Tags are written as `<p>`, holes as `{…}`, and a URL's holes that are not encoded as `{{…}}`. */
function outline(rich) {
  return rich
    .map((piece) => {
      if (typeof piece === 'string') return piece;
      if (!piece.tag) return `{${filled(piece)}}`;
      const url = piece.url?.map((part) =>
        typeof part === 'string' ? part : part.raw ? `{{${filled(part.value)}}}` : `{${filled(part.value)}}`,
      );
      return piece.tag === 'br'
        ? '<br>'
        : `<${piece.tag}${url ? ` ${url.join('')}` : ''}>${outline(piece.children)}</>`;
    })
    .join('');
}

const parsed = (type, text) =>
  outline(programOf(form([{ type, text }], { config: { v: '' } })).screens[0].blocks[0].text);

test.each([
  ['Plain {{config.v}}', '<p>Plain {*v*}</>'],
  ['**{{config.v}}**, _{{config.v}}_ and `{{config.v}}`', '<p><strong>{*v*}</>, <em>{*v*}</> and <code>{*v*}</></>'],
  ['{{2 * 3}} and {{4 * 5}}', '<p>{6} and {20}</>'],
  ["{{'**a** [b](c)'}}", '<p>{**a** [b](c)}</>'],
  ['\\*{{config.v}}\\* \\{{config.v}}', '<p>*{*v*}* \\{*v*}</>'],
  ['One\nTwo\r\n\r\nThree', '<p>One<br>Two</><p>Three</>'],
  ['- a\n  - b\n- c', '<ul><li>a<ul><li>b</></></><li>c</></>'],
  ['1. a\n2. b', '<ol><li>a</><li>b</></>'],
  ['2024. A good year', '<p>2024. A good year</>'],
  ['{{1}}. Not a list', '<p>{1}. Not a list</>'],
  ['[a](/x/{{config.v}}?b=1&amp;c=2)', '<p><a /x/{*v*}?b=1&c=2>a</></>'],
  ['[{{config.v}}]({{config.v}}/x)', '<p><a {{*v*}}/x>{*v*}</></>'],
  ['<https://a.example>', '<p><a https://a.example>https://a.example</></>'],
  ['<b onclick="x">a</b>', '<p><b onclick="x">a</b></>'],
  ['![{{config.v}}](a.png)', '<p>![{*v*}](a.png)</>'],
  ['# a\n> b\n===', '<p># a<br>> b<br>===</>'],
  ['    indented *a*', '<p>indented <em>a</></>'],
  ['[a]: /b', '<p>[a]: /b</>'],
  ['\uFDD00\uFDD0 {{1}}', '<p>\uFFFD0\uFFFD {1}</>'],
  ['', ''],
])('a paragraph reads %j', (text, expected) => {
  expect(parsed('paragraph', text)).toBe(expected);
});

test.each([
  ['1. Choose a **plan**', '1. Choose a <strong>plan</>'],
  ['- 5', '- 5'],
  ['a\n\nb', 'a<br>b'],
])('a heading reads %j with no paragraph or list', (text, expected) => {
  expect(parsed('heading', text)).toBe(expected);
});

test('markup nested without end is left as text', () => {
  expect(parsed('paragraph', `${'- '.repeat(300)}a`).match(/<ul>/g).length).toBeLessThan(10);
});
