import original from '../../../node_modules/ink/build/measure-text.js';
import { isSimple } from './simple-text.ts';
import stringWidth from './string-width.ts';

export default function measureText(text: string): ReturnType<typeof original> {
  if (text === '' || !isSimple(text)) return original(text);
  const widths = text.split('\n').map((line) => stringWidth(line));
  return { width: Math.max(...widths), height: widths.length };
}
