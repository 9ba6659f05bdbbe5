import { type DragEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import { isObject, type JsonObject } from '../../../../engine/expression/json.ts';
import { moveItem, removeItem } from '../../edits/lists.ts';
import { isSamePath } from '../../edits/places.ts';
import { Icon } from '../icon.tsx';
import { BLOCK_LISTS } from '../session/navigation.ts';
import { useSession, useSource } from '../session/session.ts';
import { ownerOf } from '../session/source.ts';
import { useSignal } from '../signal.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { AddBlockDialog } from './add-block-dialog.tsx';
import { BlockForm } from './block-form.tsx';
import { captionOf, elementId, focusSoon, iconOf, listOf, textOf, typeName } from './blocks.ts';
import { FormFindings } from './form-findings.tsx';

let dragged: Path | undefined;

/** `name` is that of the container, if the list is in one. */
export function BlockList({ list, name }: { list: Path; name?: string }): ReactNode {
  const source = useSource();
  const blocks = listOf(source.at(list));
  const [addingAt, setAddingAt] = useState<number | null>(null);
  // A section has an id and a `submit` of its own, which are for the JSON view.
  const takesBlocks = source.objectAt(list.slice(0, -1)).type !== 'sections';
  const isNested = name !== undefined;
  return (
    <div className="blocks" data-nested={isNested}>
      <ul>
        {blocks.map((block, index) => (
          <BlockRow
            key={index}
            block={isObject(block) ? block : {}}
            list={list}
            index={index}
            count={blocks.length}
            onAddAfter={takesBlocks ? () => setAddingAt(index + 1) : undefined}
          />
        ))}
      </ul>
      {takesBlocks && (!isNested || blocks.length === 0) && (
        <button
          type="button"
          id={elementId(list, 'add')}
          className="add-block"
          onClick={() => setAddingAt(blocks.length)}
        >
          <Icon name="add" /> Add a question{isNested && ` to ${name}`}
        </button>
      )}
      {addingAt !== null && <AddBlockDialog list={list} index={addingAt} onClose={() => setAddingAt(null)} />}
    </div>
  );
}

interface RowProps {
  block: JsonObject;
  list: Path;
  index: number;
  count: number;
  onAddAfter: (() => void) | undefined;
}

function BlockRow({ block, list, index, count, onAddAfter }: RowProps): ReactNode {
  const session = useSession();
  const { navigation } = session;
  const path = [...list, index];
  const owner = ownerOf(list) ?? list;
  const isChosen = isSamePath(useSignal(navigation.selection) ?? [], path);
  const card = useRef<HTMLDivElement>(null);
  const [drop, setDrop] = useState<'above' | 'below'>();
  const type = typeName(textOf(block.type));
  const caption = captionOf(block) || type;
  const name = `"${caption.length > 60 ? `${caption.slice(0, 59)}…` : caption}"`;

  useEffect(() => {
    if (isChosen) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);

  function move(from: number, to: number, focus: string): void {
    if (!session.edit(`Move ${from === index ? name : 'a block'}`, (texts) => moveItem(texts, list, from, to))) return;
    navigation.select(isChosen ? [...list, to] : owner);
    focusSoon(elementId([...list, to], focus));
  }

  function remove(): void {
    if (!session.edit(`Remove ${name}`, (texts) => removeItem(texts, path))) return;
    navigation.select(owner);
    session.tell(`Removed ${name}.`);
    focusSoon(count > 1 ? elementId([...list, Math.min(index, count - 2)], 'row') : elementId(list, 'add'));
  }

  function onDragOver(event: DragEvent): void {
    if (!dragged || !isSamePath(dragged.slice(0, -1), list) || dragged.at(-1) === index) return;
    event.preventDefault();
    setDrop(Number(dragged.at(-1)) > index ? 'above' : 'below');
  }

  return (
    <li
      data-drop={drop}
      onDragOver={onDragOver}
      onDragLeave={() => setDrop(undefined)}
      onDrop={() => {
        if (drop) move(Number(dragged?.at(-1)), index, 'row');
        setDrop(undefined);
      }}
    >
      <div className="block" ref={card} data-chosen={isChosen}>
        <div
          className="block-row"
          draggable
          onDragStart={() => (dragged = path)}
          onDragEnd={() => (dragged = undefined)}
        >
          <button
            type="button"
            id={elementId(path, 'row')}
            className="block-title"
            aria-expanded={isChosen}
            onClick={() => navigation.select(isChosen ? owner : path)}
          >
            <span className="block-icon" data-kind={iconOf(block)}>
              <Icon name={iconOf(block)} />
            </span>
            <span className="block-caption">{caption}</span>{' '}
            {'when' in block && (
              <span className="badge accent" title={textOf(block.when)}>
                conditional
              </span>
            )}{' '}
            <span className="block-type">{captionOf(block) === '' ? textOf(block.layout ?? block.style) : type}</span>
          </button>
          <span className="block-tools">
            {onAddAfter && <IconButton icon="add" label={`Add a question after ${name}`} onClick={onAddAfter} />}
            <IconButton
              id={elementId(path, 'up')}
              icon="up"
              label={`Move ${name} up`}
              disabled={index === 0}
              onClick={() => move(index, index - 1, 'up')}
            />
            <IconButton
              id={elementId(path, 'down')}
              icon="down"
              label={`Move ${name} down`}
              disabled={index === count - 1}
              onClick={() => move(index, index + 1, 'down')}
            />
            <IconButton icon="remove" label={`Remove ${name}`} onClick={remove} />
          </span>
        </div>
        <FormFindings path={path} />
        {isChosen && <BlockForm block={block} path={path} name={name} />}
      </div>
      {BLOCK_LISTS.map((key) => Array.isArray(block[key]) && <BlockList key={key} list={[...path, key]} name={name} />)}
    </li>
  );
}
