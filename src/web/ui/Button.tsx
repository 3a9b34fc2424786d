import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface Props extends ComponentProps<'button'> {
  readonly look?: 'primary' | 'quiet' | 'danger';
  readonly icon?: IconName;
  /** Its name for screen readers and its tooltip, where the icon or the text does not say enough. */
  readonly label?: string;
}

export function Button({ look, icon, label, className, children, ...rest }: Props): ReactNode {
  const classes = ['button', look, children === undefined && 'bare', className].filter(Boolean).join(' ');
  return (
    <button type="button" className={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
