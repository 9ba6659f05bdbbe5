/** Markup that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

type Hole = Markup | string | number | false | undefined | readonly Hole[];

/** Everything in a hole becomes text, unless it is `Markup`. */
export function markup(parts: TemplateStringsArray, ...holes: Hole[]): Markup {
  return new Markup(parts.map((part, index) => part + written(holes[index])).join(''));
}

function written(hole: Hole): string {
  if (hole === undefined || hole === false) return '';
  if (hole instanceof Markup) return hole.text;
  if (typeof hole === 'object') return hole.map(written).join('');
  return String(hole).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
