import { usablePhone } from '../checkout/contact-checks.ts';
import { present } from '../contract/values.ts';
import { DAY } from '../visits/time.ts';
import { refused, type Outcome } from './refusals.ts';

const PERSON_NAME = /^(?=.*\p{L})[\p{L}\p{M} .'’-]{2,30}$/u;
const ADULT_AGE = 18;
const EARLIEST_BIRTH = '1900-01-01';

/** Reads a request's text fields and notes those at fault. No message repeats a value. */
export class Fields<Body extends object> {
  readonly #body: Body;
  readonly #faults: { field: string; message: string }[] = [];

  constructor(body: Body) {
    this.#body = body;
  }

  /** Trimmed, and '' if absent. */
  text(field: keyof Body & string): string {
    const value = this.#body[field];
    return (typeof value === 'string' && present(value)) || '';
  }

  fault(field: keyof Body & string, message: string): void {
    this.#faults.push({ field, message });
  }

  checked(field: keyof Body & string, rule: RegExp | ((text: string) => boolean), message: string): string {
    const text = this.text(field);
    if (!(rule instanceof RegExp ? rule.test(text) : rule(text))) this.fault(field, message);
    return text;
  }

  personName(field: keyof Body & string): string {
    return this.checked(field, PERSON_NAME, 'Enter a name of 2 to 30 characters.');
  }

  nineDigits(field: keyof Body & string): string {
    return this.checked(field, /^\d{9}$/, 'Enter all 9 digits.');
  }

  phone(field: keyof Body & string, blocked: string[]): string {
    const digits = usablePhone(this.text(field), blocked);
    if (!digits) this.fault(field, 'Enter a valid 10-digit phone number.');
    return digits ?? '';
  }

  adultBirthDate(field: keyof Body & string, now: Date): string {
    const date = this.text(field);
    const today = easternDate(now);
    const latest = `${Number(today.slice(0, 4)) - ADULT_AGE}${today.slice(4)}`;
    if (!isRealDate(date) || date < EARLIEST_BIRTH) this.fault(field, 'Enter a valid date of birth.');
    else if (date > latest) this.fault(field, `You must be ${ADULT_AGE} or older.`);
    return date;
  }

  /** The visitor's time zone is unknown, so any date within a day of the provider's passes. */
  today(field: keyof Body & string, now: Date): string {
    const isNear = (date: string): boolean => Math.abs(Date.parse(date) - Date.parse(easternDate(now))) <= DAY;
    return this.checked(field, (date) => isRealDate(date) && isNear(date), "Enter today's date.");
  }

  /** Undefined if nothing was at fault. */
  refusal(): Outcome | undefined {
    return this.#faults.length > 0 ? { ...refused('INVALID_DETAILS'), InvalidFields: this.#faults } : undefined;
  }
}

/** As YYYY-MM-DD, in the time zone of every state that is served. */
export function easternDate(moment: Date): string {
  return moment.toLocaleDateString('sv-SE', { timeZone: 'America/New_York' });
}

function isRealDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
