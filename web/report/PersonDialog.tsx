import type { JSX } from 'preact';
import { answersInOrder, markOf, nameOfMark, responseOf, rightAnswers } from '../../shared/report/marks.ts';
import type { ClosedQuestion, Person } from '../../shared/report/schema.ts';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { RichText } from '../parts/text/RichText.tsx';
import { counted } from '../parts/text/words.ts';
import { SIGNS } from './Grid.tsx';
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
        {rightAnswers(person)} of {person.answers.length} right · {counted(person.score, 'point')}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the arrow keys must reach it */}
      <ol class={css.person} tabIndex={0} aria-label="Answers">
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
                  <bdi>
                    <RichText text={responseOf(answer)} />
                  </bdi>
                </span>
                {!answer.right && (
                  <span class="hint">
                    Answer:{' '}
                    <bdi>
                      <RichText text={question.answer} />
                    </bdi>
                  </span>
                )}
              </p>
            </li>
          );
        })}
      </ol>
      <button type="button" class="button" onClick={close}>
        Close
      </button>
    </Dialog>
  );
}
