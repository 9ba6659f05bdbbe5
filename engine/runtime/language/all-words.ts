import type { Message, Words } from './define-words.ts';
import { CHECK_WORDS } from './words/checks.ts';
import { FILE_WORDS } from './words/files.ts';
import { LINK_MAIL_WORDS } from './words/link-mail.ts';
import { LOST_FILE_WORDS } from './words/lost-file.ts';
import { PAGE_WORDS } from './words/page.ts';
import { MONEY_WORDS, RATING_WORDS } from './words/scales.ts';
import { VISIT_WORDS } from './words/visit.ts';

const ALL_WORDS: Words[] = [
  VISIT_WORDS,
  CHECK_WORDS,
  PAGE_WORDS,
  FILE_WORDS,
  MONEY_WORDS,
  RATING_WORDS,
  LINK_MAIL_WORDS,
  LOST_FILE_WORDS,
];

/** Every built-in message, by the id that catalogues know it by. */
export const BUILT_IN_MESSAGES: ReadonlyMap<string, Message> = new Map(
  ALL_WORDS.flatMap(({ messages }) => [...messages]),
);
