import type { Figures, ScreenFigures } from './figures.ts';
import { markup, type Markup } from './html.ts';
import { duration, figure, percent } from './wording.ts';

const KINDS = { main: '', side: ' · side trip', removed: ' · no longer in the journey' };

/** `parts` are a class and an amount each, laid end to end on a track as long as `whole`. */
function bar(whole: number, ...parts: [string, number][]): Markup {
  const drawn = parts
    .filter(([, amount]) => amount > 0)
    .map(([name, amount]) => markup`<i class="${name}" style="width:${((100 * amount) / whole).toFixed(2)}%"></i>`);
  return markup`<td class="chart"><div class="bar">${drawn}</div></td>`;
}

const named = (title: string, detail: string): Markup => markup`<th scope="row">${title}<small>${detail}</small></th>`;

const screenCell = ({ id, title, kind }: ScreenFigures): Markup => named(title, id + KINDS[kind]);

function shareCell(part: number, whole: number | undefined, look = ''): Markup {
  if (part === 0) return markup`<td class="none">0</td>`;
  return markup`<td class="${look}">${figure(part)}${whole !== undefined && markup`<small>${percent(part, whole)}</small>`}</td>`;
}

/** The second heading is the chart's. */
function table(name: string, [first, chart, ...others]: string[], rows: Markup[]): Markup {
  const headings = others.map((heading) => markup`<th scope="col">${heading}</th>`);
  return markup`<div class="scrolls" role="region" aria-label="${name}" tabindex="0"><table>
<thead><tr><th scope="col">${first}</th><th scope="col" class="chart">${chart}</th>${headings}</tr></thead>
<tbody>${rows.map((row) => markup`\n<tr>${row}</tr>`)}</tbody></table></div>`;
}

export function dropOffTable({ screens, visits }: Figures): Markup {
  const whole = Math.max(visits, ...screens.map(({ reached }) => reached));
  const rows = screens
    .filter(({ reached }) => reached > 0)
    .map((screen) => {
      const { reached, views, completed, ended, stopped } = screen;
      return markup`${[
        screenCell(screen),
        bar(whole, ['on', reached - ended - stopped], ['ended', ended], ['stopped', stopped]),
        shareCell(views, undefined),
        shareCell(reached, visits),
        shareCell(completed, reached),
        shareCell(ended, reached, 'good'),
        shareCell(stopped, reached, 'bad'),
      ]}`;
    });
  const headings = ['Screen', 'Share of all visits', 'Views', 'Reached', 'Completed', 'Finished', 'Dropped off'];
  return table('Drop-off by screen', headings, rows);
}

export function timeTable({ screens }: Figures): Markup {
  const longest = Math.max(1, ...screens.map(({ time }) => time?.slow ?? 0));
  const rows = screens.flatMap((screen) => {
    if (!screen.time) return [];
    const { median, slow, stays } = screen.time;
    const cells = [duration(median), duration(slow), figure(stays)].map((text) => markup`<td>${text}</td>`);
    return markup`${screenCell(screen)}${bar(longest, ['on', median], ['slow', slow - median])}${cells}`;
  });
  if (rows.length === 0) return markup`<p>No visit has moved on from a screen yet.</p>`;
  return table('Time by screen', ['Screen', 'Time', 'Median', '9 in 10 within', 'Times measured'], rows);
}

export function errorTable({ fields }: Figures): Markup {
  const most = Math.max(...fields.map(({ visits }) => visits));
  const rows = fields.map(({ label, name, place, visits, reached, shown }) => {
    const cells = [bar(most, ['erred', visits]), shareCell(visits, reached), shareCell(shown, undefined)];
    return markup`${named(label, `${name} · ${place}`)}${cells}`;
  });
  if (rows.length === 0) return markup`<p>No field has shown an error.</p>`;
  return table('Errors by field', ['Field', 'Visits with an error', 'Visits', 'Times shown'], rows);
}
