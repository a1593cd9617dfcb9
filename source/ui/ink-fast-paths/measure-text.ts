import { blockOf } from './block.ts';

export default function measureText(text: string): { width: number; height: number } {
  const { width, lines } = blockOf(text);
  return { width, height: text === '' ? 0 : lines.length };
}
