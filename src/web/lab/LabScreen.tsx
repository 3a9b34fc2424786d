import type { ReactNode } from 'react';

export function LabScreen(): ReactNode {
  return null;
}
