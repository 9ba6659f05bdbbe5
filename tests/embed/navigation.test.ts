import { expect, test } from 'vitest';
import { routerNavigation } from '../../embed/react/navigation.ts';

/** A router that reports a move only when the test says so. */
function routed(base: string, url: string, href?: (url: string) => string) {
  const asked: string[] = [];
  const heard: string[] = [];
  const navigation = routerNavigation(() => ({ base, url, href, navigate: (to) => asked.push(to) }));
  navigation.listen((path) => heard.push(path));
  function report(...urls: string[]): void {
    for (url of urls) navigation.follow();
  }
  return { navigation, asked, heard, report };
}

test.each([
  ['/book', '/book', '/'],
  ['/book/', '/book/check?x=1#top', '/check?x=1'],
  ['book', '/book?x=1', '/?x=1'],
  ['/', '/check', '/check'],
  ['/réserver', '/r%C3%A9server/check', '/check'],
  ['/book', '/bookshop/check', '/'],
])('under %s, %s is the journey’s %s', (base, url, path) => {
  expect(routed(base, url).navigation.url()).toBe(path);
});

test('links and moves lie under the base, and the start screen at it', () => {
  const { navigation, asked } = routed('/book', '/book/check', (url) => `#${url}`);
  for (const path of ['/', '/?x=1', '/check']) navigation.go(path, false);
  expect(asked).toEqual(['/book', '/book?x=1', '/book/check']);
  expect(navigation.href('/check')).toBe('#/book/check');
  expect(routed('/', '/check').navigation.href('/')).toBe('/');
});

test('late reports of the journey’s own moves are not taken for Back', () => {
  const { navigation, heard, report } = routed('/book', '/book');
  navigation.go('/venue', false);
  navigation.go('/check', false);
  report('/book/venue', '/book/check');
  expect(heard).toEqual([]);
  report('/book/venue', '/book');
  expect(heard).toEqual(['/venue', '/']);
});

test('a move to another part of the host is none of the journey’s business', () => {
  const { heard, report } = routed('/book', '/book/check');
  report('/news', '/book/check#top');
  expect(heard).toEqual([]);
});
