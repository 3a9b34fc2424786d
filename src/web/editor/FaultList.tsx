import './editor.css';
import type { ReactNode } from 'react';
import type { TextFault } from '../../api/workshop/api.ts';
import { useText } from '../client/text.ts';
import { TEXT } from './messages.ts';

/** Each leads to its place in the text. */
export function FaultList({
  faults,
  onSeek,
}: {
  faults: readonly TextFault[];
  onSeek(fault: TextFault): void;
}): ReactNode {
  const say = useText();
  return (
    <ul className="faults">
      {faults.map((fault) => (
        <li key={JSON.stringify(fault)}>
          <button type="button" className="found breakable" onClick={() => onSeek(fault)}>
            <b className="accent">{say(TEXT.line, { line: fault.line })}</b> {fault.message}
          </button>
        </li>
      ))}
    </ul>
  );
}
