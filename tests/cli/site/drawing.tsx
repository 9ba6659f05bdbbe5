// Loaded as it is, and also bundled with a journey's cuts.
import { renderToStaticMarkup } from 'react-dom/server';
import { Journey } from '../../../renderer/page/journey.tsx';

export { createEngine } from '../../../engine/runtime/engine.ts';

export function draw(program, view) {
  const visit = {
    program,
    view,
    navigation: { url: () => '/', href: (path) => path },
    effects: { subscribe() {}, count: () => 0 },
    uploads: { subscribe() {}, percentOf: () => 0 },
  };
  return renderToStaticMarkup(<Journey visit={visit} idPrefix="" />);
}
