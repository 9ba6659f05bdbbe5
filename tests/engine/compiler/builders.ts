/** A journey of one screen. */
export const form = (blocks, rest = {}, screen = {}) => ({ screens: { form: { blocks, ...screen } }, ...rest });

export const text = (name, more = {}) => ({ type: 'text', name, ...more });
export const number = (name, more = {}) => ({ type: 'number', name, ...more });
export const box = (name, more = {}) => ({ type: 'checkbox', name, optional: true, ...more });
export const radio = (name, values, more = {}) => ({
  type: 'radio',
  name,
  options: values.map((value) => ({ value })),
  ...more,
});
export const repeat = (name, blocks, more = {}) => ({ type: 'repeat', name, blocks, ...more });
export const group = (blocks, more = {}) => ({ type: 'group', blocks, ...more });
export const use = (part, name, more = {}) => ({ type: 'part', use: part, ...(name && { name }), ...more });
export const says = (words, more = {}) => ({ type: 'paragraph', text: words, ...more });
export const button = (...actions) => ({ type: 'button', label: 'Press', actions });
export const section = (id, blocks, more = {}) => ({ type: 'section', id, title: 'Section', blocks, ...more });
export const sections = (...blocks) => ({ type: 'sections', blocks });
export const lookup = (name, call, more = {}) => ({
  type: 'lookup',
  name,
  call,
  options: { from: `results.${call}` },
  ...more,
});
export const details = (id, blocks, more = {}) => ({ type: 'details', id, title: 'More', blocks, ...more });
export const dialog = (blocks = [], more = {}) => ({ title: 'Dialog', blocks, ...more });
export const post = (body, more = {}) => ({ method: 'POST', url: '/api', body, ...more });
export const object = (properties, more = {}) => ({ type: 'object', properties, ...more });

/** Marks a value that is not a text as the place of a finding. */
export const at = (value) => ({ '◆': [value, '◆'] });

/** Screens in a row, named by the keys. A list stands for a screen's blocks. */
export function inARow(screens, rest = {}) {
  const ids = Object.keys(screens);
  const linked = Object.values(screens).map((screen, index) => [
    ids[index],
    { ...(Array.isArray(screen) ? { blocks: screen } : screen), ...(ids[index + 1] && { next: ids[index + 1] }) },
  ]);
  return { screens: Object.fromEntries(linked), ...rest };
}
