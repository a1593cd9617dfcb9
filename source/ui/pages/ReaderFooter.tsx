import type { ComponentProps, ReactNode } from 'react';
import type { Question } from '../../flow/question.ts';
import { Footer } from '../components/Footer.tsx';
import { useStore } from '../input/input.ts';
import { bind } from '../input/keymap.ts';

/** The footer under what is being read. Its prompt is live: Enter closes the page and sends the line. */
export function ReaderFooter({
  view,
  bindings,
  ...props
}: ComponentProps<typeof Footer>): ReactNode {
  const store = useStore();
  const commands = view.reading?.type === 'help' ? view.reading.commandNames : [];
  const question: Question = { text: '', expects: 'command', commands };
  return (
    <Footer
      view={{ ...view, question }}
      bindings={[...bindings, bind('close', () => store.answer(''))]}
      {...props}
    />
  );
}
