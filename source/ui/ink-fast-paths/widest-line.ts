import { blockOf } from './block.ts';

export default function widestLine(text: string): number {
  return blockOf(text).width;
}
