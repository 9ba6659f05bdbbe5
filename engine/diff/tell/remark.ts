import type { Item, Topic } from '../inventory/item.ts';

export type ChangeKind = 'added' | 'removed' | 'changed' | 'moved' | 'renamed';

/** Something to say about an item, before it is joined with the same said of others. */
export interface Remark {
  topic: Topic;
  kind: ChangeKind;
  about: Item;
  /** Which of its facts or entries this concerns. It is the same in each use of a part. */
  aspect: string;
  /** In Markdown, to follow the item's name and a colon. */
  says: string;
}

export type Said = Omit<Remark, 'about'>;

export interface Change {
  topic: Topic;
  kind: ChangeKind;
  /** A sentence, in Markdown. */
  text: string;
  /** What it concerns. An `id` is a screen's, section's, call's, value's or setting's, or an answer's name. */
  subjects: { kind: string; id?: string; screen?: string; part?: string }[];
}
