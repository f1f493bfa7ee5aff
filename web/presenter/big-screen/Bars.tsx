import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sum } from '../../../shared/core/lists.ts';
import words from '../../../shared/messages/en/site/presenter/answers.ts';
import type { LastView, ResultView } from '../../../shared/room/views/question-schema.ts';
import { type Group, groupEqual } from '../../games/common/big-screen/groups.ts';
import { VerdictSign } from '../../games/common/Result.tsx';
import type { Tally } from '../../kinds/screens.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { Dialog } from '../../parts/controls/Dialog.tsx';
import { RichText } from '../../parts/text/RichText.tsx';
import { plainText } from '../../parts/text/tex.ts';
import { longestWord } from '../longest-word.ts';
import * as css from './Answers.module.css';
import { Ruling, type RulingProps } from './Ruling.tsx';
import { inTeachingOrder, shortlist } from './shortlist.ts';

// Bars name nobody, so nobody is shown up for being wrong.

/** A longer answer is set smaller, so that it does not shrink the others. */
const LONG_TEXT = 40;

interface BarsProps extends RulingProps {
  results: ResultView[];
}

interface BarProps extends RulingProps, Tally {
  /** The count that fills a bar. With none, nothing was counted. */
  most: number;
}

function Bar({ label, text, isRight, count, most, result, remark: given, overrule }: BarProps): JSX.Element {
  const remark = given ?? (isRight ? result?.ruled && words.accepted() : result?.near && words.nearMiss());
  return (
    <li data-verdict={isRight ? 'right' : 'wrong'}>
      <div class={css.bar} style={{ '--share': most && count / most }}>
        {label && <b class={css.letter}>{label}</b>}
        <span class={css.text}>
          <bdi
            style={{ '--longest-word': longestWord(text) }}
            data-long={plainText(text).length > LONG_TEXT || undefined}
          >
            <RichText text={text} />
          </bdi>{' '}
          {remark && <small>{remark}</small>}
        </span>
        {(isRight || !label) && <VerdictSign verdict={isRight ? 'right' : 'wrong'} />}
        {most > 0 && <strong>{count}</strong>}
      </div>
      {most > 0 && <Ruling result={result} overrule={overrule} />}
    </li>
  );
}

/** The choices of a question that has one answer. */
export function tallyChoices({ question, answer }: LastView, results: ResultView[]): Tally[] {
  return (question.choices ?? []).map(({ letter, text }) => {
    const chose = results.filter(({ response }) => response === text);
    const [result] = chose;
    const isRight = result ? result.verdict === 'right' : text === answer;
    return { label: letter, text, isRight, count: chose.length, result };
  });
}

export function TallyBars({ tallies, overrule }: RulingProps & { tallies: Tally[] }): JSX.Element {
  const most = Math.max(0, ...tallies.map(({ count }) => count));
  const canRule = tallies.some(({ result }) => result);
  return (
    <ol class={css.list}>
      {tallies.map((tally) => (
        <Bar key={tally.label ?? tally.text} {...tally} most={most} overrule={canRule ? overrule : undefined} />
      ))}
    </ol>
  );
}

function headcount(groups: Group[]): number {
  return sum(groups.map(({ count }) => count));
}

export function TypedBars({ results, overrule }: BarsProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  const groups = groupEqual(results);
  const keys = groups.map(({ key }) => key).sort();
  // A ruling leaves the order as it was, so that no row moves from under the host's finger.
  const { all, listed } = useMemo(() => {
    const ordered = inTeachingOrder(groups);
    return { all: ordered, listed: shortlist(ordered) };
  }, [JSON.stringify(keys)]);

  const unlisted = groups.filter(({ key }) => !listed.some((one) => one.key === key));
  const unlistedRight = unlisted.filter(({ verdict }) => verdict === 'right');
  const bars = (some: Group[]): JSX.Element[] =>
    some
      .flatMap(({ key }) => groups.filter((group) => group.key === key))
      .map((group) => (
        <Bar
          key={group.key}
          text={group.response}
          isRight={group.verdict === 'right'}
          count={group.count}
          most={groups[0]?.count ?? 0}
          result={group}
          overrule={overrule}
        />
      ));
  return (
    <>
      <ol class={css.list}>{bars(listed)}</ol>
      {unlisted.length > 0 && (
        <p class={css.more}>
          {words.others({ count: headcount(unlisted), right: headcount(unlistedRight) })}
          {overrule && <Button onClick={() => setIsOpen(true)}>{words.showAll()}</Button>}
        </p>
      )}
      {isOpen && (
        <Dialog heading={words.everyAnswer()} close={close}>
          <ol class={`${css.list} ${css.every}`}>{bars(all)}</ol>
          <Button onClick={close}>{words.close()}</Button>
        </Dialog>
      )}
    </>
  );
}
