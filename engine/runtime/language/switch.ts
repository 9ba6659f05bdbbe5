import { isSame } from '../../expression/json.ts';
import { readMoney } from '../fields/money.ts';
import type { World } from '../model/world.ts';
import type { Entry } from '../state/state.ts';
import { closestLocale, localesOf } from './language.ts';
import { possibleMessages, restateMessages } from './restate.ts';
import { type Change, retyped } from './retype.ts';

/** Entries also wait in tasks and behind the error bar's button, to be put back. */
function retypeEntries({ store, places }: World, change: Change): void {
  function again(key: string, entry: Entry): Entry {
    const field = places.fieldAt(key)?.block;
    if (!field) return entry;
    const { editing } = entry;
    const next = {
      ...entry,
      raw: retyped(field, entry.raw, change),
      ...(editing?.undo && { editing: { ...editing, undo: again(key, editing.undo) } }),
    };
    return isSame(next, entry) ? entry : next;
  }
  const { entries, tasks, notice } = store.state;
  for (const [screen, table] of Object.entries(entries)) {
    for (const [key, entry] of Object.entries(table)) store.setEntry(screen, key, again(key, entry));
  }
  for (const [id, task] of Object.entries(tasks)) {
    const { key, edit } = task;
    if (key === null || !edit) continue;
    store.setRow('tasks', id, {
      ...task,
      edit: { entry: again(key, edit.entry), undo: edit.undo && again(key, edit.undo) },
    });
  }
  if (notice?.retry?.kind === 'change') {
    const { retry } = notice;
    store.setFact('notice', { ...notice, retry: { ...retry, entry: again(retry.key, retry.entry) } });
  }
}

/** Goes on in another of the journey's languages, with every answer meaning what it did. Any other is ignored. */
export function switchLanguage(world: World, wanted: string): void {
  const { program, store } = world;
  const { visit } = store.state;
  const locale = closestLocale(wanted, localesOf(program));
  if (locale === undefined || locale === visit.locale || visit.id === '') return;
  const messages = possibleMessages(world);
  function inLocale(tag: string): World {
    store.setFact('visit', { ...visit, locale: tag });
    return world;
  }
  retypeEntries(world, { from: visit.locale, to: locale, readMoney: (text, tag) => readMoney(inLocale(tag), text) });
  restateMessages(inLocale(locale), messages);
}
