import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';

export function Image({ block: { url, alt, width, height } }: BlockProps<'image'>): ReactNode {
  if (url === null) return alt !== '' && <p className="journey-hint">{alt}</p>;
  return <img className="journey-image" src={url} alt={alt} width={width ?? undefined} height={height ?? undefined} />;
}
