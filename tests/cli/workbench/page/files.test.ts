import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Files, type Verdict } from '../../../../cli/workbench/page/session/files.ts';
import { bench } from '../bench.ts';

/** The page's files, joined to a real workbench. `verdicts` are the user's answers to each conflict in turn. */
async function page(...verdicts: Verdict[]) {
  const space = await bench({ 'j/a.md': 'start' });
  const real = fetch;
  const link = { isUp: true };
  vi.stubGlobal('fetch', (path: string, init: RequestInit) =>
    link.isUp ? real(space.url + path, init) : Promise.reject(new Error('down')),
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  const files = new Files(async () => verdicts.shift() ?? Promise.reject(new Error('Nobody should have been asked.')));
  await files.refresh();
  return { ...space, files, link, both: () => [files.texts.get()['a.md'], space.read('j/a.md')] };
}

describe('the page’s files', () => {
  it('show a run of edits at once, write each as a step, and undo them in turn', async () => {
    const { files, both } = await page();
    files.type('a.md', 'typed');
    const writes = ['one', 'two'].map((text) => files.change(text, [{ file: 'a.md', text }]));
    expect(both()).toEqual(['two', 'start']);
    expect(await Promise.all(writes)).toEqual([true, true]);
    expect([...both(), files.drafts.get().size]).toEqual(['two', 'two', 0]);
    for (const [label, text] of [
      ['two', 'one'],
      ['one', 'typed'],
      ['Edit a.md', 'start'],
    ]) {
      expect([await files.travel('undo'), ...both()]).toEqual([label, text, text]);
    }
  });

  it('keep what is typed while a save is on its way', async () => {
    const { files, both } = await page();
    files.type('a.md', 'one');
    const saving = files.save();
    files.type('a.md', 'one more');
    await saving;
    expect([...both(), files.unsaved()]).toEqual(['one more', 'one', ['a.md']]);
    await files.save();
    expect(both()).toEqual(['one more', 'one more']);
  });

  it.each([
    ['mine', ['mine', 'mine']],
    ['theirs', ['theirs', 'theirs']],
    ['neither', ['mine', 'theirs']],
  ] as const)('do as the user says, "%s", about a file that changed on disk', async (verdict, expected) => {
    const { files, write, both } = await page(verdict);
    files.type('a.md', 'mine');
    write('j/a.md', 'theirs');
    await files.refresh();
    expect(await files.save()).toBe(verdict === 'mine');
    expect(both()).toEqual(expected);
  });

  it('lose no edit that could not be written', async () => {
    const { files, link, both } = await page();
    link.isUp = false;
    await expect(files.change('Edit', [{ file: 'a.md', text: 'new' }])).rejects.toThrow('The workbench has stopped');
    link.isUp = true;
    await files.save();
    expect(both()).toEqual(['new', 'new']);
  });
});
