import { useLayoutEffect, useRef, useState } from 'react';

/** How much of a card is shown, the most first: its drawings, its meters as long bars, its numbers and their effects, or its numbers alone. */
const DETAILS = ['drawn', 'bars', 'brief', 'bare'] as const;
export type Detail = (typeof DETAILS)[number];

/** Scales count from a window of this size, so a larger screen shows the same page in more pixels. */
const SCREEN = { width: 1280, height: 720 };
/** Below `least`, print cannot be read from across a table. Only bare cards, with nothing left to shed, go lower. */
const SCALE = { most: 1.6, least: 1.1, leastBare: 0.8, step: 0.05 };
/** More than this never fit, and a crowd would be slow to try. */
const MOST_DRAWN = 8;
const WIDE = '(width >= 48rem)';

/** Shrinks the page from `scale` until the cards end inside the window. Returns the scale, unless `least` is too large. */
function shrinkToFit(scale: number, least: number): number | undefined {
  const { style } = document.documentElement;
  const cards = document.querySelector('.cards');
  if (!cards || !matchMedia(WIDE).matches) {
    style.removeProperty('--scale');
    return SCALE.most;
  }
  const pixels = Math.min(innerWidth / SCREEN.width, innerHeight / SCREEN.height);
  style.setProperty('--scale', `${Math.max(scale, least) * pixels}`);
  if (cards.getBoundingClientRect().bottom + scrollY <= innerHeight) return scale;
  return scale > least ? shrinkToFit(scale - SCALE.step, least) : undefined;
}

/**
 * Nobody scrolls the table's screen or leans in to read it, so a card sheds detail before its print gets small.
 * It grows back only when the party, the `scene` or the window changes, or it would jump about with every step.
 */
export function useDetail(wanted: boolean, cards: number, scene: string): Detail {
  const layout = `${cards} ${scene}`;
  const first = wanted && cards > MOST_DRAWN ? 1 : 0;
  const [fit, setFit] = useState({ layout, level: first });
  if (fit.layout !== layout) setFit({ layout, level: first });
  const reached = useRef({ fit, scale: SCALE.most });
  const detail = DETAILS[fit.level] as Detail;
  const least = detail === 'bare' ? SCALE.leastBare : SCALE.least;

  useLayoutEffect(() => {
    if (!wanted) return;
    const scale = shrinkToFit(reached.current.fit === fit ? reached.current.scale : SCALE.most, least);
    reached.current = { fit, scale: scale ?? least };
    if (scale === undefined && detail !== 'bare') setFit({ layout, level: fit.level + 1 });
  });
  useLayoutEffect(() => {
    if (!wanted) return;
    const refit = (): void => setFit((last) => ({ ...last, level: first }));
    void document.fonts.ready.then(refit);
    addEventListener('resize', refit);
    return () => {
      removeEventListener('resize', refit);
      document.documentElement.style.removeProperty('--scale');
    };
  }, [wanted, first]);
  return detail;
}
