import { describe, expect, it } from 'vitest';
import { answer, choice, OK, on, oneScreen, play, post, reload, submit, that, visiting } from '../harness.ts';

const rating = (more = {}) => ({ type: 'rating', name: 'score', label: 'Score', ...more });
const grid = (more = {}) => ({
  ...choice('grid', 'service', ['bad', 'good']),
  label: 'Our service',
  rows: [
    { name: 'speed', label: 'Speed' },
    { name: 'care', label: 'Care' },
  ],
  ...more,
});
const box = { type: 'checkbox', name: 'more', label: 'More', optional: true };
const summarised = (blocks) => ({
  screens: { form: { blocks, next: 'check' }, check: { blocks: [{ type: 'summary' }] } },
});

describe('a rating', () => {
  it.each([
    [{}, [1, 2, 3, 4, 5]],
    [{ min: -1, max: 1 }, [-1, 0, 1]],
  ])('with %j offers %j', (range, numbers) => {
    const { options } = visiting(oneScreen([rating(range)])).field('score');
    expect(options.map(({ value }) => value)).toEqual(numbers);
  });

  it('is required, takes 0 for an answer, and is summarised against its top', () => {
    play(summarised([rating({ min: 0, max: 10, minLabel: 'Never', maxLabel: 'Surely' })]), [
      submit,
      on('form', { errors: { score: 'Select a rating for “Score”' }, shows: ['Never', 'Surely'] }),
      answer({ score: 0 }),
      submit,
      on('check', { shows: ['0 out of 10'], that: ['answers.score + 1 == 1'] }),
    ]);
  });

  it.each([6, 2.5, '3x'])('reads %j, which is not on its scale, as unanswered', (value) => {
    const page = visiting(oneScreen([rating()]));
    page.type('score', value);
    expect(page.holds('answers.score == null')).toBe(true);
  });
});

describe('a grid', () => {
  it('needs each row, and sends them under its name', () => {
    const journey = oneScreen([grid()], { submit: [{ call: 'send' }] }, { calls: { send: post('{{answers}}') } });
    const steps = [
      answer({ 'service.speed': 'good' }),
      submit,
      on('form', { errors: { 'service.care': 'Select an option for “Care”' }, shows: ['Our service'] }),
      answer({ 'service.care': 'bad' }),
      reload,
      submit,
      on('done', { sent: { send: [{ service: { speed: 'good', care: 'bad' } }] } }),
    ];
    play(journey, steps, { replies: { send: OK } });
  });

  it('lets a row differ from the rest on being optional', () => {
    const rows = [{ name: 'a' }, { name: 'b', optional: false }, { name: 'c', requiredWhen: 'answers.more' }];
    play(oneScreen([box, grid({ optional: true, rows })]), [
      submit,
      on('form', { errors: { 'service.b': true } }),
      answer({ more: true }),
      submit,
      on('form', { errors: { 'service.b': true, 'service.c': true } }),
    ]);
  });

  it.each([
    ['it', { when: 'answers.more' }],
    ['its row', { rows: [{ name: 'speed', when: 'answers.more' }] }],
    ['its column', { options: [{ value: 'bad' }, { value: 'good', when: 'answers.more' }] }],
  ])('withdraws an answer while %s is hidden, and brings it back', (_, more) => {
    play(oneScreen([box, grid(more)]), [
      answer({ more: true, 'service.speed': 'good' }),
      answer({ more: false }),
      that('answers.service.speed == null'),
      answer({ more: true }),
      that("answers.service.speed == 'good'"),
    ]);
  });

  it('is not drawn while it has no row', () => {
    play(oneScreen([box, grid({ rows: [{ name: 'a', when: 'answers.more' }] })]), [
      on('form', { hides: ['Our service'] }),
    ]);
  });

  it('with "multiple" holds a list in each row, and is summarised with its question', () => {
    play(summarised([grid({ multiple: true, optional: true })]), [
      answer({ 'service.speed': ['good', 'bad'] }),
      submit,
      on('check', { shows: ['Our service: Speed', 'bad, good'], that: ['answers.service.care.length == 0'] }),
      { press: 'Change Our service: Care' },
      on('form', { focus: 'service.care' }),
    ]);
  });

  it('in a repeat has answers for each row, and says which row and question an error is in', () => {
    const repeat = { type: 'repeat', name: 'shops', label: 'Shop', min: 2, blocks: [grid({ label: 'How was it?' })] };
    const page = visiting(oneScreen([repeat]));
    for (const name of ['0.service.speed', '1.service.care']) page.visitor.answer(`shops.${name}`, 'good');
    page.visitor.submit();
    expect(page.tab.visit.view.problems().map(({ context, message }) => context + message)).toEqual([
      'Shop 1: How was it? Select an option for “Care”',
      'Shop 2: How was it? Select an option for “Speed”',
    ]);
  });
});
