import { describe, expect, it } from 'vitest';
import { answer, back, OK, on, oneScreen, play, post, reload, submit, that, visiting } from '../harness.ts';

const MB = 1024 * 1024;
const file = (more = {}) => ({ type: 'file', name: 'proof', label: 'Proof', ...more });

/** A tab whose uploads end when the test says. A file's `ref` is its name. */
function uploading(more = {}, options = {}) {
  const page = visiting(oneScreen([file(more)]), {}, options);
  const { key } = page.field('proof');
  const sized = (each) => (typeof each === 'string' ? { name: each, size: 10 } : each);
  return {
    ...page,
    choose: (...files) =>
      page.tab.send({ type: 'attach', key, files: files.map(sized).map((each) => ({ ref: each.name, ...each })) }),
    remove: (ref) => page.tab.send({ type: 'detach', key, ref }),
    finish: (name, status = 201, body = { id: `id-${name}`, name, size: 10, type: 'text/plain' }) =>
      page.tab.send({ type: 'uploaded', key, ref: name, status, body }),
    listed: () => page.field('proof').files.map(({ name, status }) => `${name} ${status}`),
    live: () => page.tab.visit.evaluate({ op: 'read', from: 'answers', path: ['proof'] }).map(({ name }) => name),
  };
}

describe('choosing a file', () => {
  it.each([
    [{ accept: ['pdf'] }, { name: 'A.PDF', size: 10 * MB }],
    [{ accept: ['.JPG'] }, { name: 'a.jpeg', size: 1 }],
    [
      { accept: ['tar.gz'], maxSizeMb: 0.5 },
      { name: 'a.tar.gz', size: MB / 2 },
    ],
    [{}, { name: 'no ending', size: 1 }],
  ])('%j sends %j', (limits, chosen) => {
    const page = uploading(limits);
    page.choose(chosen);
    expect(page.listed()).toEqual([`${chosen.name} sending`]);
  });

  it.each([
    [{ accept: ['pdf', 'png'] }, { name: 'a.pdf.exe', size: 1 }, '“a.pdf.exe” must be a file of type PDF or PNG'],
    [{ accept: ['pdf'] }, { name: 'apdf', size: 1 }, 'must be a file of type PDF.'],
    [{}, { name: 'a', size: 10 * MB + 1 }, '“a” is larger than 10 MB'],
    [{ maxSizeMb: 0.5 }, { name: 'a', size: MB }, '“a” is larger than 512 KB'],
    [{ maxSizeMb: 1.25 }, { name: 'a', size: 2 * MB }, '“a” is larger than 1.25 MB'],
    [{}, { name: 'a', size: 0 }, '“a” is empty'],
  ])('%j refuses %j, and sends nothing', (limits, chosen, error) => {
    const page = uploading(limits);
    page.choose(chosen);
    expect(page.field('proof').files).toMatchObject([
      { status: 'failed', canRetry: false, error: expect.stringContaining(error) },
    ]);
  });

  it('takes as many as there is room for, and names the rest', () => {
    const page = uploading({ max: 2 });
    page.choose('a', 'b', 'c');
    expect(page.listed()).toEqual(['a sending', 'b sending', 'c failed']);
  });

  it('says its limits beforehand', () => {
    expect(uploading({ accept: ['pdf', 'png'], min: 2, max: 3, maxSizeMb: 2 }).field('proof').limits).toBe(
      'PDF or PNG. Up to 3 files of 2 MB each. At least 2 files.',
    );
  });
});

describe('an upload', () => {
  it('counts once it is stored, and until then holds up even an optional field', () => {
    const page = uploading({ optional: true });
    page.choose('a');
    page.visitor.submit();
    expect([page.live(), page.field('proof').error]).toEqual([[], expect.stringContaining('still uploading')]);
    page.finish('a');
    expect([page.live(), page.field('proof').error]).toEqual([['a'], null]);
  });

  it.each([
    [0, 'Check your connection', true],
    [429, 'busy', true],
    [500, 'something went wrong', true],
    [413, 'too large for the server', false],
    [415, 'does not hold an allowed type', false],
  ])('that gets the status %i says %j', (status, error, canRetry) => {
    const page = uploading();
    page.choose('a');
    page.finish('a', status);
    expect(page.field('proof').files).toMatchObject([{ canRetry, error: expect.stringContaining(error) }]);
    expect(page.live()).toEqual([]);
  });

  it('fails on a success that names no file, and can be tried again', () => {
    const page = uploading();
    page.choose('a');
    page.finish('a', 200, null);
    expect(page.listed()).toEqual(['a failed']);
    page.choose('a');
    page.finish('a');
    expect(page.listed()).toEqual(['a stored']);
  });

  it('that was cancelled is not brought back by its reply', () => {
    const page = uploading();
    page.choose('a');
    page.remove('a');
    page.finish('a');
    expect(page.listed()).toEqual([]);
  });

  it('replaces the only file when it has arrived, and not if it fails', () => {
    const page = uploading();
    page.choose('a');
    page.finish('a');
    page.choose('b');
    page.finish('b', 0);
    expect(page.live()).toEqual(['a']);
    page.choose('c');
    page.finish('c');
    expect(page.listed()).toEqual(['c stored']);
  });

  it('that a reload cut short is asked for again, while stored ones stay', () => {
    const page = uploading({ max: 2 });
    page.choose('a', 'b');
    page.finish('a');
    page.tab.visit.save();
    const again = uploading({ max: 2 }, { saved: page.tab.saved });
    again.tab.reload();
    expect(again.field('proof').files).toMatchObject([
      { name: 'a', status: 'stored' },
      { name: 'b', canRetry: false, error: expect.stringContaining('Choose it again') },
    ]);
  });
});

describe('the answer', () => {
  it('is required, in the number asked for, unless it is optional and empty', () => {
    play(oneScreen([file({ min: 2, max: 3 }), file({ name: 'more', min: 2, max: 3, optional: true })]), [
      submit,
      on('form', { errors: { proof: 'Choose a file for “Proof”' } }),
      answer({ proof: 'a.pdf', more: 'b.pdf' }),
      submit,
      on('form', { errors: { proof: '“Proof” needs at least 2 files', more: true } }),
      answer({ proof: ['a.pdf', 'c.pdf'], more: [] }),
      submit,
      on('done'),
    ]);
  });

  it('is empty while its field is hidden, and comes back with it', () => {
    const box = { type: 'checkbox', name: 'has', label: 'Has', optional: true };
    play(oneScreen([box, file({ when: 'answers.has' })]), [
      answer({ has: true, proof: 'a.pdf' }),
      answer({ has: false }),
      that('answers.proof.length == 0'),
      reload,
      answer({ has: true }),
      that("answers.proof[0].name == 'a.pdf'"),
    ]);
  });

  it('is sent as descriptions, and sent again only when the files change', () => {
    const described = (name) => [{ id: `${name}:1000`, name, size: 1000, type: 'application/pdf' }];
    const journey = oneScreen([file()], { submit: [{ call: 'send' }] }, { calls: { send: post('{{answers.proof}}') } });
    const steps = [answer({ proof: 'a.pdf' }), submit, back, submit, back, answer({ proof: 'b.pdf' }), submit];
    play(journey, [...steps, on('done', { sent: { send: [described('a.pdf'), described('b.pdf')] } })], {
      replies: { send: OK },
    });
  });

  it('meets its rules, and stays with its row', () => {
    const rules = [{ test: 'sum(value.map(each => each.size)) <= 1500', message: 'Too much' }];
    const repeat = { type: 'repeat', name: 'rows', label: 'Row', blocks: [file({ max: 2, rules })] };
    play(oneScreen([repeat]), [
      answer({ 'rows.0.proof': ['a', 'b'], 'rows.1.proof': 'c' }),
      submit,
      on('form', { errors: { 'rows.0.proof': 'Too much' } }),
      { remove: 'rows.0' },
      that("answers.rows[0].proof[0].name == 'c'"),
    ]);
  });

  it('runs onChange once for each stored or removed file, and is undone if that fails', () => {
    const calls = { tell: post('{{value.map(each => each.name)}}') };
    const journey = oneScreen([file({ max: 3, onChange: [{ call: 'tell' }] })], {}, { calls });
    const steps = [
      answer({ proof: 'a' }),
      answer({ proof: ['a', 'b'] }),
      that('answers.proof.length == 1'),
      answer({ proof: [] }),
      on('form', { sent: { tell: [['a'], ['a', 'b'], []] } }),
    ];
    play(journey, steps, { replies: { tell: [...OK, { status: 400 }, ...OK] } });
  });
});
