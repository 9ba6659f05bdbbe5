import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compile } from '../../../engine/compiler/index.ts';
import { filesFrom } from '../../../engine/compiler/source/index.ts';
import { runScenario } from '../../../engine/scenario/index.ts';
import { answer, back, compiled, on, oneScreen, play, submit, text, that } from '../harness.ts';

const fixture = (path) => readFileSync(new URL(`../../fixtures/callback/${path}`, import.meta.url), 'utf8');
const callback = () => compile(filesFrom({ 'journey.json': fixture('journey.json') }));
const toContact = [answer({ business: 'Acme', staff: '8' }), submit];
const toDone = [...toContact, answer({ 'contact.by': 'email', 'contact.email': 'a@b.example' }), submit];

describe('a scenario', () => {
  it('passes for the call-back journey', () => {
    const scenario = JSON.parse(fixture('scenarios/small-business.json'));
    expect(runScenario(callback(), scenario)).toEqual([{ title: scenario.title }]);
  });

  it.each([
    [[submit, on('contact')], ['expect', 'screen'], /Step 2: .*is on "about"\. It says: "Enter business name"/],
    [[submit, { expect: { errors: { business: true } } }], ['expect', 'errors'], /no error on "staff"/],
    [[{ expect: { errors: { staff: true } } }], ['expect', 'errors', 'staff'], /show one are: none/],
    [
      [submit, { expect: { errors: { business: 'Other' } } }],
      ['expect', 'errors', 'business'],
      /but it is "Enter business name"/,
    ],
    [[answer({ staff: '8' }), that('answers.staff == 9')], ['expect', 'that', 0], /left side is 8/],
    [[that('answers.staf == null')], ['expect', 'that', 0], /Did you mean "staff"/],
    [[{ expect: { shows: ['Nope'] } }], ['expect', 'shows', 0], /it shows: "About your business"/],
    [[{ expect: { hides: ['Business name'] } }], ['expect', 'hides', 0], /to hide/],
    [[{ expect: { sent: { sendLead: [null] } } }], ['expect', 'sent', 'sendLead'], /but it sent \[\]/],
    [[{ expect: { sent: { sendLed: [] } } }], ['expect', 'sent', 'sendLed'], /Did you mean "sendLead"/],
    [[{ expect: { left: 'https://a.example' } }], ['expect', 'left'], /still on "about"/],
    [[...toContact, answer({ 'contact.email': 'x' })], ['answer', 'contact.email'], /does not show a field/],
    [[...toContact, answer({ 'contact.by': 'fax' })], ['answer', 'contact.by'], /options are: "email", "phone"/],
    [[submit, answer({ 'contact.by': 'email' })], ['answer', 'contact.by'], /"about" held: "Enter business name"/],
    [[{ press: 'Contine' }], ['press'], /Did you mean "Continue"/],
    [[{ open: '/' }, back], ['back'], /no page to go back to/],
    [toDone, ['submit'], /"sendLead", which has no reply/],
  ])('fails at the step and key at fault: %j', (steps, path, message) => {
    const [{ failure }] = runScenario(callback(), { title: 't', steps });
    expect(failure).toEqual({ path: ['steps', steps.length - 1, ...path], message: expect.stringMatching(message) });
  });

  it('runs once for each example, with the holes filled', () => {
    const steps = [
      answer({ business: 'A', staff: '{{example.staff}}' }),
      that('answers.staff == {{example.staff}}'),
      submit,
      on('{{example.screen}}'),
    ];
    const examples = [{ staff: 51, screen: 'sites' }, { staff: 50, screen: 'sites' }, { staff: 1 }];
    expect(runScenario(callback(), { title: '{{example.staff}} staff', steps, examples })).toEqual([
      { title: '51 staff (example 1)' },
      { title: '50 staff (example 2)', failure: expect.objectContaining({ path: ['steps', 3, 'expect', 'screen'] }) },
      expect.objectContaining({
        failure: expect.objectContaining({ message: expect.stringContaining('has no "screen"') }),
      }),
    ]);
  });

  it('sets config, locale, referrer and the date, which only `wait` moves', () => {
    play(
      oneScreen([text('a')], {}, { config: { flags: { a: false, b: true } } }),
      [
        that(
          'config.flags.a && config.flags.b',
          "visit.locale == 'de'",
          "visit.referrer == 'https://a.example/'",
          "visit.today == '2030-06-30'",
        ),
        { wait: 60_000 },
        that("visit.today == '2030-07-01'"),
      ],
      {
        config: { flags: { a: true } },
        locale: 'de',
        referrer: 'https://a.example/',
        now: '2030-06-30T23:59:00-08:00',
      },
    );
  });

  it.each([
    ['now', '2030-02-30'],
    ['locale', 'not a locale'],
  ])('refuses a bad %s', (key, value) => {
    expect(runScenario(callback(), { title: 't', steps: [], [key]: value })[0].failure.path).toEqual([key]);
  });

  it('stops a journey that calls in a loop', () => {
    const screens = {
      a: { onEnter: [{ call: 'c' }, { go: 'b' }] },
      b: { openWhen: 'visit.id != null', onEnter: [{ call: 'c' }, { go: 'a' }] },
    };
    const [{ failure }] = runScenario(compiled({ screens, calls: { c: { url: '/c' } } }), {
      title: 't',
      replies: { c: [{}] },
      steps: [{ open: '/' }],
    });
    expect(failure.message).toMatch(/in a loop/);
  });
});
