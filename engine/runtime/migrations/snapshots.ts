import type { Json } from '../../expression/json.ts';
import type { Snapshot } from '../state/state.ts';
import { fieldsCalled, type Passage } from './heirs.ts';
import { inverted, isWithin, nameAfter, withoutRows } from './names.ts';
import { valueAfter } from './values.ts';

/** What a step, given by its new id, would have watched had the answers always had their new names and values. */
export function snapshotAfter(
  { outline, migrations }: Passage,
  id: string,
  snapshot: Snapshot,
  isBack: boolean,
): Snapshot {
  const step = outline.steps.get(id)?.step;
  if (migrations.length === 0 && !isBack) return snapshot;
  const mentioned = step?.mentions.flatMap(({ from, path }) => (from === 'answers' ? path.join('.') : [])) ?? [];
  const back = migrations.map(({ rename }) => ({ drop: [], rename: inverted(rename) })).reverse();

  function keysOf(key: string, kind: string, name: string): string[] {
    const now = nameAfter(migrations, name);
    if (now === undefined || (isBack && fieldsCalled(outline, now).length === 0)) return [];
    // An answer that joins or leaves a group is watched under another kind of key.
    const keys = [
      ...(mentioned.some((each) => isWithin(each, now)) ? [`answer ${now}`] : []),
      ...(mentioned.some((each) => each !== now && isWithin(now, each)) ? [`group ${now}`] : []),
    ];
    if (keys.length === 0) return isBack && step ? [] : [`${kind} ${now}`];
    return now === name && keys.includes(key) ? [key] : keys;
  }

  const watched = Object.entries(snapshot).flatMap(([key, value]): [string, Json][] => {
    const [kind = '', name = ''] = key.split(' ');
    if (kind === 'answer' || kind === 'group')
      return keysOf(key, kind, name).map((now) => [now, valueAfter(migrations, name, value)]);
    const listed = kind === 'watch' ? step?.watch[Number(name)] : undefined;
    const isAnswer = listed?.op === 'read' && listed.from === 'answers';
    const former = isAnswer ? nameAfter(back, withoutRows(listed.path.join('.'))) : undefined;
    return [[key, former === undefined ? value : valueAfter(migrations, former, value)]];
  });
  return Object.fromEntries(watched.filter(([, value]) => value !== null));
}
