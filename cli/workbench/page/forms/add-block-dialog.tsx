import { type ReactNode, useState } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import type { Json, JsonObject } from '../../../../engine/expression/json.ts';
import type { BlockType } from '../../edits/block-types.ts';
import { insertItem } from '../../edits/lists.ts';
import { useSession, useSource } from '../session/session.ts';
import type { Source } from '../session/source.ts';
import { Dialog } from '../ui/dialog.tsx';
import { blocksUnder, elementId, focusSoon, inWords, nameFrom, textOf, typeName } from './blocks.ts';
import { ConditionField } from './condition-field.tsx';
import { OptionsField } from './options-field.tsx';
import { useReadables } from './use-readables.ts';

const FAMILIES = { Field: 'Questions', Content: 'Text', Container: 'Layout' };
const WORDING = ['label', 'text', 'title'];
const ASKED = ['type', 'name', 'options', 'blocks', 'use', ...WORDING];

/** A type that needs more, such as a call or actions, is added in the JSON view. */
const canBeAdded = ({ type, keys }: BlockType): boolean =>
  type !== 'sections' && keys.every(({ key, isRequired }) => !isRequired || ASKED.includes(key));

/** The names that a new field would clash with. Those in a part lie under the name of each use. */
function namesNear(source: Source, [map = '', id = '']: Path): string[] {
  const owners = map === 'screens' ? source.idsOf('screens').map((each) => ['screens', each]) : [[map, id]];
  return owners.flatMap((owner) => blocksUnder(source.objectAt(owner), owner)).map(({ block }) => textOf(block.name));
}

export function AddBlockDialog({
  list,
  index,
  onClose,
}: {
  list: Path;
  index: number;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const source = useSource();
  const path = [...list, index];
  const readables = useReadables(path);
  const parts = source.idsOf('parts');
  const types = session.blockTypes.filter((each) => canBeAdded(each) && (each.type !== 'part' || parts.length > 0));
  const [form, setForm] = useState({
    type: 'text',
    words: '',
    name: null as string | null,
    use: parts[0] ?? '',
    when: '',
    isOptional: false,
    options: [] as Json[],
  });
  const update = (change: Partial<typeof form>): void => setForm((old) => ({ ...old, ...change }));
  const { keys = [], description, family } = types.find(({ type }) => type === form.type) ?? {};
  const takes = (key: string): boolean => keys.some((each) => each.key === key);
  const needs = (key: string): boolean => keys.some((each) => each.key === key && each.isRequired);
  const wording = ['text', ...WORDING].find(takes);
  const name = form.name ?? nameFrom(form.words.replace(/^[\d\W]+/, ''), namesNear(source, list));

  function add(): void {
    if (needs('options') && form.options.length === 0) throw new Error('Give it at least one option.');
    const block: JsonObject = {
      type: form.type,
      ...(needs('name') && { name }),
      ...(needs('use') && { use: form.use }),
      ...(wording && form.words.trim() !== '' && { [wording]: form.words.trim() }),
      ...(needs('options') && { options: form.options }),
      ...(form.when !== '' && { when: form.when }),
      ...(takes('optional') && form.isOptional && { optional: true }),
      ...(needs('blocks') && { blocks: [] }),
    };
    session.editOrThrow(`Add "${form.words.trim() || typeName(form.type)}"`, (texts) =>
      insertItem(texts, list, index, block),
    );
    session.navigation.select(path);
    onClose();
    focusSoon(elementId(path, 'row'));
  }

  return (
    <Dialog title="Add a question" action="Add" onSubmit={add} onClose={onClose}>
      <div className="field">
        <label htmlFor="new-type">Type</label>
        <select
          id="new-type"
          aria-describedby="new-type-note"
          value={form.type}
          onChange={({ target }) => update({ type: target.value })}
        >
          {Object.entries(FAMILIES).map(([each, title]) => (
            <optgroup key={each} label={title}>
              {types
                .filter((type) => type.family === each)
                .map(({ type }) => (
                  <option key={type} value={type}>
                    {typeName(type)}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        <small id="new-type-note">{description}</small>
      </div>
      {wording && (
        <label className="field">
          {inWords(wording)}
          <input
            required={family === 'Field' || needs(wording)}
            value={form.words}
            onChange={({ target }) => update({ words: target.value })}
          />
        </label>
      )}
      {needs('use') && (
        <label className="field">
          Part
          <select value={form.use} onChange={({ target }) => update({ use: target.value })}>
            {parts.map((id) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        </label>
      )}
      {needs('name') && (
        <div className="field">
          <label htmlFor="new-name">Name</label>
          <input
            id="new-name"
            className="mono"
            required
            pattern="[A-Za-z_]\w*(\.[A-Za-z_]\w*)*"
            title="Letters, digits and _, starting with a letter. A dot puts it in a group."
            aria-describedby="new-name-note"
            spellCheck={false}
            value={name}
            onChange={({ target }) => update({ name: target.value })}
          />
          <small id="new-name-note">Conditions, scenarios and exports know the answer by this.</small>
        </div>
      )}
      {needs('options') && <OptionsField options={form.options} onChange={(options) => update({ options })} />}
      {takes('optional') && (
        <label className="tick">
          <input
            type="checkbox"
            checked={form.isOptional}
            onChange={({ target }) => update({ isOptional: target.checked })}
          />
          Optional
        </label>
      )}
      <ConditionField
        legend="Show it when"
        whenEmpty="Always shown"
        readables={readables}
        expression={form.when}
        onChange={(when) => update({ when })}
      />
    </Dialog>
  );
}
