import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Diagram } from '../../probe/routes.ts';

const SMALLEST = 0.2;
const LARGEST = 1.6;
/** Below this, the words cannot be read. */
const LEGIBLE = 0.7;
const ZOOM_STEP = 1.25;

export interface Marks {
  onShow: string;
  lit: ReadonlySet<string>;
  uncovered: ReadonlySet<string>;
}

interface Props {
  diagram: Diagram;
  marks: Marks;
  /** Given the id of a node or of an edge. */
  onChoose: (id: string) => void;
  children: ReactNode;
}

const GROUPS = '[data-node], [data-edge], [data-label]';

const idOf = ({ dataset }: SVGElement): string => dataset.node ?? dataset.edge ?? dataset.label ?? '';

/** Screens, dialogs and the labels of branches become buttons. */
function mark(svg: SVGElement, { flow }: Diagram, { onShow, lit, uncovered }: Marks): void {
  const nodes = new Map(flow.nodes.map((node) => [node.id, node]));
  const edges = new Map(flow.edges.map((edge) => [edge.id, edge]));
  svg.setAttribute('role', 'group');
  for (const group of svg.querySelectorAll<SVGElement>(GROUPS)) {
    const id = idOf(group);
    const node = group.dataset.node === undefined ? undefined : nodes.get(id);
    const step = node?.screen?.id ?? node?.dialog;
    const isUncovered = uncovered.has(id);
    group.classList.toggle('map-lit', lit.has(id));
    group.classList.toggle('map-current', id === onShow);
    group.classList.toggle('map-uncovered', isUncovered);
    group.classList.toggle('map-branch', group.dataset.label !== undefined && edges.get(id)?.kind === 'route');
    if (step === undefined) continue;
    const notes = [lit.has(id) && 'on the current path', isUncovered && 'reached by no scenario'].filter(Boolean);
    group.setAttribute('role', 'button');
    group.setAttribute('tabindex', '0');
    group.setAttribute('aria-label', [`Go to ${step}: ${node?.title ?? ''}`, ...notes].join(', '));
    group.setAttribute('aria-current', String(id === onShow));
  }
}

export function Drawing({ diagram, marks, onChoose, children }: Props): ReactNode {
  const canvas = useRef<HTMLDivElement>(null);
  const [chosenScale, setScale] = useState<number>();
  const svgOf = (): SVGSVGElement | null | undefined => canvas.current?.querySelector('svg');

  function fitting(): number {
    const { width = 1, height = 1 } = svgOf()?.viewBox.baseVal ?? {};
    const { clientWidth = 0, clientHeight = 0 } = canvas.current ?? {};
    return Math.min(clientWidth / width, clientHeight / height, 1);
  }
  const scale = (): number => chosenScale ?? Math.max(fitting(), LEGIBLE);
  const zoom = (by: number): void => setScale(Math.min(Math.max(scale() * by, SMALLEST), LARGEST));

  useLayoutEffect(() => {
    // The writer escapes every text, and an XML document runs nothing.
    const { documentElement } = new DOMParser().parseFromString(diagram.svg, 'image/svg+xml');
    canvas.current?.replaceChildren(documentElement);
  }, [diagram]);
  useLayoutEffect(() => {
    const svg = svgOf();
    if (!svg) return;
    mark(svg, diagram, marks);
    svg.setAttribute('width', String(svg.viewBox.baseVal.width * scale()));
    svg.setAttribute('height', String(svg.viewBox.baseVal.height * scale()));
  });
  useEffect(() => {
    const [frame, box] = [canvas.current, canvas.current?.querySelector('.map-current')].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (!frame || !box) return;
    canvas.current?.scrollBy(
      box.x + box.width / 2 - frame.x - frame.width / 2,
      box.y + box.height / 2 - frame.y - frame.height / 2,
    );
  }, [diagram, marks.onShow, chosenScale]);

  function choose(event: MouseEvent | KeyboardEvent): void {
    const group =
      event.target instanceof Element ? event.target.closest<SVGElement>('[role="button"], .map-branch') : null;
    if (!group || ('key' in event && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    onChoose(idOf(group));
  }
  return (
    <div className="panel">
      <div className="panel-bar">
        <div className="segmented" role="group" aria-label="Zoom">
          <button type="button" aria-label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)}>
            −
          </button>
          <button type="button" onClick={() => setScale(fitting())}>
            Fit
          </button>
          <button type="button" aria-label="Zoom in" onClick={() => zoom(ZOOM_STEP)}>
            +
          </button>
        </div>
        {children}
      </div>
      <div ref={canvas} className="panel-pane map-canvas" onClick={choose} onKeyDown={choose} />
    </div>
  );
}
