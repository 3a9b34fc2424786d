import type { ReactNode } from 'react';

export function FilesScreen(): ReactNode {
  return null;
}
