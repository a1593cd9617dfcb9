import type { Options } from 'string-width';
import { simpleWidth } from './simple-text.ts';

export default function stringWidth(text: string, options: Options = {}): number {
  const { ambiguousIsNarrow = true, countAnsiEscapeCodes } = options;
  const width = ambiguousIsNarrow ? simpleWidth(text) : undefined;
  const hasNoAnswer = width === undefined || (countAnsiEscapeCodes && width !== text.length);
  return hasNoAnswer ? original()(text, options) : width;
}

/** Loaded on first use: building its pattern of all emoji takes a tenth of the launch. */
function original(): typeof stringWidth {
  return require('string-width').default;
}
