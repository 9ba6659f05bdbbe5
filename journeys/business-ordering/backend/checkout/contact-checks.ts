const EMAIL = /^[^\s@]+@(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}$/u;
const MAX_EMAIL_LENGTH = 254;

/** The `.invalid` ending is reserved for addresses that can never receive mail. */
export function isUsableEmail(email: string): boolean {
  return email.length <= MAX_EMAIL_LENGTH && EMAIL.test(email) && !email.toLowerCase().endsWith('.invalid');
}

/** The ten digits of a number that can be called, whatever its punctuation. */
export function usablePhone(text: string, blocked: string[]): string | undefined {
  const digits = /^(?:\+?1)?([2-9]\d{9})$/.exec(text.replace(/[\s().-]/g, ''))?.[1];
  if (digits === undefined || new Set(digits).size === 1 || blocked.includes(digits)) return undefined;
  return digits;
}
