// A journey that uses more of the format than the peers' common work does, at any size.

const CHOICES = [{ value: 'yes' }, { value: 'no' }];

const contact = {
  blocks: [
    { type: 'radio', name: 'known', label: 'Have we met?', options: CHOICES, onChange: [{ run: 'note' }] },
    { type: 'text', name: 'code', label: 'Your {{params.what}} code', when: "here.known == 'yes'" },
    { type: 'button', label: 'Check', when: 'here.code != null', actions: [{ call: 'check' }] },
    { type: 'paragraph', text: 'It is **{{results.check.state}}**.', when: 'results.check != null' },
  ],
  calls: { check: { url: '/api/check', query: { code: '{{here.code}}' }, onError: [{ run: 'recover' }] } },
};

/** A question that forks, a screen on one branch, and a call, a variable, a value and a named action of their own. */
function stage(n: number, next: string) {
  const asking = {
    title: `Stage ${n}`,
    blocks: [
      { type: 'number', name: `size${n}`, label: 'How many?', min: 1 },
      { type: 'part', use: 'contact', name: `contact${n}`, params: { what: 'customer' } },
      { type: 'paragraph', text: `So far {{values.total${Math.max(0, n - 1)}}}.`, when: 'vars.notes > 0' },
    ],
    submit: [{ run: `save${n}` }],
    next: [{ when: `answers.size${n} > 5`, go: `more${n}` }, { go: next }],
  };
  const more = {
    title: `More, for {{vars.price${n}}}`,
    blocks: [{ type: 'part', use: 'contact', name: `other${n}`, params: { what: 'own' } }],
    next,
  };
  const body = { size: `{{answers.size${n}}}` };
  return {
    screens: { [`ask${n}`]: asking, [`more${n}`]: more },
    calls: { [`quote${n}`]: { method: 'POST', url: `/api/quote/${n}`, body, onError: [{ run: 'recover' }] } },
    actions: { [`save${n}`]: [{ call: `quote${n}` }, { set: `vars.price${n}`, to: `{{results.quote${n}.price}}` }] },
    vars: { [`price${n}`]: { default: null } },
    values: { [`total${n}`]: `{{(answers.size${n} ?? 0) + ${n > 0 ? `values.total${n - 1}` : 0}}}` },
  };
}

export function branchingJourney(size: number) {
  const stages = Array.from({ length: size }, (_, n) => stage(n, n + 1 < size ? `ask${n + 1}` : 'review'));
  const all = (map: keyof (typeof stages)[number]) =>
    Object.fromEntries(stages.flatMap((each) => Object.entries<unknown>(each[map])));
  const review = { title: `In all {{values.total${size - 1}}}`, submit: [{ store: true }], next: 'done' };
  return {
    format: 1,
    id: 'bench',
    title: 'Benchmark',
    start: 'ask0',
    screens: { ...all('screens'), review, done: { title: 'Done' } },
    parts: { contact },
    calls: { ...all('calls'), reload: { url: '/api/cart' } },
    actions: {
      ...all('actions'),
      note: [{ set: 'vars.notes', to: '{{vars.notes + 1}}' }],
      recover: [{ first: [{ when: 'error.status == 403', notify: 'Sign in again.' }, { call: 'reload' }] }],
    },
    vars: { ...all('vars'), notes: { default: 0 } },
    values: all('values'),
  };
}
