import { type Figure, holds, median, rounded } from "./figures.ts";

function target({ must }: Figure): string {
  if (!must) return "";
  return "atLeast" in must ? `at least ${must.atLeast}` : `at most ${must.atMost}`;
}

export function toLine(figure: Figure): string {
  const { title, ratios, detail } = figure;
  const spread = `${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}`;
  const verdict = `${target(figure)}${holds(figure) ? "" : ", MISSED"}`;
  return `| ${title} | ${rounded(median(ratios))} | ${spread} | ${verdict} | ${detail} |`;
}

export const HEADING = "| measure | ratio | spread | must reach | medians |\n| --- | --- | --- | --- | --- |";

export function toJson(figures: Figure[]): string {
  return JSON.stringify({ ratios: Object.fromEntries(figures.map(({ id, ratios }) => [id, rounded(median(ratios))])) });
}

const CHART = { width: 860, left: 470, bars: 330, row: 28, top: 40 };

/** The comparisons with a peer, turned so that a longer bar is better. */
export function toChart(figures: Figure[]): string {
  const rows = figures.flatMap(({ id, title, ratios, must }) => {
    if (id === "wake_p95") return [{ title, gains: ratios.map((ratio) => 1 / ratio) }];
    return must && "atLeast" in must ? [{ title, gains: ratios }] : [];
  });
  const { width, left, bars, row, top } = CHART;
  const most = Math.max(...rows.flatMap(({ gains }) => gains));
  const length = (gain: number): number => Math.round((gain / most) * bars);
  const height = top + rows.length * row + 10;
  const drawn = rows.map(({ title, gains }, index) => {
    const y = top + index * row + row / 2;
    const [from, to] = [left + length(Math.min(...gains)), left + length(Math.max(...gains))];
    return `<text x="${left - 10}" y="${y + 4}" text-anchor="end">${title}</text>
<rect x="${left}" y="${y - 9}" width="${length(median(gains))}" height="18" fill="#7aa7e8"/>
<path d="M${from} ${y}H${to}" stroke="#1b1f24"/><text x="${to + 6}" y="${y + 4}">${rounded(median(gains))}×</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="#1b1f24">
<title>Holdshort's speed as a multiple of its peers'</title>
<rect width="${width}" height="${height}" fill="#fff"/>
${drawn.join("\n")}
<path d="M${left + length(1)} ${top - 8}V${height - 6}" stroke="#1b1f24" stroke-dasharray="3"/>
<text x="${left + length(1)}" y="${top - 14}" text-anchor="middle">as fast as the peer</text>
</svg>
`;
}
