import type { Item } from '../inventory/item.ts';
import { whereIs } from '../inventory/surfaces.ts';
import { code, listed, sentence } from '../markdown.ts';
import type { Change, Remark } from './remark.ts';

type Group = [Remark, ...Remark[]];

function grouped(remarks: Remark[], keyOf: (remark: Remark, index: number) => string): Group[] {
  const groups = new Map<string, Group>();
  remarks.forEach((remark, index) => {
    const key = keyOf(remark, index);
    if (!groups.get(key)?.push(remark)) groups.set(key, [remark]);
  });
  return [...groups.values()];
}

const isOfOnePart = (group: Group): boolean =>
  group.every(({ about }) => about.origin && about.origin.written === group[0].about.origin?.written);

/** Those that come of one edit: to a part, to an API that requests share, or to a named list of actions. */
function groupsOf(remarks: Remark[]): Group[] {
  const mayBeShared = ({ topic }: Remark): boolean => topic === 'requests' || topic === 'actions';
  const alike = grouped(remarks, (remark, index) =>
    mayBeShared(remark) ? JSON.stringify([remark.about.kind === 'request', remark.says]) : String(index),
  );
  const shared = new Map(
    alike.flatMap((group, at) => (isOfOnePart(group) ? [] : group.map((each) => [each, at] as const))),
  );
  return grouped(remarks, (remark) => {
    const { about, kind, aspect } = remark;
    return JSON.stringify(shared.get(remark) ?? [about.origin?.written, about.kind, kind, aspect]);
  });
}

function subjectOf({ name, surface, origin }: Item): string {
  return name + (surface ? ` ${whereIs(surface)}` : '') + (origin ? `, in part ${code(origin.part)}` : '');
}

const useOf = ({ origin, usedIn }: Item): string =>
  [origin?.name && `as ${code(origin.name)}`, usedIn && whereIs(usedIn)].filter(Boolean).join(' ');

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
  const items = group.map((remark) => remark.about);
  const subjects = new Set(items.map(subjectOf));
  if (about.origin && subjects.size > 1 && isOfOnePart(group)) {
    const names = new Set(
      items.map(({ nameInPart = '' }, at) =>
        at > 0 && nameInPart !== about.nameInPart ? nameInPart.replace(/^question /, '') : nameInPart,
      ),
    );
    const uses = listed(items.map(useOf));
    const says = [...new Set(group.map(inPart))].join('; in another use, ');
    return `${[...names].join(' or ')} in part ${code(about.origin.part)} (used ${uses}): ${says}`;
  }
  const areRequests = about.kind === 'request' && subjects.size > 1;
  const subject = areRequests ? `requests ${listed(items.map(({ id = '' }) => code(id)))}` : listed(subjects);
  return `${subject}: ${[...new Set(group.map(({ says }) => says))].join('; ')}`;
}

export function tellOnce(remarks: Remark[]): Change[] {
  return groupsOf(remarks).map((group) => {
    const [{ topic, kind }] = group;
    const items = new Map(group.map(({ about }) => [subjectOf(about), about]));
    const subjects = Array.from(items.values(), ({ kind, id, surface, origin }) => ({
      kind,
      id,
      screen: surface?.id,
      part: origin?.part,
    }));
    return { topic, kind, text: sentence(textOf(group)), subjects };
  });
}
