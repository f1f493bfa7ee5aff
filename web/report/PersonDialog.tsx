import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/report.ts';
import { answersInOrder, markOf, nameOfMark, responseOf, rightAnswers } from '../../shared/report/marks.ts';
import type { ClosedQuestion, Person } from '../../shared/report/schema.ts';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { RichText } from '../parts/text/RichText.tsx';
import { SIGNS } from './Grid.tsx';
import { Quoted } from './Hardest.tsx';
import * as css from './Report.module.css';

interface Props {
  person: Person;
  questions: ClosedQuestion[];
  close(): void;
}

/** What one person said, which the grid has no room for. */
export function PersonDialog({ person, questions, close }: Props): JSX.Element {
  const answers = answersInOrder(person, questions);
  return (
    <Dialog heading={person.name} close={close}>
      <p class="hint">
        {words.personRight({ right: rightAnswers(person), asked: person.answers.length })} ·{' '}
        {words.points({ count: person.score })}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the arrow keys must reach it */}
      <ol class={css.person} tabIndex={0} aria-label={words.answers()}>
        {questions.map((question, index) => {
          const answer = answers[index];
          if (!answer) return null;
          const mark = markOf(answer);
          return (
            <li key={question.id} value={index + 1}>
              <p dir="auto">
                <RichText text={question.text} />
              </p>
              <p class={css.responses}>
                <span class={answer.right ? css.right : css.wrong}>
                  <span role="img" aria-label={nameOfMark(mark)}>
                    {SIGNS[mark]}
                  </span>{' '}
                  <Quoted text={responseOf(answer)} />
                </span>
                {!answer.right && (
                  <span class="hint">{words.answer({ answer: () => <Quoted text={question.answer} /> })}</span>
                )}
              </p>
            </li>
          );
        })}
      </ol>
      <button type="button" class="button" onClick={close}>
        {words.close()}
      </button>
    </Dialog>
  );
}
