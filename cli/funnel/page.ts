import { DAY_MS } from '../../engine/expression/evaluate/dates.ts';
import { layOut, toSvg } from '../../engine/graph/index.ts';
import type { Program } from '../../engine/runtime/index.ts';
import type { Selection } from '../../server/funnel/counts.ts';
import type { Figures } from './figures.ts';
import { Markup, markup } from './html.ts';
import { STYLE } from './style.ts';
import { dropOffTable, errorTable, timeTable } from './tables.ts';
import { trafficFlow } from './traffic-flow.ts';
import { counted, figure, longDate, percent } from './wording.ts';

/** Marks a file as a report, which a later one may replace. */
export const GENERATOR = '<meta name="generator" content="journey report">';

/** One page that needs no other file and runs no script. */
export function reportPage(program: Program, figures: Figures, selection: Selection): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${new Markup(GENERATOR)}
<title>Funnel report: ${program.title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<main>
<h1>${program.title}</h1>
<p>${['Funnel report', ...scopeOf(figures, selection)].join(' · ')}</p>
${figures.visits > 0 ? findings(program, figures) : nothingYet(selection)}
</main>
</body>
</html>
`.text;
}

function scopeOf({ days }: Figures, { from = days[0]?.day, to = days.at(-1)?.day, version }: Selection): string[] {
  const versions = [...new Set(version === undefined ? days.map((each) => each.version) : [version])];
  const ends = [from && `from ${longDate(from)}`, to && `to ${longDate(to)}`].filter(Boolean).join(' ');
  const when = from && from === to ? `on ${longDate(from)}` : ends;
  const numbers = versions.sort((a, b) => a - b).join(', ');
  return [
    when && `Visits begun ${when} (UTC)`,
    numbers && `Version${versions.length > 1 ? 's' : ''} ${numbers}`,
  ].filter(Boolean);
}

function nothingYet({ from, to, version }: Selection): Markup {
  if ((from ?? to ?? version) !== undefined) {
    return markup`<section><h2>No visits match</h2><p>None were counted for these days or this version. Try a wider range.</p></section>`;
  }
  return markup`<section><h2>No visits have been counted yet</h2>
<p>Visits are counted while <code>journey serve</code> runs this journey, unless its FUNNEL setting is off. If it has had
visitors, give this command the same <code>--data</code> folder or DATABASE_URL as the server.</p></section>`;
}

function key(...entries: [look: string, meaning: string][]): Markup {
  return markup`<ul class="key">${entries.map(([look, meaning]) => markup`<li><i class="${look}"></i>${meaning}</li>`)}</ul>`;
}

function findings(program: Program, figures: Figures): Markup {
  const unseen = figures.screens.filter(({ reached }) => reached === 0).map(({ id }) => id);
  return markup`${headlines(figures)}
<section><h2>Drop-off</h2>
<p>A visit drops off at the last screen it saw, if it never reached an ending. One that took another branch has not
dropped off. Reached is a share of all visits; the other shares are of those that reached the screen.</p>
${key(['on', 'Went to another screen'], ['ended', 'Finished here'], ['stopped', 'Dropped off here'])}
${dropOffTable(figures)}
${unseen.length > 0 && markup`<p>No visit reached: ${unseen.join(', ')}.</p>`}</section>
<section class="flow"><h2>Flow</h2>
<p>An arrow is as wide as the number of visits that took it, and gives their share of the screen it leaves. Blue is the
planned way, purple a link or a button, and a dashed line a way that nobody took. Steps back are not drawn.</p>
<div class="scrolls" role="region" aria-label="Flow diagram" tabindex="0">${new Markup(toSvg(layOut(trafficFlow(program, figures))))}</div></section>
<section><h2>Time per screen</h2>
<p>From arriving to moving on, while the page was in view. Times are counted in spans, so these are close estimates.</p>
${key(['on', 'Median'], ['slow', '9 in 10 within'])}
${timeTable(figures)}</section>
<section><h2>Errors per field</h2>
<p>The fields that showed an error to the most visits, with the share of those that reached the screen. What was typed is
never recorded.</p>
${errorTable(figures)}</section>
${byDay(figures)}`;
}

function headlines({ visits, ended, stopped, screens }: Figures): Markup {
  const [worst] = screens.filter((screen) => screen.stopped > 0).sort((a, b) => b.stopped - a.stopped);
  const lost =
    worst && `${counted(worst.stopped, 'visit')}, ${percent(worst.stopped, worst.reached)} of those that reached it`;
  return markup`<dl class="headlines">
<div><dt>Visits</dt><dd>${figure(visits)}<small>a reload is not a new visit</small></dd></div>
<div><dt>Finished</dt><dd class="good">${percent(ended, visits)}<small>${figure(ended)} reached an ending</small></dd></div>
<div><dt>Dropped off</dt><dd class="bad">${percent(stopped, visits)}<small>${figure(stopped)}, with any still under way</small></dd></div>
${worst && markup`<div><dt>Most drop-off</dt><dd class="words">${worst.title}<small>${lost}</small></dd></div>`}
</dl>`;
}

function byDay({ days }: Figures): Markup | undefined {
  const [first, last] = [days[0]?.day, days.at(-1)?.day];
  if (!first || !last || first === last) return undefined;
  const visits = new Map<string, number>();
  for (let at = Date.parse(first); at <= Date.parse(last); at += DAY_MS)
    visits.set(new Date(at).toISOString().slice(0, 10), 0);
  for (const { day, count } of days) visits.set(day, count + (visits.get(day) ?? 0));
  const [busiest, most] = [...visits].reduce((a, b) => (b[1] > a[1] ? b : a));
  const bars = [...visits].map(([day, count]) => {
    const height = ((100 * count) / most).toFixed(1);
    return markup`<i class="on" style="height:${height}%" title="${longDate(day)}: ${figure(count)}"></i>`;
  });
  return markup`<section><h2>Visits by day</h2>
<p>The busiest day was ${longDate(busiest)}, with ${counted(most, 'visit')}.</p>
<div class="days" aria-hidden="true">${bars}</div>
<p class="ends"><span>${longDate(first)}</span><span>${longDate(last)}</span></p></section>`;
}
