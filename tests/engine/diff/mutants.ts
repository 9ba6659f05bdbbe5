const OTHERS = {
  type: ['text', 'textarea', 'number', 'select', 'checkboxes', 'card', 'paragraph', 'heading'],
  tone: ['info'],
  layout: ['grid'],
  size: ['large'],
  align: ['start'],
  method: ['PUT'],
  go: ['lapsed', 'details'],
  next: ['end', 'check'],
};

const EXTRAS = {
  when: 'vars.helped',
  optional: true,
  sensitive: true,
  hint: 'Hint',
  default: 'x',
  mirrors: '{{config.api}}',
  look: 'primary',
  free: true,
  final: true,
  read: true,
  autoSelect: true,
  encoding: 'form',
  height: 9,
  rowLabel: 'Row',
  path: '/elsewhere',
  locale: 'de',
  currency: 'EUR',
};

function alternativesTo(value, key) {
  if (typeof value === 'number') return [value + 1, value - 1, String(value)];
  if (typeof value === 'boolean') return [!value];
  if (typeof value !== 'string') return [];
  const rewritten = [
    value.replace('==', '!='),
    value.replace('>', '>='),
    value.replace('&&', '||'),
    value.replace(/[()]/g, ''),
  ];
  return (
    OTHERS[key] ??
    [`${value}x`, `${value} `, `*${value}*`, value.toUpperCase(), `!(${value})`, ...rewritten].filter(
      (each) => each !== value,
    )
  );
}

/** Every version of a JSON value that is one small edit away, each made only when it is asked for. */
export function* mutantsOf(value, path = '', rebuild = (whole) => whole) {
  const mutant = (what, changed) => ({ edit: `${path}: ${what}`, make: () => rebuild(changed) });
  for (const other of alternativesTo(value, path.split('/').at(-1))) yield mutant(JSON.stringify(other), other);
  if (Array.isArray(value)) {
    for (const [at, item] of value.entries()) {
      yield mutant(`without ${at}`, value.toSpliced(at, 1));
      yield mutant(`twice ${at}`, value.toSpliced(at, 0, item));
      if (at > 0) yield mutant(`swap ${at}`, value.toSpliced(at - 1, 2, item, value[at - 1]));
      if (item.type) yield mutant(`wrap ${at}`, value.with(at, { type: 'group', blocks: [item] }));
      if (item.type === 'group') yield mutant(`unwrap ${at}`, value.toSpliced(at, 1, ...item.blocks));
      yield* mutantsOf(item, `${path}/${at}`, (changed) => rebuild(value.with(at, changed)));
    }
  } else if (value && typeof value === 'object') {
    for (const [key, extra] of Object.entries(EXTRAS))
      if (!(key in value)) yield mutant(`with ${key}`, { ...value, [key]: extra });
    for (const [key, item] of Object.entries(value)) {
      yield mutant(`without ${key}`, { ...value, [key]: undefined });
      yield* mutantsOf(item, `${path}/${key}`, (changed) => rebuild({ ...value, [key]: changed }));
    }
  }
}
