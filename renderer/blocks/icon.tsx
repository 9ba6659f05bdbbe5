import type { ReactNode } from 'react';
import type { Look } from '../../engine/runtime/program/blocks.ts';

/** Decoration: the text beside it says what it means. */
export function Icon({ url }: { url: string | undefined }): ReactNode {
  return url !== undefined && <img className="journey-icon" src={url} alt="" />;
}

/** What a button or a link shows. */
export function Face({ label, look, icon }: { label: string; look: Look; icon?: string }): ReactNode {
  return (
    <>
      <Icon url={icon} />
      {look === 'icon' && icon !== undefined ? <span className="journey-icon-label">{label}</span> : label}
    </>
  );
}
