import original from '../../../node_modules/ink/build/sanitize-ansi.js';
import { simpleSize } from './simple-text.ts';

export default function sanitizeAnsi(text: string): string {
  return simpleSize(text) ? text : original(text);
}
