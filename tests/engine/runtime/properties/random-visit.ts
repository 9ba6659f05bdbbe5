import { createEngine } from '../../../../engine/runtime/engine.ts';
import { blocksOf, controlsOf, fieldsOf } from '../../../../engine/scenario/page.ts';
import { compiled } from '../../harness.ts';
import { OPTIONS, randomJourney } from './random-journey.ts';

export const arrival = (url, visitId) => ({
  type: 'open',
  url,
  visitId,
  referrer: '',
  locale: 'en-US',
  today: '2027-01-15',
});

/** Everything that can be seen of a state: the page, and each thing that an expression can read. */
export function observe(engine, state, { source, fields }) {
  const view = engine.view(() => state);
  const read = (from, ...path) => engine.evaluate(state, { op: 'read', from, path });
  const steps = Object.keys(source.screens).flatMap((id) => [id, `${id}a`, `${id}b`]);
  return {
    screen: view.screen(),
    blocks: blocksOf(view, 'shown'),
    problems: view.problems(),
    answers: fields.map(({ name }) => read('answers', ...name.split('.'))),
    whole: read('answers'),
    values: Object.keys(source.values).map((id) => read('values', id)),
    results: Object.keys(source.calls).map((id) => [read('results', id), read('calls', id)]),
    vars: read('vars', 'told'),
    steps: steps.map((id) => read('steps', id)),
  };
}

function edit(field, { pick, chance }, turn) {
  const { key, type } = field;
  if (type === 'repeat')
    return chance(50) ? { type: 'addRow', key } : { type: 'removeRow', key, row: pick(field.rows)?.id ?? '' };
  if (type === 'checkbox') return { type: 'input', key, value: chance(70) };
  if (type === 'radio') return { type: 'input', key, value: pick(OPTIONS) };
  if (type === 'number') return { type: 'input', key, value: pick(['3', '7', '7', '0', '9', 'x', '']) };
  if (type === 'lookup' && field.options.length > 0 && chance(50)) return { type: 'choose', key, value: 'found' };
  return { type: 'input', key, value: chance(10) ? '' : `${field.sensitive ? 'secret' : 'text'}-${turn}` };
}

const OUTCOMES = [
  ...Array(8).fill({ status: 200, body: ['found'] }),
  { status: 500 },
  { status: 400 },
  { failure: 'network' },
];

/** Drives a random journey with random events, replies in any order included, and yields each transition. */
export function* randomVisit(random, turns, made = randomJourney(random)) {
  const { pick, chance } = random;
  const { journey } = compiled(made.source);
  const engine = createEngine(journey);
  const awaited = new Map();
  let { state } = engine.transition(engine.restore(null), arrival('/', 'first'));

  function nextEvent(turn) {
    const view = engine.view(() => state);
    const fields = fieldsOf(view);
    if (awaited.size > 0 && chance(60)) {
      const [id, type] = pick([...awaited]);
      awaited.delete(id);
      return type === 'timer' ? { type, timer: id } : { type: 'reply', request: id, outcome: pick(OUTCOMES) };
    }
    const faulty = fields.filter(({ error }) => error !== null);
    if (fields.length > 0 && chance(faulty.length > 0 ? 80 : 40))
      return edit(pick(faulty.length > 0 ? faulty : fields), random, turn);
    if (fields.length > 0 && chance(10)) return { type: 'commit', key: pick(fields).key };
    if (chance(12)) return arrival(pick(journey.program.screens).path, `visit-${turn}`);
    if (chance(15) && controlsOf(view).length > 0) return pick(controlsOf(view)).event;
    return {
      type: 'submit',
      step: blocksOf(view, 'shown').find((block) => block.type === 'section' && !block.isComplete)?.step,
    };
  }

  for (let turn = 0; turn < turns; turn += 1) {
    const before = state;
    const event = nextEvent(turn);
    const { state: after, effects } = engine.transition(before, event);
    state = after;
    for (const effect of effects) {
      if (effect.type === 'request' || effect.type === 'timer') awaited.set(effect.id, effect.type);
      if (effect.type === 'cancel') awaited.delete(effect.id);
    }
    yield { made, journey, engine, before, event, after, effects, isIdle: awaited.size === 0 };
  }
}
