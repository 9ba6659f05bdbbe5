const KEPT_LENGTH = 4000;

const QUERY_VALUE = /([?&#][\w.-]{1,64}=)[^&#\s"')]+/g;
/** It has no upper length, because percent-encoding puts hex digits in front of a secret. */
const SECRET = /[0-9a-f]{48,}/gi;
const EMAIL = /[^\s@/:"'<(]{1,64}(?:@|%40)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,}/gu;

/** Blanks whatever in a logged text could open a cart or name a person, and cuts it to length. */
export function scrub(text: string): string {
  return text.replace(QUERY_VALUE, '$1*').replace(SECRET, '*').replace(EMAIL, '*').slice(0, KEPT_LENGTH);
}
