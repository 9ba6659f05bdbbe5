import type { JSONPath } from 'jsonc-parser';
import { addressId } from '../addresses/store.ts';
import { splitStreetLine } from '../addresses/text.ts';
import type { Trait } from '../addresses/traits.ts';
import { findZip, type ZipPlace } from '../addresses/zips.ts';
import type { Position } from '../contract/addresses.generated.ts';
import { readDataFile } from './data-file.ts';
import { repeats, type Fault } from './faults.ts';
import schema from './sample-addresses.schema.json' with { type: 'json' };

interface Written {
  zip: string;
  line: string;
}

interface WrittenAddress extends Written {
  traits: Trait[];
  maxMbps?: number;
  units?: string[];
  position?: Position;
  /** Order numbers, by quote number. */
  quotes?: Record<string, string>;
  wireless?: Record<string, 'SUCCESS' | 'PENDING'>;
}

interface WrittenSample extends Written {
  id: string;
  label: string;
  unit?: string;
  noUnit?: boolean;
  phone?: string;
  source?: string;
}

interface File<Address, Sample> {
  contact: { phone: string; email: string };
  addresses: Address[];
  groups: { title: string; samples: Sample[] }[];
}

interface Resolved {
  place: ZipPlace;
  number: string;
  street: string;
}

export type SampleAddress = WrittenAddress & Resolved;
/** An entry of the demo's list. Its address need not be listed. */
export type Shown = WrittenSample & Resolved;
export type SampleFile = File<SampleAddress, Shown>;

export async function readSampleAddresses(file: string): Promise<SampleFile> {
  const { contact, addresses, groups } = await readDataFile(file, { name: 'address file', schema, check });
  return {
    contact,
    addresses: addresses.flatMap(resolve),
    groups: groups.map(({ title, samples }) => ({ title, samples: samples.flatMap(resolve) })),
  };
}

function resolve<Entry extends Written>(entry: Entry): (Entry & Resolved)[] {
  const place = findZip(entry.zip);
  const parts = splitStreetLine(entry.line);
  return place && parts ? [{ ...entry, ...parts, place }] : [];
}

function check({ addresses, groups }: File<WrittenAddress, WrittenSample>): Fault[] {
  const ids = addresses.map(({ zip, line }) => addressId(zip, line));
  const sampleIds = groups.flatMap(({ samples }) => samples.map(({ id }) => id));
  const faults = repeats(['groups'], sampleIds);
  const checkPlace = (entry: Written, path: JSONPath) => {
    if (resolve(entry).length > 0) return;
    faults.push({ path, message: `"${entry.line}, ${entry.zip}" needs a house number, a street and a real zip.` });
  };

  addresses.forEach((address, index) => {
    checkPlace(address, ['addresses', index]);
    if (ids.indexOf(addressId(address.zip, address.line)) === index) return;
    faults.push({ path: ['addresses', index], message: `"${address.line}" is listed twice. Remove one.` });
  });
  groups.forEach(({ samples }, group) =>
    samples.forEach((sample, index) => {
      const path = ['groups', group, 'samples', index];
      checkPlace(sample, path);
      const { units = [] } = addresses[ids.indexOf(addressId(sample.zip, sample.line))] ?? {};
      if (sample.unit === undefined || units.includes(sample.unit)) return;
      faults.push({ path: [...path, 'unit'], message: `"${sample.unit}" is not one of the address's units.` });
    }),
  );
  return faults;
}
