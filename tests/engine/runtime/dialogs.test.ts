import { describe, expect, it } from 'vitest';
import { answer, OK, on, oneScreen, play, post, reload, submit, text, that, visiting } from '../harness.ts';

const press = (label) => ({ press: label });
const inDialog = (dialog, more = {}) => ({ expect: { dialog, ...more } });
const opener = (id) => ({ type: 'button', label: `Open ${id}`, actions: [{ open: id }] });

const withMail = (dialog = {}, rest = {}) =>
  oneScreen(
    [opener('mail')],
    {},
    {
      vars: { closed: { default: 0 } },
      calls: { mail: post({ to: '{{answers.to}}' }), note: post({ to: '{{answers.to}}' }) },
      dialogs: {
        mail: {
          title: 'Mail',
          blocks: [text('to')],
          submit: [{ call: 'mail' }, { call: 'note' }],
          closeLabel: 'Not now',
          onClose: [{ set: 'vars.closed', to: '{{vars.closed + 1}}' }],
          ...dialog,
        },
      },
      ...rest,
    },
  );
const replies = { mail: OK, note: OK };

describe('a dialog', () => {
  it('checks its own fields, closes on success, and runs its submit every time', () => {
    play(
      withMail(),
      [
        press('Open mail'),
        submit,
        inDialog('mail', { errors: { to: true } }),
        answer({ to: 'a' }),
        submit,
        inDialog(null, { screen: 'form', that: ['vars.closed == 0'] }),
        press('Open mail'),
        submit,
        inDialog(null, { sent: { mail: [{ to: 'a' }, { to: 'a' }] } }),
      ],
      { replies },
    );
  });

  it('does not hold up its screen, and opens again without its old errors', () => {
    play(withMail(), [
      press('Open mail'),
      submit,
      press('Not now'),
      that('vars.closed == 1'),
      press('Open mail'),
      inDialog('mail', { errors: {} }),
      press('Not now'),
      submit,
      on('done'),
    ]);
  });

  it('stays open when its call fails', () => {
    play(withMail(), [press('Open mail'), answer({ to: 'a' }), submit, inDialog('mail', { shows: ['went wrong'] })], {
      replies: { mail: [{ status: 400 }] },
    });
  });

  it('sends nothing more once it has been dismissed', () => {
    play(
      withMail(),
      [
        press('Open mail'),
        answer({ to: 'a' }),
        submit,
        press('Not now'),
        { wait: 500 },
        inDialog(null, { sent: { mail: [{ to: 'a' }], note: [] }, errors: {} }),
      ],
      { replies: { mail: [{ body: {}, delayMs: 500 }], note: OK } },
    );
  });

  it('stacks, and is gone after a reload', () => {
    const dialogs = { a: { title: 'A', blocks: [opener('b')] }, b: { title: 'B', blocks: [], closeLabel: 'Done' } };
    play(oneScreen([opener('a')], {}, { dialogs }), [
      press('Open a'),
      press('Open b'),
      inDialog('b'),
      press('Done'),
      inDialog('a'),
      reload,
      inDialog(null),
    ]);
  });

  it('can close itself and go on to a screen', () => {
    const blocks = [{ type: 'button', label: 'Help', actions: [{ close: 'ask' }, { go: 'help' }] }];
    const screens = { form: { blocks: [opener('ask')] }, help: { openWhen: 'true' } };
    play({ screens, dialogs: { ask: { title: 'Ask', blocks } } }, [
      press('Open ask'),
      press('Help'),
      inDialog(null, { screen: 'help' }),
    ]);
  });

  it('forgets a sensitive answer when it closes', () => {
    const { visitor, tab, type, field } = visiting(withMail({ blocks: [text('to', { sensitive: true })] }));
    visitor.press('Open mail');
    type('to', 'secret');
    tab.send({ type: 'close' });
    visitor.press('Open mail');
    expect(field('to').text).toBe('');
  });

  it('works on a final screen', () => {
    const { dialogs, calls, vars } = withMail();
    const screens = { form: { next: 'done' }, done: { final: true, blocks: [opener('mail')] } };
    play(
      { screens, dialogs, calls, vars },
      [submit, press('Open mail'), answer({ to: 'a' }), submit, inDialog(null, { sent: { mail: [{ to: 'a' }] } })],
      { replies },
    );
  });
});
