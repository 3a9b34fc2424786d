import { useCallback } from 'react';
import { format, type Language, languageOf, type Message, type Values } from '../../language/message.ts';
import { usePreference } from './stored.ts';

export { capitalised } from '../../language/message.ts';

export type FormatText = (message: Message, values?: Values) => string;

/** The browser's language, until the reader chooses another. */
export function useLanguage(): [Language, (language: Language) => void] {
  return usePreference('language', languageOf(navigator.language));
}

/** `say(TEXT.day, { day })`, where each folder keeps its `TEXT` in its own messages.ts. */
export function useText(): FormatText {
  const [language] = useLanguage();
  return useCallback((message, values) => format(message, language, values), [language]);
}
