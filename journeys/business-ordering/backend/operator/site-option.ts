import { UsageError } from 'journey-engine/server';

/** The shop's address, ending in a slash, for a command that has no request to read it from. */
export function readSite(site: string | undefined): string {
  if (site === undefined) throw new UsageError("Give the shop's address with --site, or set PUBLIC_URL.");
  if (!/^https?:\/\/[^?#]+$/.test(site) || !URL.canParse(site)) {
    throw new UsageError(`The shop's address must look like https://shop.example.com, not "${site}".`);
  }
  return site.replace(/\/*$/, '/');
}
