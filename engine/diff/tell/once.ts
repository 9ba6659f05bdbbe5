import type { Origin } from '../../compiler/origins.ts';
import type { Item } from '../inventory/item.ts';
import { code, listed, sentence } from '../markdown.ts';
import type { Change, Remark } from './remark.ts';

type Group = [Remark, ...Remark[]];

/** Those that come of one edit: in a part, or in something that requests or lists of actions share. */
function keyOf({ about, kind, topic, aspect, says }: Remark, index: number): string {
  if (about.origin) return JSON.stringify([about.origin.written, about.kind, kind, aspect]);
  return topic === 'requests' || topic === 'actions' ? JSON.stringify([about.kind === 'request', says]) : String(index);
}

export function subjectOf({ name, screen, origin }: Item): string {
  return (
    name + (screen === undefined ? '' : ` on screen ${code(screen)}`) + (origin ? `, in part ${code(origin.part)}` : '')
  );
}

const useOf = ({ name, screen }: Origin): string =>
  `${name === '' ? '' : `as ${code(name)} `}on screen ${code(screen)}`;

/** What is said, in the part's own terms. */
function inPart({ says, about: { origin } }: Remark): string {
  if (!origin?.name) return says;
  const own = origin.name.replaceAll('.', '\\.');
  return says
    .replace(new RegExp(`\\banswers\\.${own}\\b`, 'g'), 'here')
    .replace(new RegExp(`(?<=\`|\\b(?:results|calls|steps)\\.)${own}\\.`, 'g'), '');
}

function textOf(group: Group): string {
  const [{ about }] = group;
  const subjects = new Set(group.map((remark) => subjectOf(remark.about)));
  if (!about.origin || subjects.size === 1)
    return `${listed(subjects)}: ${[...new Set(group.map((each) => each.says))].join('; ')}`;
  const names = new Set(group.map((remark) => remark.about.nameInPart));
  const uses = listed(group.flatMap((remark) => (remark.about.origin ? useOf(remark.about.origin) : [])));
  const subject = `${[...names].join(' / ')} in part ${code(about.origin.part)} (used ${uses})`;
  const variants = new Set(group.map(inPart));
  return `${subject}: ${[...variants].join('; and in the next use, ')}`;
}

export function tellOnce(remarks: Remark[]): Change[] {
  const groups = new Map<string, Group>();
  remarks.forEach((remark, index) => {
    const key = keyOf(remark, index);
    if (!groups.get(key)?.push(remark)) groups.set(key, [remark]);
  });
  return Array.from(groups.values(), (group) => {
    const [{ topic, kind }] = group;
    const items = new Map(group.map(({ about }) => [subjectOf(about), about]));
    const subjects = Array.from(items.values(), ({ kind, id, screen, origin }) => ({
      kind,
      id,
      screen,
      part: origin?.part,
    }));
    return { topic, kind, text: sentence(textOf(group)), subjects };
  });
}
