import { isUsableEmail } from '../checkout/contact-checks.ts';

/** In a mail header, these would start a name, a comment or a second address. */
const HEADER_SYNTAX = /[\p{C}<>()[\]\\,;:"]/u;

export function canBeMailed(email: string): boolean {
  return isUsableEmail(email) && !HEADER_SYNTAX.test(email);
}
