import type { Sample, SampleList } from '../contract/addresses.generated.ts';
import type { SampleAddress, SampleFile, Shown } from '../data/sample-addresses.ts';
import type { Db } from '../database/tables.ts';
import { describeStreet, describeUnit, describeZip } from './replies.ts';
import { findAddress, searchUnits } from './search.ts';
import { addressId } from './store.ts';

export async function listSamples(db: Db, file: SampleFile): Promise<SampleList> {
  const groups = [];
  for (const { title, samples } of file.groups) {
    groups.push({ title, samples: await Promise.all(samples.map((shown) => describeSample(db, file, shown))) });
  }
  return { groups };
}

async function describeSample(db: Db, { contact, addresses }: SampleFile, shown: Shown): Promise<Sample> {
  const { id, label, place, line, noUnit = false, phone = contact.phone, source = null } = shown;
  const buildingId = addressId(place.zip, line);
  const building = await findAddress(db, buildingId);
  const unit = (await searchUnits(db, buildingId)).find((row) => row.unit === shown.unit);
  const listed: SampleAddress | undefined = addresses.find((it) => addressId(it.place.zip, it.line) === buildingId);
  return {
    id,
    label,
    zip: await describeZip(db, place),
    street: building ? describeStreet(building) : null,
    streetText: line,
    unit: unit ? describeUnit(unit) : null,
    noUnit,
    phone,
    email: contact.email,
    source,
    quoteNumbers: Object.keys(listed?.quotes ?? {}),
    position: listed?.position ?? null,
  };
}
