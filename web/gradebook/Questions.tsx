import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/classes/column.ts';
import bookWords from '../../shared/messages/en/site/classes/gradebook.ts';
import verdictWords from '../../shared/messages/en/site/verdicts.ts';
import { allOf, someOf } from '../../shared/messages/lists.ts';
import type { AnswerGroup, ClassView, ColumnDetail } from '../../shared/school/contract/replies.ts';
import type { Ruling } from '../../shared/school/contract/requests.ts';
import { isolate } from '../games/common/format.ts';
import { useFirstFew } from '../parts/controls/use-first-few.ts';
import { announce } from '../parts/page/announce.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { isRude, Said, VEIL } from '../report/Said.tsx';
import { type Verdict, VerdictList } from '../report/Verdicts.tsx';
import * as css from './Gradebook.module.css';
import { Percent } from './Percent.tsx';
import { groupsInOrder, nearMissesOf, type Question, reviewOrder } from './review.ts';
import { ShowAll } from './ShowAll.tsx';

const QUESTIONS_AT_FIRST = 30;

/** A game's questions have no `number`, since its report may count them differently. */
function Heading({ question, number }: { question: Question; number: number | undefined }): JSX.Element {
  const near = nearMissesOf(question).length;
  return (
    <span class={css.question}>
      <Percent tally={question} />
      <span>
        <span dir="auto">
          <RichText text={question.text} />
        </span>
        <bdi class={css.answer}>
          <RichText text={question.answer} />
        </bdi>
        <small class="hint">
          {number !== undefined && `${verdictWords.question({ number })} · `}
          {question.asked > 0 ? bookWords.tally(question) : words.unanswered()}{' '}
          {near > 0 && <b class={css.near}>· {words.nearMisses({ count: near })}</b>}
        </small>
      </span>
    </span>
  );
}

interface AnswersProps {
  question: Question;
  groups: AnswerGroup[];
  pupils: ClassView['pupils'];
  rule(response: string, right: boolean): Promise<boolean>;
}

function Answers({ question, groups, pupils, rule }: AnswersProps): JSX.Element {
  const namesIn = (group: AnswerGroup): string[] =>
    pupils.filter(({ id }) => group.pupils.includes(id)).map(({ name }) => isolate(name));
  const verdicts = groups.flatMap((group): Verdict | [] => {
    const { response, right, near, ruled } = group;
    if (response === null) return [];
    return {
      player: response,
      title: isRude(response, question) ? VEIL : response,
      content: <Said response={response} question={question} />,
      remarks: [
        ruled ? verdictWords.ruled() : near && verdictWords.nearMiss(),
        someOf(namesIn(group), verdictWords.andMore),
      ],
      near: near && !ruled,
      right,
    };
  });
  async function ruleOn(response: string, right: boolean | null): Promise<void> {
    const count = groups.find((group) => group.response === response)?.pupils.length ?? 0;
    if (await rule(response, right === true)) announce(words.ruled({ right: String(right), count }));
  }
  const gaveUp = groups.filter(({ response }) => response === null).flatMap(namesIn);
  return (
    <div class={css.answers}>
      <VerdictList verdicts={verdicts} rule={ruleOn} />
      {gaveUp.length > 0 && <p class="hint">{words.gaveUp({ names: allOf(gaveUp) })}</p>}
    </div>
  );
}

/** What is folded away is not drawn, since a homework may have a thousand questions. */
function Fold(props: { summary: JSX.Element; startsOpen: boolean; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(props.startsOpen);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.children}
    </details>
  );
}

interface Props {
  column: ColumnDetail;
  pupils: ClassView['pupils'];
  hint: string;
  /** Gives false if it was refused. */
  rule(ruling: Ruling): Promise<boolean>;
}

/** A column's questions. A homework's open onto their answers, each of which one press accepts or rejects. */
export function Questions({ column: { kind, questions }, pupils, hint, rule }: Props): JSX.Element {
  const [atFirst] = useState(questions);
  // The order is that of the first reply, so that a ruling moves no row. A game that is still on may have gained
  // questions since. It cannot be ruled on here, so its order follows the latest reply.
  const ordered = atFirst.length === questions.length ? atFirst : questions;
  const { shown, list, showAll } = useFirstFew(reviewOrder(ordered), QUESTIONS_AT_FIRST);
  return (
    <section class="panel">
      <div>
        <h2>{words.questions()}</h2>
        <p class="hint">{questions.length > 0 ? hint : words.noQuestions()}</p>
      </div>
      <ul ref={list} class={css.questions}>
        {shown.map((place) => {
          const [question, before] = [at(questions, place), at(ordered, place)];
          const heading = <Heading question={question} number={kind === 'game' ? undefined : place + 1} />;
          if (question.groups.length === 0) return <li key={place}>{heading}</li>;
          return (
            <li key={place}>
              <Fold summary={heading} startsOpen={nearMissesOf(before).length > 0}>
                <Answers
                  question={question}
                  groups={groupsInOrder(question, before)}
                  pupils={pupils}
                  rule={(response, right) => rule({ question: place, response, right })}
                />
              </Fold>
            </li>
          );
        })}
      </ul>
      <ShowAll count={questions.length} show={showAll} />
    </section>
  );
}
