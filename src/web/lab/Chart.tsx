import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Figure, Chart as Kind } from '../../api/odds/api.ts';
import { drawChart } from '../../lab/show/chart.ts';
import { useLanguage, useText } from '../client/text.ts';
import { TEXT } from './messages.ts';

const PALETTE = {
  paper: 'var(--paper)',
  tones: {
    harm: 'var(--accent)',
    plain: 'var(--focus)',
    warning: 'var(--gold)',
    good: 'var(--good)',
    dread: 'var(--dread)',
    faint: 'var(--ink-soft)',
  },
};

/** Drawn again to fit whenever its width changes. Plot comes with this file, so load it lazily. */
export default function Chart({ figure, chart }: { figure: Figure; chart: Kind }): ReactNode {
  const [language] = useLanguage();
  const label = useText()(TEXT.chart, { title: figure.title });
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    let drawn = 0;
    const draw = (): void => {
      const width = element.clientWidth;
      if (width === drawn || width === 0) return;
      drawn = width;
      element.replaceChildren(drawChart(figure, chart, { document, width, language, palette: PALETTE }));
    };
    draw();
    const observer = new ResizeObserver(() => requestAnimationFrame(draw));
    observer.observe(element);
    return () => observer.disconnect();
  }, [figure, chart, language]);
  return <div ref={frame} className="lab-chart" role="img" aria-label={label} />;
}
