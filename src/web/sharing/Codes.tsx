import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { useText } from '../client/text.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { Switch } from './Switch.tsx';
import type { Sharing } from './sharing.ts';

/** The blank margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Black on white in either theme, which is what cameras read best. */
function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: QUIET_ZONE }), [text]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join('')} fill="#000" />
    </svg>
  );
}

interface Props {
  readonly title: string;
  readonly links: readonly { readonly label: string; readonly path: string }[];
  readonly sharing: Sharing;
  onClose(): void;
}

/** The screen is about to be turned to the players, so this hides the rest of it. */
export function Codes({ title, links, sharing, onClose }: Props): ReactNode {
  const say = useText();
  const { origin } = sharing;
  return (
    <Dialog title={title} wide={links.length > 1} onClose={onClose}>
      {origin === undefined ? (
        <Switch sharing={sharing} />
      ) : (
        <>
          <p>{say(TEXT.scanHow)}</p>
          <ul className="codes">
            {links.map(({ label: name, path }) => (
              <li key={path} className="stack tight">
                <h3>{name}</h3>
                <QrCode text={origin + path} label={say(TEXT.codeFor, { name })} />
                <TextField
                  hideLabel
                  readOnly
                  label={say(TEXT.linkFor, { name })}
                  value={origin + path}
                  onChange={() => {}}
                  onClick={({ currentTarget }) => currentTarget.select()}
                />
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
