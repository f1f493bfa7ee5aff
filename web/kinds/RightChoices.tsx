import type { JSX } from 'preact';
import type { Choice } from '../../shared/questions/kinds/kind.ts';
import type { LastView } from '../../shared/room/views/question-schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import * as css from './RightChoices.module.css';
import type { SolutionProps } from './screens.ts';

/** The choices that make the right reply, in its order. */
export function rightChoices({ question, solution }: LastView): Choice[] {
  return solution?.letters?.flatMap((letter) => question.choices?.find((one) => one.letter === letter) ?? []) ?? [];
}

/** The right choices, one under another, in place of an answer that only lists them. */
export function RightChoices(props: SolutionProps & { isOrdered?: boolean }): JSX.Element {
  const { last, language, children, isOrdered } = props;
  const choices = rightChoices(last);
  const isOwnWording = !choices.every(({ text }) => last.answer.includes(text));
  return (
    <>
      {isOwnWording && children}
      <ol class={css.choices} data-part="right-choices" lang={language}>
        {choices.map((choice, place) => (
          <li key={choice.letter}>
            {isOrdered && <span>{place + 1}</span>} <b>{choice.letter}</b>{' '}
            <bdi>
              <RichText text={choice.text} />
            </bdi>
          </li>
        ))}
      </ol>
    </>
  );
}
