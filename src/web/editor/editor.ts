/** CodeMirror, set up for YAML. */

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { TextFault } from '../../api/workshop/api.ts';
import { format, type Language, type Message } from '../../language/message.ts';
import { TEXT } from './messages.ts';

const DEEPEST_HANG = 20;
const WORD = /[\w.]*$/;
/** Marks a change that the page made, which is no news to it. */
const FROM_PAGE = Annotation.define<true>();

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--good)', fontStyle: 'italic' },
  { tag: tags.string, color: 'var(--dread)' },
  { tag: tags.punctuation, color: 'var(--ink-soft)' },
]);

/** A line that wraps goes on under its own start, since indentation is the structure. */
const HANGING = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => {
    const { from, text } = doc.line(index + 1);
    const depth = Math.min(text.search(/\S|$/) + 2, DEEPEST_HANG);
    const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(lines);
});

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--editor-text)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    lineHeight: '1.5',
  },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', color: 'var(--ink-soft)', background: 'var(--paper-sunk)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--gold-wash) 45%, transparent)' },
  '.cm-lintRange-error': {
    backgroundImage: 'none',
    backgroundColor: 'var(--accent-wash)',
    textDecoration: 'underline wavy var(--accent)',
  },
  '.cm-gutter-lint': { width: '1em' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '0.45em 0.15em' },
  '.cm-lint-marker': {
    width: '0.6em',
    height: '0.6em',
    borderRadius: '50%',
    background: 'var(--accent)',
    content: 'normal',
  },
  '.cm-tooltip': {
    border: '1px solid var(--rule-strong)',
    borderRadius: 'var(--radius)',
    color: 'var(--ink)',
    background: 'var(--paper-bright)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip-lint': { maxWidth: '24rem', font: '0.9rem var(--sans)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.2em 0.6em' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    color: 'var(--paper)',
    background: 'var(--ink)',
  },
});

/** What could stand between two places in a text. */
export type Suggest = (text: string, from: number, to: number) => readonly Completion[];

export interface EditorHost {
  onChange(from: string, to: string): void;
  readonly suggest: Suggest;
}

export class Editor {
  readonly #view: EditorView;
  readonly #host: EditorHost;
  readonly #wording = new Compartment();

  /** Only in a shadow root does CodeMirror adopt its style sheets. Elsewhere it writes a `<style>`, which the page's policy forbids. */
  constructor(element: HTMLElement, text: string, host: EditorHost) {
    const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    this.#host = host;
    this.#view = new EditorView({
      root,
      parent: root,
      doc: text,
      extensions: [
        this.#wording.of([]),
        lineNumbers(),
        lintGutter(),
        history(),
        highlightActiveLine(),
        yaml(),
        syntaxHighlighting(COLOURS),
        THEME,
        EditorView.lineWrapping,
        HANGING,
        keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of(({ docChanged, transactions, startState, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(FROM_PAGE)))
            host.onChange(startState.doc.toString(), state.doc.toString());
        }),
      ],
    });
  }

  setLabel(label: Message, language: Language): void {
    const wording: Extension = [
      EditorView.contentAttributes.of({ 'aria-label': format(label, language), tabindex: '0' }),
      EditorState.phrases.of({ Completions: format(TEXT.completions, language) }),
      autocompletion({ override: [this.#completions()], icons: false }),
    ];
    this.#view.dispatch({ effects: this.#wording.reconfigure(wording) });
  }

  /** Replaces only what differs, so that the cursor and the scroll stay. */
  setText(text: string): void {
    const now = this.#view.state.doc.toString();
    if (now === text) return;
    const shortest = Math.min(now.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shortest && now[head] === text[head]) head++;
    while (head + tail < shortest && now.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from: head, to: now.length - tail, insert: text.slice(head, text.length - tail) };
    this.#view.dispatch({ changes, annotations: FROM_PAGE.of(true) });
  }

  mark(faults: readonly TextFault[]): void {
    const { state } = this.#view;
    const diagnostics = faults.map(
      (fault): Diagnostic => ({ ...rangeOf(fault, state.doc), severity: 'error', message: fault.message }),
    );
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  goTo(fault: TextFault): void {
    const anchor = rangeOf(fault, this.#view.state.doc).from;
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
  }

  destroy(): void {
    this.#view.destroy();
  }

  #completions(): CompletionSource {
    return (context) => {
      const { state, pos, explicit } = context;
      const from = context.matchBefore(WORD)?.from ?? pos;
      if (!explicit && !/^[a-z]/i.test(state.sliceDoc(from, pos))) return null;
      const to = pos + (state.sliceDoc(pos, state.doc.lineAt(pos).to).match(/^\w*/)?.[0].length ?? 0);
      const options = this.#host.suggest(state.doc.toString(), from, to);
      // Once a name is whole, Enter must start a new line.
      const whole = options.some(({ label, apply }) => !apply && label === state.sliceDoc(from, to));
      return whole && !explicit ? null : { from, options };
    };
  }
}

/** The word that the message quotes, if the fault's line has it, or else the rest of that line. */
function rangeOf({ line, column, message }: TextFault, doc: Text): { from: number; to: number } {
  const { from: start, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const from = Math.min(start + Math.max(0, column - 1), to);
  const word = message.match(/“([\w-]+)”/)?.[1];
  const at = word ? doc.sliceString(from, to).search(new RegExp(`\\b${word}\\b`)) : -1;
  return word && at >= 0 ? { from: from + at, to: from + at + word.length } : { from, to };
}
