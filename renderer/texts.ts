import { WORDING } from '../engine/runtime/wording.ts';

/** Every word that the renderer adds to a journey's own. The checks' messages are the runtime's. */
export const TEXTS = {
  ...WORDING.controls,
  skipped: WORDING.skipped,
  loading: 'Loading…',
  errorPrefix: 'Error:',
  problems: 'There is a problem',
  optional: '(optional)',
  alreadySent: 'You have already sent this, so there is no need to enter it again.',
  dateParts: { day: 'Day', month: 'Month', year: 'Year' },
  chooseOne: 'Select an option',
  searching: 'Searching…',
  searchFailed: 'The search did not work. Change the text to try again.',
  noMatches: 'No matches found.',
  noMatchesKeepText: 'No matches found. You can keep what you typed.',
  matches: (count: number): string => (count === 1 ? '1 suggestion' : `${count} suggestions`),
  sectionComplete: 'Complete',
  sectionLocked: 'Cannot start yet',
  sectionFaulty: 'Needs attention',
  table: 'Table',
  failureTitle: 'Sorry, something went wrong',
  failureAdvice: 'Reload the page to carry on. If that does not help, start again, which clears your answers.',
  reload: 'Reload the page',
  startAgain: 'Start again',
  needsScript: 'This form needs JavaScript. Turn it on in your browser’s settings, then reload the page.',
  slowStart: 'This page is slow to load. Check your connection and the address, then reload the page.',
};
