import { type ReactNode, useRef } from 'react';
import { Button } from '../ui/Button.tsx';

interface Props {
  readonly multiple?: boolean;
  readonly busy?: boolean;
  readonly children: ReactNode;
  onChoose(files: readonly File[]): void;
}

export function FileButton({ multiple, busy, children, onChoose }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" aria-busy={busy} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      {/* With `accept`, an iPad would grey out a type of file that it does not know. */}
      <input
        ref={picker}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // So that the same file, once mended, can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
