/**
 * Makes valid journeys from a stream of numbers. Each condition is also kept as a JavaScript function of a `read`
 * function, so that a test can work out what is live without the engine.
 */
export function dice(numbers) {
  const below = (n) => numbers.next().value % n;
  return { below, chance: (percent) => below(100) < percent, pick: (items) => items[below(items.length)] };
}

export const OPTIONS = ['a', 'b', 'c'];

function conditionOn(field, { pick }) {
  const { name, type } = field;
  const option = pick(OPTIONS);
  if (type === 'checkbox') {
    return pick([
      { source: `answers.${name}`, test: (read) => read(name) === true },
      { source: `!answers.${name}`, test: (read) => read(name) !== true },
    ]);
  }
  if (type === 'radio') return { source: `answers.${name} != '${option}'`, test: (read) => read(name) !== option };
  if (type === 'number')
    return { source: `answers.${name} > 5`, test: (read) => read(name) !== null && read(name) > 5 };
  return { source: `answers.${name} != null`, test: (read) => read(name) !== null };
}

export function randomJourney(random) {
  const { below, chance, pick } = random;
  const fields = [];
  const calls = {
    find: { url: '/find', query: { q: '{{query}}' } },
    tell: { method: 'POST', url: '/tell', body: {}, into: 'vars.told' },
  };
  const values = {};
  const routes = {};
  const screens = {};

  const readable = () => fields.filter(({ type, sensitive }) => !sensitive && type !== 'repeat');

  function condition(percent) {
    if (readable().length === 0 || !chance(percent)) return undefined;
    const made = conditionOn(pick(readable()), random);
    if (chance(70)) return made;
    const id = `v${Object.keys(values).length}`;
    values[id] = `{{${made.source}}}`;
    return { ...made, source: `values.${id}` };
  }

  function field(screen, outer) {
    const type = pick(['text', 'text', 'number', 'checkbox', 'checkbox', 'radio', 'radio', 'repeat', 'lookup']);
    const name = `${chance(25) ? 'group.' : ''}q${fields.length}`;
    const when = condition(50);
    const offer = type === 'radio' ? condition(50) : undefined;
    const sensitive = type === 'text' && chance(25);
    const block = { type, name, label: name, when: when?.source, optional: chance(50) };
    if (!block.optional && type !== 'repeat' && chance(30))
      Object.assign(block, { optional: undefined, requiredWhen: condition(100)?.source });
    if (sensitive) block.sensitive = true;
    else if (chance(15)) block.onChange = [{ call: 'tell' }];
    if (type === 'number')
      Object.assign(block, { max: 8 }, chance(30) && { default: 6 }, chance(30) && { type: 'money' });
    if (type === 'radio')
      block.options = OPTIONS.map((value) => ({
        value,
        label: value,
        when: value === 'c' ? offer?.source : undefined,
      }));
    if (type === 'repeat') block.blocks = [{ type: 'text', name: 'cell', label: 'Cell', optional: true }];
    if (type === 'lookup')
      Object.assign(block, { call: 'find', options: { from: 'results.find' }, freeText: true, debounceMs: 10 });
    fields.push({
      name,
      type,
      screen,
      sensitive,
      offer,
      default: block.default,
      conditions: [...outer, when].filter(Boolean),
    });
    return block;
  }

  function blocks(screen, outer) {
    return Array.from({ length: 1 + below(3) }, () => {
      const when = condition(20);
      return when
        ? { type: 'group', when: when.source, blocks: [field(screen, [...outer, when])] }
        : field(screen, outer);
    });
  }

  function submit(from) {
    if (chance(30)) return [];
    const id = `send${Object.keys(calls).length}`;
    const named = [
      ...fields.slice(from).filter(({ sensitive }) => sensitive),
      ...(readable().length > 0 ? [pick(readable())] : []),
    ];
    const body = { named: Object.fromEntries(named.map(({ name }) => [name, `{{answers.${name}}}`])) };
    calls[id] = {
      method: 'POST',
      url: `/${id}`,
      read: chance(30),
      body: chance(60) ? { ...body, all: '{{answers}}' } : body,
    };
    return [...(chance(20) ? [{ wait: 10 }] : []), { call: id }];
  }

  function section(screen, id) {
    const from = fields.length;
    const when = condition(25);
    return {
      type: 'section',
      id,
      title: id,
      when: when?.source,
      blocks: blocks(screen, when ? [when] : []),
      submit: submit(from),
    };
  }

  const count = 2 + below(4);
  for (let n = 0; n < count; n += 1) {
    const id = `s${n}`;
    const from = fields.length;
    const hasSections = chance(25);
    const content = hasSections
      ? [{ type: 'sections', free: chance(50), blocks: [section(id, `${id}a`), section(id, `${id}b`)] }]
      : blocks(id, []);
    const skip = n + 2 <= count ? condition(50) : undefined;
    routes[id] = (read) => `s${skip?.test(read) ? n + 2 : n + 1}`;
    const next = skip ? [{ when: skip.source, go: `s${n + 2}` }, { go: `s${n + 1}` }] : `s${n + 1}`;
    const shown = Object.keys(calls)
      .filter((call) => call.startsWith('send'))
      .map((call) => ({ type: 'paragraph', text: `{{results.${call} != null}}` }));
    screens[id] = { blocks: [...content, ...shown], submit: submit(hasSections ? fields.length : from), next };
  }
  screens[`s${count}`] = { final: chance(50), blocks: [{ type: 'summary' }] };
  const source = JSON.parse(JSON.stringify({ screens, calls, values, vars: { told: { default: null } } }));
  return { source, fields, routes };
}
