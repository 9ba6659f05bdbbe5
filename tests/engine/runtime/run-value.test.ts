import { describe, it } from 'vitest';
import { answer, back, choice, OK, on, oneScreen, play, post, submit, text } from '../harness.ts';

const rest = { calls: { tell: post('{{value}}') }, actions: { tell: [{ call: 'tell' }] } };
const replies = { tell: OK };

describe('a list that is run with a value', () => {
  it('reads it, and leaves the runner its own', () => {
    const onChange = [{ run: 'tell', value: { was: '{{value}}' } }, { run: 'tell' }];
    const journey = oneScreen([choice('radio', 'a', ['x'], { onChange })], {}, rest);
    play(journey, [answer({ a: 'x' }), on('form', { sent: { tell: [{ was: 'x' }, 'x'] } })], { replies });
  });

  it('has its step watch the answers that went into it', () => {
    const journey = oneScreen([text('a')], { submit: [{ run: 'tell', value: '{{answers.a}}' }] }, rest);
    const steps = [answer({ a: '1' }), submit, back, submit, back, answer({ a: '2' }), submit];
    play(journey, [...steps, on('done', { sent: { tell: ['1', '2'] } })], { replies });
  });
});
