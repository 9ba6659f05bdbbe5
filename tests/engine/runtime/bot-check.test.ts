import { describe, expect, it } from 'vitest';
import { answer, back, OK, on, oneScreen, play, post, submit, text, visiting } from '../harness.ts';

const journey = oneScreen(
  [text('name', { default: 'Ada' }), { type: 'botCheck', name: 'bot', call: 'challenge' }],
  { submit: [{ call: 'send' }] },
  { calls: { challenge: { url: '/challenge' }, send: post({ name: '{{answers.name}}', proof: '{{answers.bot}}' }) } },
);
const tick = answer({ bot: true });
const refused = on('form', { errors: { bot: true } });
const sent = on('done', { sent: { send: [{ name: 'Ada', proof: 'proof' }] } });

describe('a bot check', () => {
  it('has to be solved, and a submit waits while it is', () => {
    play(journey, [submit, refused, tick, submit, { wait: 400 }, sent], {
      replies: { challenge: [{ body: {}, delayMs: 400 }], send: OK },
    });
  });

  it('has to be solved again once it has expired', () => {
    play(journey, [tick, { wait: 600_000 }, submit, refused, tick, submit, sent], { replies: { send: OK } });
  });

  it('does not expire once sent, and is asked again only when its step must run again', () => {
    play(
      journey,
      [tick, submit, { wait: 600_000 }, sent, back, submit, sent, back, answer({ name: 'Bo' }), submit, refused],
      {
        replies: { send: OK },
      },
    );
  });

  it('says so itself when it fails', () => {
    const { type, field, clock, tab } = visiting(journey, { challenge: [{ status: 400 }] });
    type('bot', true);
    clock.advance(0);
    expect([field('bot').status, tab.visit.view.notice()]).toEqual(['failed', null]);
  });
});
