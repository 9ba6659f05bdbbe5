import { createContext, use, type ComponentType, type Context, type ReactNode } from 'react';
import type { Json } from '../../../engine/runtime/index.ts';
import type { CustomView } from '../../../engine/runtime/view/custom-view.ts';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { classes } from '../classes.ts';
import { Group } from '../group/group.tsx';
import type { CustomBlockProps, CustomField } from './contract.ts';

export type CustomBlocks = Readonly<Record<string, ComponentType<CustomBlockProps>>>;

export const CustomBlocksContext: Context<CustomBlocks> = createContext<CustomBlocks>({});

/** Without its component, it is a group of the blocks inside it. */
export function Custom({ block, custom }: BlockProps<'group'> & { custom: CustomView }): ReactNode {
  const { send, idOf } = useVisit();
  const components = use(CustomBlocksContext);
  const Component = Object.hasOwn(components, custom.use) ? components[custom.use] : undefined;
  if (!Component) return <Group block={block} />;

  const fields = custom.fields.map(({ key, ...field }): CustomField => ({
    ...structuredClone(field),
    id: idOf(key),
    set(value, { isPartial = false } = {}) {
      send({ type: 'input', key, value: structuredClone(value ?? null) as Json });
      if (!isPartial) send({ type: 'commit', key });
    },
  }));

  return (
    <div
      className={classes('journey-custom', block.style)}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) for (const { key } of custom.fields) send({ type: 'commit', key });
      }}
    >
      <Component props={structuredClone(custom.props)} fields={fields}>
        <div className="journey-inside journey-stack">
          <Blocks keys={block.blocks} />
        </div>
      </Component>
    </div>
  );
}
