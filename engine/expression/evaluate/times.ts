import { isDate } from './dates.ts';

const MINUTE_MS = 60_000;
const OFFSET = /^([+-])([01]\d|2[0-3]):([0-5]\d)$/;
const TIME = /^(.{10})T\d\d:\d\d(?::\d\d(\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/;

/** A time that names no zone is refused, as it would mean something different on each machine. */
export function atOffset(time: string, offset: string): string | null {
  const [, date = '', fraction = ''] = TIME.exec(time) ?? [];
  const [, sign, hours, minutes] = OFFSET.exec(offset) ?? [];
  if (!isDate(date) || sign === undefined) return null;
  const shift = (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
  const clock = new Date(Date.parse(time) + (sign === '-' ? -shift : shift));
  const year = clock.getUTCFullYear();
  return year >= 1 && year <= 9999 ? clock.toISOString().slice(0, 19) + fraction + offset : null;
}
