import type { OddsReport } from '../../engine/rulebook/parts/report.ts';
import { drawChart } from './chart.ts';
import { FONT_SIZE, LETTER } from './charts/data.ts';
import { factTexts } from './numbers.ts';
import { wrapped } from './wrap.ts';

const SVG = 'http://www.w3.org/2000/svg';
const WIDTH = 720;
const MARGIN = 28;
/** A saved file is light whatever the page's theme, so that it prints. */
const PALETTE = {
  paper: '#fffdf8',
  ink: '#2a211b',
  tones: {
    harm: '#9c2f24',
    plain: '#23608c',
    warning: '#8a6408',
    good: '#36703f',
    dread: '#6f4a94',
    faint: '#5c554e',
  },
};

/** A report's charts and words as one SVG file. */
export function svgOf({ language, title, lead, figures, notes }: OddsReport, document: Document): string {
  const parts: string[] = [];
  let y = MARGIN;
  const write = (text: string, size: number, style = ''): void => {
    for (const line of wrapped(text, Math.floor((WIDTH * FONT_SIZE) / (size * LETTER * (style ? 1.1 : 1))))) {
      y += size * 1.4;
      parts.push(
        `<text x="${MARGIN}" y="${Math.round(y - size * 0.4)}" font-size="${size}"${style}>${escaped(line)}</text>`,
      );
    }
    y += 4;
  };

  write(title, 22, ' font-weight="700"');
  for (const [index, line] of lead.entries()) write(line, index === 0 ? 16 : FONT_SIZE);
  for (const figure of figures) {
    if (!figure.chart) continue;
    y += 16;
    write(figure.title, 16, ' font-weight="600"');
    write(factTexts(figure).join('  ·  '), FONT_SIZE);
    const chart = drawChart(figure, figure.chart, { document, width: WIDTH, language, palette: PALETTE });
    chart.setAttribute('x', String(MARGIN));
    chart.setAttribute('y', String(Math.round(y)));
    parts.push(markup(chart));
    y += Number(chart.getAttribute('height'));
  }
  y += 12;
  for (const note of notes) write(note, 12);

  const [width, height] = [WIDTH + 2 * MARGIN, Math.round(y + MARGIN)];
  return [
    `<svg xmlns="${SVG}" xml:lang="${language}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` font-family="system-ui, sans-serif" color="${PALETTE.ink}" fill="currentColor">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="100%" height="100%" fill="${PALETTE.paper}"/>`,
    ...parts,
    '</svg>\n',
  ].join('\n');
}

/** As XML. `outerHTML` is HTML, whose entities an SVG file does not know. */
function markup(node: Node): string {
  if (node.nodeType !== node.ELEMENT_NODE) return escaped(node.textContent ?? '');
  const { localName, attributes, childNodes } = node as Element;
  const written = [...attributes].map(({ name, value }) => ` ${name}="${escaped(value)}"`).join('');
  return `<${localName}${written}>${[...childNodes].map(markup).join('')}</${localName}>`;
}

function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
