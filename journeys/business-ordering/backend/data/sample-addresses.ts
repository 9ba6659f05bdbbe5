import { readDataFile } from './data-file.ts';
import { repeats, type Fault } from './faults.ts';
import schema from './sample-addresses.schema.json' with { type: 'json' };

export interface SampleAddress {
  number: string;
  street: string;
  services: ('fibre' | 'hsi' | '5g' | 'c-band' | 'lte' | 'dedicated')[];
  units?: string[];
}

interface SampleZip {
  zip: string;
  city: string;
  altCity?: string;
  state: string;
  addresses: SampleAddress[];
}

export async function readSampleAddresses(file: string): Promise<SampleZip[]> {
  const { zips } = await readDataFile(file, { name: 'address file', schema, check });
  return zips;
}

function check({ zips }: { zips: SampleZip[] }): Fault[] {
  const codes = zips.map(({ zip }) => zip);
  return repeats(['zips'], codes).concat(
    zips.flatMap(({ addresses }, index) => {
      const lines = addresses.map(({ number, street }) => `${number} ${street}`);
      return repeats(['zips', index, 'addresses'], lines);
    }),
  );
}
