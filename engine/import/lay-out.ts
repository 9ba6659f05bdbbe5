const WIDTH = 120;

const isWritten = ([key, value]: [string, unknown]): boolean =>
  value !== undefined && !(key === 'rules' && Array.isArray(value) && value.length === 0);

function partsOf(value: object): [prefix: string, value: unknown][] {
  if (Array.isArray(value)) return value.map((item) => ['', item]);
  return Object.entries(value)
    .filter(isWritten)
    .map(([key, member]) => [`${JSON.stringify(key)}: `, member]);
}

function onOneLine(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = partsOf(value)
    .map(([prefix, part]) => prefix + onOneLine(part))
    .join(', ');
  return Array.isArray(value) ? `[${inner}]` : inner === '' ? '{}' : `{ ${inner} }`;
}

/** JSON as a person would lay it out: whatever fits on a line is on one. `used` is the width of the key before it. */
export function layOut(value: unknown, indent = '', used = WIDTH): string {
  const line = onOneLine(value);
  if (typeof value !== 'object' || value === null || indent.length + used + line.length < WIDTH) return line;
  const inner = `${indent}  `;
  const lines = partsOf(value).map(([prefix, part]) => inner + prefix + layOut(part, inner, prefix.length));
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open ?? ''}\n${lines.join(',\n')}\n${indent}${close ?? ''}`;
}
