import { describe, expect, it } from 'vitest';
import { flowOf, layOut, toMermaid, toSvg } from '../../../engine/graph/index.ts';
import { CLAIM, version, whole } from '../diff/harness.ts';

const flowFor = (journey) => flowOf(version(journey).journey.program, journey);
const flow = flowFor(CLAIM);
const from = (node) => flow.edges.flatMap(({ id, from, ...edge }) => (from === node ? [[id, edge]] : []));

const HOSTILE = '"<script>|#1; `a` & ]] %%{init}%% \u0007';
const awkward = flowFor(
  whole({
    title: HOSTILE,
    screens: {
      end: { title: HOSTILE, next: [{ description: HOSTILE, when: "visit.path == '\"<|'", go: 'a-b' }, { go: 'a_b' }] },
      'a-b': { title: 'W'.repeat(100) },
      a_b: { title: 'word '.repeat(60) },
    },
  }),
);

const opens = (label, id) => ({ type: 'button', label, actions: [{ open: id }] });
const surrounded = flowFor(
  whole({
    shell: {
      header: [
        { type: 'stepper', label: 'Steps', steps: [{ label: 'One', screens: ['one'], actions: [{ go: 'one' }] }] },
      ],
      idle: [{ afterMs: 9000, actions: [{ open: 'idle' }] }],
    },
    dialogs: {
      idle: { title: 'Still there?', blocks: [opens('Quit', 'sure')] },
      sure: { title: 'Sure?', blocks: [], onClose: [{ restart: true }] },
      terms: { title: 'Terms', blocks: [] },
    },
    screens: {
      one: {
        blocks: [
          opens('Terms', 'terms'),
          { type: 'details', title: 'Help', onOpen: [{ leave: '/help' }], blocks: [opens('Quit', 'sure')] },
          {
            type: 'cards',
            name: 'plan',
            label: 'Plan',
            options: [{ value: 'a', label: 'A', button: { label: 'Compare', actions: [{ go: 'two' }] } }],
          },
        ],
        next: 'two',
      },
      two: { openWhen: 'true' },
    },
  }),
);

const STOPS = Array.from({ length: 20 }, (_, at) => `s${at}`);
const leaving = (label, url) => ({ type: 'link', label, url });
const crowded = flowFor(
  whole({
    shell: { footer: [{ type: 'link', label: 'Help', go: 'help' }] },
    screens: {
      ...Object.fromEntries(
        STOPS.map((id, at) => [
          id,
          {
            blocks: [{ type: 'link', label: 'Home', go: 's0' }, leaving('Why', '/faq?q=1'), leaving('How', '/faq?q=2')],
            next: [
              { description: 'Closed', when: "visit.path == '/x'", stay: 'Not now' },
              { go: STOPS[at + 1] ?? 'end' },
            ],
          },
        ]),
      ),
      end: { final: true },
      help: { openWhen: 'true' },
    },
  }),
);

describe('the flow', () => {
  it('labels each row with its description and condition, and the last as the default', () => {
    expect(from('start')).toEqual([
      [
        'start:0',
        {
          kind: 'route',
          to: 'screen:resume',
          caption: 'From a reminder email',
          condition: 'visit.query.claim != null',
        },
      ],
      ['start:1', { kind: 'route', to: 'screen:policy', isDefault: true }],
    ]);
  });

  it('numbers conditions where their order counts, and leaves a lone way unlabelled', () => {
    expect(from('screen:incident').map(([, { turn }]) => turn)).toEqual([1, 2, 3, undefined]);
    expect(from('screen:leak')).toEqual([['next:leak:0', { kind: 'route', to: 'screen:items' }]]);
  });

  it('marks side trips, results, final screens, and rows that stay or leave', () => {
    const marked = flow.nodes.filter(({ kind, openWhen }) => kind !== 'screen' || openWhen);
    expect(marked.map(({ kind, screen, title, openWhen }) => [kind, openWhen ?? screen?.id ?? title])).toEqual([
      ['start', 'Start'],
      ['result', 'lapsed'],
      ['final', 'end'],
      ['screen', 'vars.helped && !steps.policy.complete'],
      ['stay', 'Report the theft before you claim.'],
      ['leave', 'https://emergency.example.com/housing?policy={{answers.policy}}'],
    ]);
  });

  it('finds links and actions however deep they lie, with the conditions around them', () => {
    const button = { type: 'button', label: 'Again', actions: [{ run: 'reset' }] };
    const { edges } = flowFor(
      whole({
        vars: { a: { default: false }, b: { default: false } },
        actions: { reset: [{ when: 'vars.b', restart: true }] },
        calls: { load: { url: '/x', onError: [{ leave: '/sorry' }] } },
        screens: {
          one: { next: 'two' },
          two: {
            onEnter: [{ call: 'load' }],
            blocks: [
              { type: 'group', when: 'vars.a', blocks: [button] },
              { type: 'link', label: 'Back', go: 'one' },
              { type: 'link', label: 'Call', url: 'tel:5550100' },
            ],
          },
        },
      }),
    );
    expect(
      edges.filter(({ kind }) => kind === 'jump').map(({ to, caption, condition }) => [to, caption, condition]),
    ).toEqual([
      ['leave:/sorry', 'If load fails', undefined],
      ['restart', '“Again”', 'vars.a && vars.b'],
      ['screen:one', '“Back”', undefined],
    ]);
  });

  it('finds the jumps of options, the shell and dialogs, and leaves out a dialog that leads nowhere', () => {
    const jumps = surrounded.edges.filter(({ kind }) => kind === 'jump');
    expect(jumps.map(({ from, to, caption }) => [from, to, caption])).toEqual([
      ['screen:one', 'leave:/help', 'When “Help” opens'],
      ['screen:one', 'dialog:sure', '“Quit”'],
      ['screen:one', 'screen:two', '“Compare”'],
      ['dialog:idle', 'dialog:sure', '“Quit”'],
      ['dialog:sure', 'restart', 'When dismissed'],
      ['shell', 'screen:one', 'Step “One”'],
      ['shell', 'dialog:idle', 'When left idle'],
    ]);
    expect(surrounded.nodes.flatMap(({ dialog }) => dialog ?? [])).toEqual(['idle', 'sure']);
    expect(toSvg(layOut(surrounded))).toContain(
      'Every screen also leads to one (Step “One”); also opens the dialog idle',
    );
  });

  it('has one jump for three or more to one place, under the condition that they share', () => {
    const link = (label, when) => ({ type: 'link', label, go: 'one', when });
    const blocks = [link('A', 'vars.a && vars.b'), link('B', 'vars.a'), link('C', '!vars.b && vars.a')];
    const vars = { a: { default: false }, b: { default: false } };
    const { edges } = flowFor(whole({ vars, screens: { one: { next: 'two' }, two: { blocks } } }));
    expect(edges.filter(({ kind }) => kind === 'jump')).toMatchObject([
      { caption: '“A”, and 2 other ways', condition: 'vars.a' },
    ]);
  });
});

describe('a crowded flow', () => {
  const { nodes, edges } = layOut(crowded);
  const linesOf = (id) => nodes.find(({ node }) => node.id === id).box.lines.map(({ text }) => text);

  it('has arrows only for the routes between screens, in both formats', () => {
    expect(edges.map(({ edge }) => edge.to).sort()).toEqual([...STOPS, 'end'].map((id) => `screen:${id}`).sort());
    expect(toMermaid(crowded).match(/-->|-\.->/g)).toEqual(edges.map(() => '-->'));
  });

  it('lists the other ways in the box that they leave from', () => {
    expect(linesOf('screen:s3').slice(2)).toEqual([
      'Stays: “Not now”',
      'Closed',
      'To s0',
      '“Home”',
      'Leaves for /faq?…',
      '“Why”; “How”',
    ]);
    expect(linesOf('shell')).toEqual(['SHELL', 'On every screen', 'To help', '“Help”']);
  });

  it('still describes every way in full', () => {
    expect(toSvg(layOut(crowded))).toContain('also leaves for /faq?q=2 (“How”)');
  });
});

describe.each([
  ['a branching journey', flow],
  ['long labels', awkward],
  ['a shell and dialogs', surrounded],
  ['a crowded journey', crowded],
])('the layout of %s', (_, drawn) => {
  const { nodes, edges, width, height } = layOut(drawn);
  const boxes = [...nodes.map(({ box }) => box), ...edges.flatMap(({ label }) => label ?? [])];
  const meet = (a, b) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.01 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.01;

  it('keeps every box narrow, inside the picture and clear of the others', () => {
    const widest = drawn === crowded ? 290 : 250;
    expect(
      boxes.filter((box) => box.width > widest || boxes.some((other) => other !== box && meet(box, other))),
    ).toEqual([]);
    expect(boxes.filter((b) => b.x < b.width / 2 || b.x + b.width / 2 > width || b.y + b.height / 2 > height)).toEqual(
      [],
    );
  });

  it('runs no edge through any box but its own label', () => {
    const stretch = (a, b) => ({
      x: (a.x + b.x) / 2,
      y: (a.y + b.y) / 2,
      width: Math.abs(a.x - b.x),
      height: Math.abs(a.y - b.y),
    });
    const blocked = edges.filter(({ points, label }) =>
      points.slice(1).some((point, at) => boxes.some((box) => box !== label && meet(box, stretch(points[at], point)))),
    );
    expect(blocked.map(({ edge }) => edge.id)).toEqual([]);
  });
});

describe('SVG', () => {
  it('names and describes itself, and refers to nothing else', () => {
    const svg = toSvg(layOut(flow));
    expect(svg).toContain('<title>Flow of Make a home insurance claim</title>');
    expect(svg).toMatch(
      /<desc>The start leads to resume when visit\.query\.claim != null .*; otherwise leads to policy\..*is final\./,
    );
    expect(svg).not.toMatch(/href|url\(|<style|style=/);
  });

  it('keeps text as text', () => {
    const svg = toSvg(layOut(awkward));
    const tags = new Set(Array.from(svg.matchAll(/<\/?(\w*)/g), ([, name]) => name));
    expect([...tags].sort()).toEqual(['desc', 'g', 'path', 'polygon', 'rect', 'svg', 'text', 'title']);
    expect(svg).not.toMatch(/&(?!#\d+;)|[^\n\P{Cc}]/u);
  });
});

describe('Mermaid', () => {
  it('draws routes solid and jumps dotted', () => expect(toMermaid(flow)).toMatchSnapshot());

  it('escapes what Mermaid would read as syntax, and keeps ids apart from keywords and each other', () => {
    const mermaid = toMermaid(awkward);
    expect(mermaid).toContain(
      's_end("#quot;#lt;script#gt;#124;#35;1; #96;a#96; #amp; #93;#93; #37;#37;{init}#37;#37; \uFFFD<br>end · /")',
    );
    expect(mermaid).toContain('s_end -->|"otherwise"| s_a_b_2');
    expect(toMermaid(flowFor(whole({ screens: { a: { title: 'Wind direction LR' } } })))).toContain('direction#32;LR');
  });
});
