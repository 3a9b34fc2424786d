import { useLayoutEffect, useRef, useState } from 'react';

/** How much of a card is shown: its drawings, its meters as long bars, its numbers and their effects, or its numbers alone. */
export type Detail = 'drawn' | 'bars' | 'brief' | 'bare';

/** In order of preference, each with the smallest scale at which its print can be read from across a table. */
const DETAILS: readonly { detail: Detail; least: number }[] = [
  { detail: 'drawn', least: 1.1 },
  { detail: 'bars', least: 1.1 },
  { detail: 'brief', least: 1.1 },
  { detail: 'bare', least: 0.8 },
];
/** Scales count from a window of this size, so a larger screen shows the same page in more pixels. */
const SCREEN = { width: 1280, height: 720 };
const SCALE = { most: 1.6, step: 0.05 };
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
export function useFit(wanted: boolean, cards: number, scene: string): Detail {
  const layout = `${cards} ${scene}`;
  const first = wanted && cards > MOST_DRAWN ? 1 : 0;
  const [fit, setFit] = useState({ layout, level: first });
  if (fit.layout !== layout) setFit({ layout, level: first });
  const reached = useRef({ fit, scale: SCALE.most });
  const { detail, least } = DETAILS[fit.level] as (typeof DETAILS)[number];

  useLayoutEffect(() => {
    if (!wanted) return;
    const scale = shrinkToFit(reached.current.fit === fit ? reached.current.scale : SCALE.most, least);
    reached.current = { fit, scale: scale ?? least };
    if (scale === undefined && fit.level < DETAILS.length - 1) setFit({ layout, level: fit.level + 1 });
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
