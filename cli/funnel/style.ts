export const STYLE = `
:root { --ink: #161c28; --muted: #535d6f; --line: #dfe4ec; --on: #5b7fdb; --good: #146c3c; --bad: #b3261e; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: #f4f6fa; color: var(--ink); font: 15px/1.45 system-ui, Arial, sans-serif; }
main { max-width: 1080px; margin: 0 auto; padding: 40px 20px; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 30px; line-height: 1.2; }
h2 { margin: 0 0 4px; font-size: 20px; }
p { max-width: 78ch; margin: 6px 0 14px; color: var(--muted); }
small { display: block; color: var(--muted); font-size: 12.5px; font-weight: 400; }
section, .headlines div { padding: 22px 24px; border: 1px solid var(--line); border-radius: 10px; background: #fff; }
section { margin-top: 18px; }
section > :last-child { margin-bottom: 0; }
.headlines { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 14px; margin: 22px 0 0; }
.headlines div { padding: 16px 20px; }
dt { color: var(--muted); }
dd { margin: 0; font-size: 32px; font-weight: 700; line-height: 1.25; }
dd.words { padding-top: 4px; font-size: 17px; }
.scrolls { overflow-x: auto; }
.scrolls + p { margin-top: 14px; }
table { width: 100%; min-width: 720px; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 8px 0 8px 16px; border-top: 1px solid var(--line); text-align: right; }
tr { break-inside: avoid; }
td, thead th { white-space: nowrap; }
thead th { border: 0; color: var(--muted); font-size: 13px; }
th:first-child { width: 29%; padding-left: 0; text-align: left; }
tbody th { font-weight: 600; }
.chart { width: 30%; text-align: left; }
.bar { display: flex; height: 20px; overflow: hidden; border-radius: 4px; background: #f1f4f9; }
.bar i { min-width: 2px; }
i.on { background: var(--on); }
i.slow { background: #c5d2f3; }
i.ended { background: #2e9e62; }
i.stopped { background: repeating-linear-gradient(135deg, #d9453a 0 5px, #e87168 5px 7px); }
i.erred { background: #dd9a26; }
.good { color: var(--good); font-weight: 700; }
.bad { color: var(--bad); font-weight: 700; }
.none { color: #6b7484; }
.key { display: flex; flex-wrap: wrap; gap: 4px 20px; margin: 0 0 8px; padding: 0; font-size: 13px; list-style: none; }
.key i { display: inline-block; width: 12px; height: 12px; margin-right: 6px; border-radius: 3px; vertical-align: -1px; }
svg { display: block; max-width: 100%; height: auto; margin: 0 auto; }
.flow svg { min-width: min(640px, 200%); }
.days { display: flex; align-items: end; gap: min(2px, 0.1%); height: 90px; border-bottom: 1px solid var(--line); }
.days i { flex: 1; }
.ends { display: flex; justify-content: space-between; max-width: none; font-size: 13px; }
@media print { body { background: none; } main { padding: 0; } section { break-inside: avoid; } table { min-width: 0; } }
`;
