import { useLayoutEffect, useRef } from 'react';

const ZOOM = { most: 1.6, least: 0.6, step: 0.05 };
const WIDE = '(width >= 48rem)';

/** Zooms the page's content out, from `zoom`, until the cards end inside the window. Returns the zoom reached. */
function shrinkToFit(zoom: number): number {
  const { style } = document.querySelector('main') as HTMLElement;
  const cards = document.querySelector('.cards');
  if (!cards || !matchMedia(WIDE).matches) {
    style.zoom = '';
    return ZOOM.most;
  }
  style.zoom = `${zoom}`;
  const fits = cards.getBoundingClientRect().bottom + scrollY <= innerHeight;
  return fits || zoom <= ZOOM.least ? zoom : shrinkToFit(zoom - ZOOM.step);
}

/**
 * Nobody scrolls the table's screen, so it is drawn as large as lets the whole party fit.
 * It grows back only when `layout` or the window changes, or it would jump about with every step.
 */
export function useFit(wanted: boolean, layout: string): void {
  const zoom = useRef(ZOOM.most);
  useLayoutEffect(() => {
    if (!wanted || !layout) return;
    const refit = (): void => {
      zoom.current = shrinkToFit(ZOOM.most);
    };
    refit();
    void document.fonts.ready.then(refit);
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, [wanted, layout]);
  useLayoutEffect(() => {
    if (wanted) zoom.current = shrinkToFit(zoom.current);
  });
}
