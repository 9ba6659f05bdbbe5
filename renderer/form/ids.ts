import type { DrawnField } from '../blocks/use-block.ts';

/** The id of a part of a block. A block's own id never holds a slash. */
export function partId(id: string, part: string | number): string {
  return `${id}/${part}`;
}

/** The notes that belong to a field, in the order they are shown. */
export function describedBy(id: string, field: DrawnField): string | undefined {
  const parts = [field.hint && 'hint', field.isSent && 'sent', field.error !== null && 'error'];
  return parts.flatMap((part) => (part ? partId(id, part) : [])).join(' ') || undefined;
}

interface ControlProps {
  id: string;
  name: string;
  autoComplete: string | undefined;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
  'aria-required': true | undefined;
}

/** What ties a field's one control to its label and notes. */
export function controlProps(id: string, field: DrawnField): ControlProps {
  return {
    id: partId(id, 'control'),
    name: field.name,
    autoComplete: field.autocomplete ?? (field.sensitive ? 'off' : undefined),
    'aria-describedby': describedBy(id, field),
    'aria-invalid': field.error !== null || undefined,
    'aria-required': (!field.optional && !field.isSent) || undefined,
  };
}
