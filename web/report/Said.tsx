import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isObscene } from '../../shared/core/obscene.ts';
import words from '../../shared/messages/en/site/report.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { plainText } from '../parts/text/tex.ts';
import * as css from './Report.module.css';

export const VEIL = '•••';

/** An answer inside a sentence, which it must not reorder if it is written from right to left. */
export function Quoted({ text }: { text: string }): JSX.Element {
  return (
    <bdi>
      <RichText text={text} />
    </bdi>
  );
}

/** Whether the text is some of the choices on one line, as a reply to a question of order or of several is. */
function isListOf(choices: string[], text: string): boolean {
  return choices.some((choice, index) => {
    if (!text.startsWith(choice)) return false;
    const rest = text.slice(choice.length);
    const others = choices.filter((_, other) => other !== index);
    return rest === '' || (/^[,;] /.test(rest) && isListOf(others, rest.slice(2)));
  });
}

/**
 * The page checks the few responses that it shows, since the server would have to check a whole audience's. The pack's
 * own words are never rude.
 */
export function isRude(response: string, { answer, accept = [], choices = [], decoys = [] }: Question): boolean {
  const isPacks = [answer, ...accept, ...decoys].includes(response) || isListOf(choices, response);
  return !isPacks && (isObscene(response) || isObscene(plainText(response)));
}

interface SaidProps {
  response: string;
  question: Question;
  /** Puts the answer in its sentence. */
  within?(quoted: () => JSX.Element): ComponentChildren;
}

/** What somebody answered. A rude answer is not in the page until the host asks for it. */
export function Said({ response, question, within = (quoted) => quoted() }: SaidProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const rude = isRude(response, question);
  return (
    <>
      {within(() => (
        <Quoted text={rude && !shown ? VEIL : response} />
      ))}{' '}
      {rude && (
        <button type="button" class={css.unveil} onClick={() => setShown(!shown)}>
          {shown ? words.hideRude() : words.showRude()}
        </button>
      )}
    </>
  );
}
