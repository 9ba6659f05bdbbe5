import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { signal } from '../../../cli/workbench/page/signal.ts';
import { stepInWords } from '../../../cli/workbench/panels/record/step-words.ts';
import { goToScreen } from '../../../cli/workbench/panels/travel.ts';
import { EVERY_CALL, Trials, UPLOADS } from '../../../cli/workbench/panels/try/trials.ts';
import { uploadEndings } from '../../../cli/workbench/preview/carry.ts';
import { frozenAt } from '../../../cli/workbench/preview/looking-back.ts';
import { happeningsIn } from '../../../engine/explain/history.ts';
import { answersIn } from '../../../engine/explain/holdings.ts';
import { worldAt } from '../../../engine/explain/moment.ts';
import { liveVisit } from '../../engine/explain/live-visit.ts';
import { answer, choice, compiled, oneScreen, submit, text } from '../../engine/harness.ts';

describe('an earlier moment', () => {
  const box = (name, more) => ({ type: 'checkbox', name, label: name, ...more });
  const sensitive = { sensitive: true };

  it.each([
    [box('secret', sensitive), true, false],
    [choice('radio', 'secret', ['a', 'b'], sensitive), 'a', 'b'],
    [choice('select', 'secret', ['a', 'b'], sensitive), 'a', 'b'],
    [choice('checkboxes', 'secret', ['a', 'b'], sensitive), ['a'], ['b']],
  ])('draws a sensitive $type alike whatever its answer', (field, one, other) => {
    const { journey } = compiled(oneScreen([field, box('plain')]));
    const [first, second] = [one, other].map((value) => {
      const visit = liveVisit(journey);
      visit.pick('secret', value);
      visit.pick('plain', true);
      return frozenAt(visit.moments.at(-1), {}).view;
    });
    expect(first.block('secret')).toEqual(second.block('secret'));
    expect(JSON.stringify(first.block('secret').hint)).toContain('sensitive');
    expect(first.block('plain').checked).toBe(true);
  });
});

describe('uploads', () => {
  const stored = { id: 'f1', name: 'a.pdf', size: 9, type: 'application/pdf' };
  const arrived = { type: 'uploaded', key: 'papers', ref: 'a', status: 201, body: stored };

  function uploading() {
    const visit = liveVisit(compiled(oneScreen([{ type: 'file', name: 'papers', label: 'Papers', max: 3 }])).journey);
    const files = ['a', 'b'].map((ref) => ({ ref, name: `${ref}.pdf`, size: 9 }));
    visit.act({ type: 'attach', key: 'papers', files });
    const past = [...visit.moments];
    visit.act(arrived);
    visit.act({ type: 'uploaded', key: 'papers', ref: 'b', status: 500 });
    return { past, whole: visit.moments };
  }

  it('are not left running in a visit that carries on from the middle of them', () => {
    const { past, whole } = uploading();
    expect(uploadEndings(past, whole)).toEqual([arrived, { type: 'detach', key: 'papers', ref: 'b' }]);
    expect(uploadEndings(whole, whole)).toEqual([]);
  });

  it('are told by name, and by how they ended', () => {
    const { whole } = uploading();
    const { run, after } = whole.at(-1);
    expect(answersIn(worldAt(run, after))[0].standing).toEqual({ is: 'live', words: '“a.pdf”' });
    expect(stepInWords(answer({ papers: [{ name: 'a.pdf', size: 9 }] }))).toEqual(['Answer', ['papers: “a.pdf”']]);
    expect(
      happeningsIn(whole)
        .slice(-2)
        .map(({ by, words }) => [by, words()]),
    ).toEqual([
      ['server', 'An upload ended for “Papers”'],
      ['server', 'An upload failed for “Papers”'],
    ]);
  });

  it.each([
    [UPLOADS, 'error', [[500]], 0],
    [EVERY_CALL, 'network', [[0]], 0],
    [UPLOADS, 'slow', [], 1],
  ])('can be spoiled: %s, %s', (name, mishap, endings, sent) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const [setTransport, real, onDone] = [vi.fn(), vi.fn(), vi.fn()];
    new Trials({ preview: { setTransport } }).spoil(name, mishap);
    setTransport.mock.calls[0][1]('papers', {}, { onDone }, real);
    expect(real).not.toHaveBeenCalled();
    vi.runAllTimers();
    expect(onDone.mock.calls).toEqual(endings);
    expect(real).toHaveBeenCalledTimes(sent);
  });
});

describe('going to a screen along a scenario', () => {
  async function beginningIn(locale) {
    const { journey } = compiled(oneScreen([text('name')]));
    const translated = { ...journey.program, translations: { es: { messages: {}, texts: {}, values: {} } } };
    const { run, after } = liveVisit({ ...journey, program: translated }, undefined, { locale }).moments.at(-1);
    const result = { scenario: { title: 'Any', steps: [answer({ name: 'Ada' }), submit] } };
    vi.stubGlobal('fetch', () => Promise.resolve(Response.json({ result })));
    onTestFinished(() => void vi.unstubAllGlobals());
    const preview = { visit: signal({ ...run, state: after }), restart: vi.fn(), setTransport: vi.fn() };
    const workbench = { preview, notify: vi.fn() };
    await goToScreen({ workbench, trials: new Trials(workbench) }, 'done');
    return preview.restart.mock.calls[0][0];
  }

  it('keeps the translation that is on show', async () => {
    expect((await beginningIn('es')).locale).toBe('es');
  });

  it('keeps any other locale', async () => {
    expect((await beginningIn('de-DE')).moments.at(-1).after).toMatchObject({
      screen: 'done',
      visit: { locale: 'de-DE' },
    });
  });
});
