import { type ReactNode, useState } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import type { Json, JsonObject } from '../../../../engine/expression/json.ts';
import type { KeyInfo } from '../../edits/block-types.ts';
import { withKey } from '../../edits/with-key.ts';
import { Icon } from '../icon.tsx';
import { BLOCK_LISTS } from '../session/navigation.ts';
import { useSession, useSource } from '../session/session.ts';
import { inWords, textOf } from './blocks.ts';
import { CommitInput } from './commit-input.tsx';
import { ConditionField } from './condition-field.tsx';
import { isSimple, KeyField } from './key-field.tsx';
import { MoveBlockDialog } from './move-block-dialog.tsx';
import { OptionsField } from './options-field.tsx';
import { RenameDialog } from './rename-dialog.tsx';
import { useReadables } from './use-readables.ts';

const FOREMOST = ['label', 'title', 'text', 'hint', 'caption', 'url', 'alt', 'optional'];
const ELSEWHERE = ['type', 'name', 'when', 'use', 'params', 'options', ...BLOCK_LISTS];

/** For a block that the schemas list only inside another, such as a section. */
const TITLE: KeyInfo = { key: 'title', description: '', isRequired: true, kinds: ['string'], choices: [] };

export function BlockForm({ block, path, name }: { block: JsonObject; path: Path; name: string }): ReactNode {
  const session = useSession();
  const source = useSource();
  const readables = useReadables(path);
  const [dialog, setDialog] = useState<'rename' | 'move' | null>(null);
  const keys = session.blockTypes.find(({ type }) => type === block.type)?.keys ?? [TITLE];
  const order = keys.map(({ key }) => key);
  const simple = keys.filter((info) => !ELSEWHERE.includes(info.key) && isSimple(info, block[info.key]));
  const others = Object.keys(block).filter(
    (key) =>
      typeof block[key] === 'object' && (key === 'options' ? !Array.isArray(block.options) : !ELSEWHERE.includes(key)),
  );
  const more = simple.filter(({ key }) => !FOREMOST.includes(key));
  const part = block.type === 'part' ? ['parts', textOf(block.use)] : undefined;
  const params = source.objectAt([...path, 'params']);

  function set(key: string, value: Json | undefined): void {
    const what = key === 'when' ? 'condition' : inWords(key).toLowerCase();
    session.edit(`Change the ${what} of ${name}`, (texts) =>
      texts.put(path, withKey(texts.objectAt(path), key, value, order)),
    );
  }
  const fieldFor = (info: KeyInfo, explains: boolean): ReactNode => (
    <KeyField
      key={info.key}
      info={info}
      value={block[info.key]}
      explains={explains}
      onChange={(value) => set(info.key, value)}
    />
  );

  return (
    <div className="block-form" role="group" aria-label={`Settings of ${name}`}>
      {simple.filter(({ key }) => FOREMOST.includes(key)).map((info) => fieldFor(info, false))}
      {Object.entries(params).map(
        ([key, value]) =>
          typeof value === 'string' &&
          key !== 'name' && (
            <label className="field" key={key}>
              {inWords(key)}
              <CommitInput value={value} onCommit={(text) => set('params', { ...params, [key]: text })} />
            </label>
          ),
      )}
      {Array.isArray(block.options) && (
        <OptionsField options={block.options} onChange={(options) => set('options', options)} />
      )}
      <ConditionField
        legend="Show it when"
        whenEmpty="Always shown"
        readables={readables}
        expression={textOf(block.when)}
        onChange={(when) => set('when', when || undefined)}
      />
      {more.length > 0 && (
        <details>
          <summary>
            More settings{' '}
            <span className="muted">{more.flatMap(({ key }) => (key in block ? [key] : [])).join(', ')}</span>
          </summary>
          <div className="more-settings">{more.map((info) => fieldFor(info, true))}</div>
        </details>
      )}
      <div className="toolbar block-foot">
        {part && source.at(part) !== null && (
          <button type="button" className="button small" onClick={() => session.navigation.select(part)}>
            <Icon name="part" /> Open the part
          </button>
        )}
        {!part && 'name' in block && <code title="The name of its answer">{textOf(block.name)}</code>}
        {(part ?? 'name' in block) && (
          <button type="button" className="button small" onClick={() => setDialog('rename')}>
            {part ? 'Rename an answer…' : 'Rename…'}
          </button>
        )}
        <button type="button" className="button small" onClick={() => setDialog('move')}>
          Move to…
        </button>
        <span className="spacer" />
        <button type="button" className="button quiet small" onClick={() => session.open(source.placeOf(path))}>
          <Icon name="code" /> {others.length > 0 ? `Edit ${others.join(', ')} in JSON` : 'Edit in JSON'}
        </button>
      </div>
      {dialog === 'rename' && <RenameDialog kind="answer" path={path} onClose={() => setDialog(null)} />}
      {dialog === 'move' && <MoveBlockDialog path={path} name={name} onClose={() => setDialog(null)} />}
    </div>
  );
}
