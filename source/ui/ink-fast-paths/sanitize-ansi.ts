import original from '../../../node_modules/ink/build/sanitize-ansi.js';
import { isSimple } from './simple-text.ts';

export default function sanitizeAnsi(text: string): string {
  return isSimple(text) ? text : original(text);
}
