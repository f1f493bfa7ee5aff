import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { groupBy } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/editor.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { bdi } from '../parts/text/tags.tsx';
import * as css from './AnswerKey.module.css';
import { DoubtNote } from './KeptState.tsx';
import type { Keeper } from './keeper.ts';
import { focusSoon } from './keys.ts';
import { traitsOf } from './kinds.ts';

function headingOf({ round, category }: Question): string {
  const roundName = round === 'final' ? words.final() : round && words.roundNumber({ round });
  return [roundName, category].filter(Boolean).join(': ') || words.questions();
}

function Row({ question }: { question: Question }): JSX.Element {
  const { text, answer, value, choices, accept, note, media } = question;
  return (
    <tr>
      <td dir="auto">
        {value !== undefined && <b>{value} · </b>}
        <RichText text={text} />
        {media && <small>[{media.alt ?? words.mediaKind({ kind: media.kind })}]</small>}
        {choices && (
          <small>
            <RichText text={choices.join(' / ')} />
          </small>
        )}
      </td>
      <td dir="auto">
        <b>
          <RichText text={answer} />
        </b>
        <small>{traitsOf(question).join(' · ')}</small>
        {accept && <small>{words.alsoAccepted({ answers: () => <RichText text={accept.join('; ')} /> })}</small>}
        {note && (
          <small>
            <RichText text={note} />
          </small>
        )}
      </td>
    </tr>
  );
}

export function AnswerKey({ pack, keeper, close }: { pack: Pack; keeper: Keeper; close(): void }): JSX.Element {
  const printing = useForm(async () => {
    if (!(await keeper.confirm())) return;
    // A newer pack has to be drawn before it can be printed.
    await new Promise(requestAnimationFrame);
    print();
  });
  useLayoutEffect(() => focusSoon(`.${css.answerKey} .primary`), []);
  return (
    <article class={css.answerKey} data-part="answer-key">
      <div class="row">
        <Button onClick={close}>{words.back()}</Button>
        <Button primary aria-busy={printing.busy} onClick={printing.submit}>
          {words.print()}
        </Button>
      </div>
      <DoubtNote keeper={keeper} />
      <h1>{words.keyTitle({ title: pack.title, bdi })}</h1>
      {[...groupBy(pack.questions, headingOf)].map(([heading, questions]) => (
        <table key={heading}>
          <thead>
            <tr>
              <th scope="col" dir="auto">
                <RichText text={heading} />
              </th>
              <th scope="col">{words.answer()}</th>
            </tr>
          </thead>
          <tbody>
            {questions.map((question, row) => (
              <Row key={row} question={question} />
            ))}
          </tbody>
        </table>
      ))}
    </article>
  );
}
