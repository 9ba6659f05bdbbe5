import type { Message, Words } from './define-words.ts';
import { CHECK_WORDS } from './words/checks.ts';
import { PAGE_WORDS } from './words/page.ts';
import { VISIT_WORDS } from './words/visit.ts';

const ALL_WORDS: Words[] = [VISIT_WORDS, CHECK_WORDS, PAGE_WORDS];

/** Every built-in message, by the id that catalogues know it by. */
export const BUILT_IN_MESSAGES: ReadonlyMap<string, Message> = new Map(
  ALL_WORDS.flatMap(({ messages }) => [...messages]),
);
