import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportWarning, Picture } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/import.ts';
import { answerFrom } from '../../shared/questions/kinds/in-words.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { formOf, traitsOf } from '../editor/kinds.ts';
import { Button } from '../parts/controls/Button.tsx';
import { RichText } from '../parts/text/RichText.tsx';
import * as css from './Preview.module.css';

const FIRST_QUESTIONS = 5;
/** A rest of so few is shown, and not left behind a button. */
const FEW_QUESTIONS = 6;
const MORE_QUESTIONS = 100;
const FEW_WARNINGS = 5;

export function Warnings({ warnings }: { warnings: ImportWarning[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <details class={css.importWarnings} open={warnings.length <= FEW_WARNINGS}>
      <summary>{words.warnings({ count: warnings.length })}</summary>
      <ul>
        {warnings.map(({ line, message }, index) => (
          <li key={index}>
            {line ? <b>{words.line({ line })} </b> : null}
            <bdi>{message}</bdi>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Choices({ texts }: { texts: string[] }): JSX.Element {
  return (
    <>
      {texts.map((text, index) => (
        <span key={index}>
          {index > 0 && ' · '}
          <RichText text={text} />
        </span>
      ))}
    </>
  );
}

function Row({ question, picture }: { question: Question; picture: Picture | undefined }): JSX.Element {
  const { category, value, round, media, text, answer, choices, decoys } = question;
  const right = formOf(question).rightChoices?.(question) ?? [answer];
  const wrong = choices?.filter((choice) => !right.includes(choice)) ?? decoys ?? [];
  const traits = traitsOf(question).join(' ');
  const facts = [
    category,
    value,
    round && words.roundName({ round: `${round}` }),
    media && words.mediaKind({ kind: media.kind }),
  ];
  return (
    <tr>
      <td dir="auto">
        <RichText text={text} />
        {picture && <img src={`data:${picture.type};base64,${picture.data}`} alt={picture.alt || words.picture()} />}
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </td>
      <td dir="auto">
        <b>
          <RichText text={answer} />
        </b>
        {traits && <small class={css.traits}>{traits}</small>}
        {answerFrom(right) !== answer && <small>{words.right({ choices: () => <Choices texts={right} /> })}</small>}
        {wrong.length > 0 && <small>{words.wrong({ choices: () => <Choices texts={wrong} /> })}</small>}
      </td>
    </tr>
  );
}

export function Questions({ questions, pictures }: { questions: Question[]; pictures: Picture[] }): JSX.Element {
  const [wanted, setWanted] = useState(FIRST_QUESTIONS);
  const upTo = (count: number): number => (questions.length - count <= FEW_QUESTIONS ? questions.length : count);
  const shown = upTo(wanted);
  return (
    <>
      <table class={css.understood}>
        <thead>
          <tr>
            <th>{words.question()}</th>
            <th>{words.answer()}</th>
          </tr>
        </thead>
        <tbody>
          {questions.slice(0, shown).map((question, index) => (
            <Row key={index} question={question} picture={pictures.findLast((one) => one.questions.includes(index))} />
          ))}
        </tbody>
      </table>
      {questions.length > shown && (
        <Button onClick={() => setWanted(shown + MORE_QUESTIONS)}>
          {words.showMore({ count: upTo(shown + MORE_QUESTIONS) - shown })}
        </Button>
      )}
    </>
  );
}
