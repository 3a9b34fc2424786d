import type { ReactNode } from 'react';

const PATHS = {
  party: 'M12 3l8 2.5V11c0 5-3.2 8.3-8 10-4.8-1.7-8-5-8-10V5.5zM12 3v18M4 11h16',
  swords:
    'M4 4h3l11 11M4 4v3l11 11M14 19l5-5M17 17l3 3M20 4h-3l-3.5 3.5M20 4v3l-3.5 3.5M7.5 13.5L6 15M10.5 16.5L9 18M5 14l5 5M7 17l-3 3',
  sword: 'M20 4h-4l-9 9.5 3.5 3.5L20 8zM5 12l7 7M8.5 15.5L4 20',
  fire: 'M12 3c.5 3.5 5 5 5 9a5 5 0 0 1-10 0c0-1.7.8-3 2-4 .2 1.3.7 2 1.5 2.3C10.3 7.5 10.5 5 12 3zM4 19l16 3M20 19L4 22',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5zM17 4v4M15 6h4',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5',
  quill: 'M20 3C11 4 7 9 6.5 17.5c7-.5 12.5-5 13.5-14.5zM4 21l10-11M11 13.5h5.5',
  book: 'M12 6c-2-1.5-5-2-9-1.5V19c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V4.5C17 4 14 4.5 12 6zM12 6v14.5',
  books: 'M4 4h4v16H4zM8 7h4v13H8zM13.5 6.5l3.7-1 3.8 13.5-3.8 1z',
  flask: 'M9 3h6M10 3v6l-5.3 9.5A1.7 1.7 0 0 0 6.2 21h11.6a1.7 1.7 0 0 0 1.5-2.5L14 9V3M7 15h10',
  hammer: 'M13.5 3L21 10.5 17.5 14 10 6.5zM12.5 9L3 18.5 5.5 21l9.5-9.5',
  phone:
    'M8 2.5h8A1.5 1.5 0 0 1 17.5 4v16a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 20V4A1.5 1.5 0 0 1 8 2.5zM11 18h2',
  chest: 'M3 20V9a4 4 0 0 1 4-4h10a4 4 0 0 1 4 4v11zM3 12h7M14 12h7M10 10h4v5h-4z',
  die: 'M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M3 7l9 0 9 0M3 7l4 9-4 1M21 7l-4 9 4 1M7 16l5 6 5-6',
  skull:
    'M8 21v-3.5C5.5 16.5 4 14 4 11a8 8 0 0 1 16 0c0 3-1.5 5.5-4 6.5V21zM9 10.5a1.2 1.2 0 1 0 0 2.4 1.2 1.2 0 0 0 0-2.4zM15 10.5a1.2 1.2 0 1 0 0 2.4 1.2 1.2 0 0 0 0-2.4zM12 18v3',
  grave: 'M3 21h18M6 21V9a6 6 0 0 1 12 0v12M10 10h4M10 14h4',
  bolt: 'M13.5 2L5 13.5h6L10 22l9-12h-6z',
  drop: 'M12 3c3 4.5 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7.5 12 3z',
  cross: 'M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z',
  heart: 'M12 20C6 16 3 12.5 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 3.5-3 7-9 11z',
  spiral:
    'M12 12.5a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.7 7.7 0 0 1-15.4 0A9.5 9.5 0 0 1 12 3',
  eye: 'M2 12c2.5-4.5 6-6.5 10-6.5s7.5 2 10 6.5c-2.5 4.5-6 6.5-10 6.5S4.5 16.5 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  hidden: 'M3 9c2.3 3.7 5.3 5.5 9 5.5S18.7 12.7 21 9M12 14.5V18M6.5 13L4.5 16M17.5 13l2 3',
  house: 'M3 11l9-8 9 8M5.5 9.5V20h13V9.5M10 20v-6h4v6',
  hourglass: 'M6 3h12M6 21h12M7.5 3c0 5 2 7 4.5 9-2.5 2-4.5 4-4.5 9M16.5 3c0 5-2 7-4.5 9 2.5 2 4.5 4 4.5 9',
  flag: 'M5 21V3M5 4h14l-3.5 4.5L19 13H5',
  speech: 'M4 5h16v11H11l-5 4v-4H4z',
  road: 'M12 3v18M12 5h7l2 2.5-2 2.5h-7M12 12H5l-2 2.5L5 17h7',
  link: 'M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2',
  undo: 'M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9',
  redo: 'M16 4l4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  upload: 'M12 16V4M7 9l5-5 5 5M4 20h16',
  copy: 'M8 8h12v13H8zM16 8V3H4v13h4',
  warning: 'M12 3l10 17.5H2zM12 10v5M12 17.7v.1',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4.5 12.5l5 5 10-11',
  more: 'M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  next: 'M4 12h16M14 6l6 6-6 6',
};

export type IconName = keyof typeof PATHS;

/** The outline on a 24-unit grid, for use inside another drawing. */
export function iconPath(name: IconName): string {
  return PATHS[name];
}

/** Decoration: whatever it means must also be said in words. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
