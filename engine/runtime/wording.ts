const isQuestion = (label: string): boolean => /[?:]\s*$/.test(label) || label.split(' ').length > 6;

/** A label inside a sentence: "Business name" loses its capital, "ZIP code" keeps its own. */
const noun = (label: string): string =>
  /^\p{Lu}\p{Ll}/u.test(label) ? label.charAt(0).toLowerCase() + label.slice(1) : label;

const subject = (label: string): string => (isQuestion(label) ? `Your answer to “${label}”` : label);

const characters = (count: number): string => (count === 1 ? '1 character' : `${count} characters`);

const entries = (count: number): string => (count === 1 ? '1 entry' : `${count} entries`);

/** Everything that the runtime itself says to a visitor. */
export const WORDING = {
  continue: 'Continue',
  addRow: 'Add another',
  progress: 'Progress',
  rowLabel: (label: string, number: number): string => `${label} ${number}`,
  /** Controls that a scenario can `press`, and that a renderer must therefore label alike. */
  controls: {
    back: 'Back',
    change: 'Change',
    remove: 'Remove',
    retry: 'Try again',
    dismiss: 'Dismiss',
    close: 'Close',
  },
  skipped: 'Not provided',
  yes: 'Yes',
  no: 'No',

  enter: (label: string): string => (isQuestion(label) ? `Enter an answer to “${label}”` : `Enter ${noun(label)}`),
  enterAgain: (label: string): string =>
    `For your security, enter ${isQuestion(label) ? `your answer to “${label}”` : noun(label)} again`,
  tick: (label: string): string => `Select “${label}” to continue`,
  selectOne: (label: string): string => `Select an option for “${label}”`,
  selectSome: (label: string): string => `Select at least one option for “${label}”`,
  selectSuggestion: (label: string): string => `Select one of the suggestions for “${label}”`,
  notEmail: (label: string): string => `${subject(label)} must be in the form name@example.com`,
  notPhone: (label: string): string => `${subject(label)} must be a phone number of 7 to 15 digits`,
  notNumber: (label: string, example: string): string => `${subject(label)} must be a number, like ${example}`,
  notWhole: (label: string): string => `${subject(label)} must be a whole number`,
  missingDateParts: (label: string, parts: readonly string[]): string =>
    `${subject(label)} must include a ${parts.join(' and ')}`,
  shortYear: (label: string): string => `${subject(label)} must have a year of 4 digits`,
  notDate: (label: string): string => `${subject(label)} must be a real date`,
  tooShort: (label: string, limit: number): string => `${subject(label)} must be ${characters(limit)} or more`,
  tooLong: (label: string, limit: number): string => `${subject(label)} must be ${characters(limit)} or fewer`,
  wrongPattern: (label: string): string => `${subject(label)} must be in the right format`,
  wrongMask: (label: string, example: string): string => `${subject(label)} must be in the form ${example}`,
  tooSmall: (label: string, limit: string): string => `${subject(label)} must be ${limit} or more`,
  tooLarge: (label: string, limit: string): string => `${subject(label)} must be ${limit} or less`,
  tooEarly: (label: string, limit: string): string => `${subject(label)} must be on or after ${limit}`,
  tooLate: (label: string, limit: string): string => `${subject(label)} must be on or before ${limit}`,
  tooFewRows: (label: string, limit: number): string => `“${label}” needs at least ${entries(limit)}`,
  tooManyRows: (label: string, limit: number): string => `“${label}” can have at most ${entries(limit)}`,
  tooManyOfOne: (label: string, limit: number): string => `“${label}” can have at most ${limit} of each`,
  finishSection: (title: string): string => `Complete “${title}” to continue`,

  failures: {
    network: 'We could not reach the server. Your answers are still here: check your connection and try again.',
    timeout: 'The server took too long to answer. Your answers are still here: please try again.',
    status: 'Something went wrong. Your answers are still here: please try again.',
    unreadable: 'We could not read the server’s reply. Your answers are still here: please try again.',
    refused: 'That could not be done. Check your answers and try again.',
    blocked: 'That leads to an address that this site does not allow.',
  },
  savedLink: {
    expired: 'That link has expired or is not complete, so your saved answers could not be opened.',
    unreachable: 'Your saved answers could not be opened just now. They are still saved: open the link again.',
  },
  server: {
    busy: 'The service is busy. Your answers are still here: please try again in a minute.',
    badRecipient: 'The link could not be sent to that address. Check it and try again.',
    outdated: 'This form has changed since you opened it. Your answers are still here: please try again.',
    refused: 'Your answers could not be accepted.',
    unknownField: (name: string): string => `“${name}” is not a question in this form`,
    notAsked: (label: string): string => `“${label}” was not asked, so it cannot have an answer`,
    notOnOffer: (label: string): string => `That answer to “${label}” is not one that can be given`,
    doAgain: (title: string): string => `Check “${title}” again, then continue`,
  },
  undone: 'Something went wrong, so your last change was undone. Please try again.',
  changedMeanwhile: 'Your answers changed while they were being sent. Check them, then continue again.',
  runaway: 'Something went wrong. Your answers are still here: please reload the page.',
};
