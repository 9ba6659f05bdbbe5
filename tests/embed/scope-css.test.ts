import postcss from 'postcss';
import { expect, test } from 'vitest';
import { scopeCss } from '../../embed/scope-css.ts';

test.each([
  ['h1, :is(a, b) {}', '.in h1, .in :is(a, b) {}'],
  [':root {} html > body p {} .journey-site .journey {}', '.in {} .in p {} .in .journey {}'],
  ['@media print { a { b {} } }', '@media print { .in a { b {} } }'],
  ['@keyframes spin { to {} }', '@keyframes spin { to {} }'],
  ['a { margin: -.5rem 1em }', '.in a { margin: calc(-.5 * var(--journey-rem, 1rem)) 1em }'],
  ['a { b: "1rem" url(a/2rem.png) var(--gap-3rem) }', '.in a { b: "1rem" url(a/2rem.png) var(--gap-3rem) }'],
])('%s becomes %s', (css, scoped) => {
  expect(scopeCss(postcss.parse(css), '.in').toString()).toBe(scoped);
});
