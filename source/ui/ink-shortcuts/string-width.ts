import original, { type Options } from 'string-width';
import { simpleWidth } from './simple-text.ts';

export default function stringWidth(text: string, options?: Options): number {
  return (options ? undefined : simpleWidth(text)) ?? original(text, options);
}
