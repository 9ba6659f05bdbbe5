import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';

export function Image({ block: { url, alt, width, height, style } }: BlockProps<'image'>): ReactNode {
  if (url === null) return alt !== '' && <p className={classes('journey-hint', style)}>{alt}</p>;
  return (
    <img
      className={classes('journey-image', style)}
      src={url}
      alt={alt}
      width={width ?? undefined}
      height={height ?? undefined}
    />
  );
}
