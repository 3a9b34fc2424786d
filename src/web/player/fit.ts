import { useLayoutEffect, useRef } from 'react';

const LARGEST_PX = 28;
const SMALLEST_PX = 11;
const WIDE = '(width >= 48rem)';

/** Makes the page's type smaller, from `size`, until the cards end inside the window. Returns the size reached. */
function shrinkToFit(size: number): number {
  const { style } = document.documentElement;
  const cards = document.querySelector('.cards');
  if (!cards || !matchMedia(WIDE).matches) {
    style.fontSize = '';
    return LARGEST_PX;
  }
  style.fontSize = `${size}px`;
  const fits = cards.getBoundingClientRect().bottom + scrollY <= innerHeight;
  return fits || size <= SMALLEST_PX ? size : shrinkToFit(size - 1);
}

/**
 * Nobody scrolls the table's screen, so its type is as large as lets the whole party fit.
 * It grows back only when `layout` or the window changes, or it would jump about with every step.
 */
export function useFit(wanted: boolean, layout: string): void {
  const size = useRef(LARGEST_PX);
  useLayoutEffect(() => {
    if (!wanted || !layout) return;
    const refit = (): void => {
      size.current = shrinkToFit(LARGEST_PX);
    };
    refit();
    void document.fonts.ready.then(refit);
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, [wanted, layout]);
  useLayoutEffect(() => {
    if (wanted) size.current = shrinkToFit(size.current);
  });
}
