import original from '../../../node_modules/ink/build/sanitize-ansi.js';
import { simpleWidth } from './simple-text.ts';

export default function sanitizeAnsi(text: string): string {
  return simpleWidth(text) === undefined ? original(text) : text;
}
