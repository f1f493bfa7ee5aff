import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { groupBy } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/editor.ts';
import { planOf } from '../../shared/questions/rounds.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Segments } from '../parts/controls/Segments.tsx';
import type { Desk } from './desk.ts';
import { type Item, questionOf } from './items.ts';
import { addBeside, focusSoon, write } from './keys.ts';
import { Summary } from './List.tsx';
import * as css from './Workspace.module.css';

const COLUMNS_A_PAGE = 6;
const MOVES: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const CARDS_SHOWN = 10;

interface ColumnProps {
  desk: Desk;
  name: string;
  cards: Item[];
  onCardKey(event: KeyboardEvent, card: Item): void;
}

/** The value for a new card, which goes up by the same step as the last two: 600 after 200 and 400. */
function nextValue(cards: Item[]): number | undefined {
  const last = cards.at(-1)?.value;
  return last === undefined ? undefined : Math.min(1_000_000, 2 * last - (cards.at(-2)?.value ?? 0));
}

function Column({ desk, name, cards, onCardKey }: ColumnProps): JSX.Element {
  const chosen = cards.findIndex(({ key }) => key === desk.selected.value);
  const first = Math.max(0, chosen) - (Math.max(0, chosen) % CARDS_SHOWN);
  const end = Math.min(cards.length, first + CARDS_SHOWN);
  return (
    <div class={css.column}>
      <input
        aria-label={name ? words.rename({ name }) : words.renameNoCategory()}
        placeholder={words.noCategory()}
        title={name}
        dir="auto"
        maxLength={200}
        defaultValue={name}
        data-scratch
        onChange={(event) => desk.renameCategory(name, event.currentTarget.value)}
      />
      {cards.slice(first, end).map((card, row) => (
        <button
          key={card.key}
          type="button"
          class={css.card}
          aria-current={first + row === chosen}
          tabIndex={first + row === Math.max(0, chosen) ? 0 : -1}
          onKeyDown={(event) => onCardKey(event, card)}
          onClick={() => {
            desk.select(card);
            write();
          }}
        >
          {card.value !== undefined && <b>{card.value}</b>}
          <Summary item={card} />
        </button>
      ))}
      {cards.length > CARDS_SHOWN && (
        <button type="button" class={css.slot} onClick={() => desk.select(cards[end % cards.length])}>
          {words.moreCards({ first: first + 1, last: end, count: cards.length })}
        </button>
      )}
      <button
        type="button"
        class={css.slot}
        aria-label={name ? words.addTo({ name }) : words.addToNoCategory()}
        onClick={() => addBeside(desk, cards.at(-1), { value: nextValue(cards) })}
      >
        {words.add()}
      </button>
    </div>
  );
}

export function roundChoices(): [Question['round'], string][] {
  return [
    [undefined, words.anyRound()],
    [1, words.roundNumber({ round: 1 })],
    [2, words.roundNumber({ round: 2 })],
    ['final', words.final()],
  ];
}

function columnsOf(items: Item[], round: Question['round']): [string, Item[]][] {
  const inRound = items.filter((item) => item.round === round);
  const columns = [...groupBy(inRound, (item) => questionOf(item).category ?? '')];
  const worth = ({ value }: Item): number => value ?? Number.MAX_SAFE_INTEGER;
  return columns.map(([name, cards]) => [name, cards.sort((a, b) => worth(a) - worth(b))]);
}

function howPlayed(pack: Pack, round: Question['round']): string {
  if (!round) return words.dealt();
  if (round === 'final') return words.oneFinal();
  const isLaidOut = planOf(pack).boards.some(
    ({ laidOut, places: [first = -1] }) => laidOut && pack.questions[first]?.round === round,
  );
  return isLaidOut ? words.laidOut() : words.dealtAround();
}

export function Board({ desk }: { desk: Desk }): JSX.Element {
  const current = desk.current.value;
  const [round, setRound] = useState(current?.round);
  const [wantedPage, setPage] = useState(0);
  const columns = columnsOf(desk.shown.value, round);
  const across = columns.findIndex(([, cards]) => current && cards.includes(current));
  const pages = Math.max(1, Math.ceil(columns.length / COLUMNS_A_PAGE));
  const page = Math.min(wantedPage, pages - 1);

  // The board follows the selected question.
  useLayoutEffect(() => void (current && setRound(current.round)), [current?.key, current?.round]);
  useLayoutEffect(() => setPage(Math.floor(Math.max(0, across) / COLUMNS_A_PAGE)), [across, current?.key]);

  function onCardKey(event: KeyboardEvent, card: Item): void {
    const move = MOVES[event.key];
    if (event.altKey || (!move && event.key !== 'Delete')) return;
    event.preventDefault();
    desk.select(card);
    if (move) {
      const from = columns.findIndex(([, cards]) => cards.includes(card));
      const cards = columns[from + move[0]]?.[1] ?? [];
      const down = (columns[from]?.[1].indexOf(card) ?? 0) + move[1];
      desk.select(cards[Math.min(down, cards.length - 1)]);
      if (cards.length > 0) setPage(Math.floor((from + move[0]) / COLUMNS_A_PAGE));
    } else desk.remove();
    focusSoon(`.${css.board} [aria-current="true"]`);
  }

  function addCategory(): void {
    const { items } = desk.sheet.value;
    const names = new Set(items.map(({ category }) => category));
    let number = columns.length + 1;
    while (names.has(words.newCategory({ number }))) number++;
    addBeside(desk, items.at(-1), { category: words.newCategory({ number }), round });
  }

  return (
    <div class={css.board} data-part="editor-board">
      <div class={css.tools}>
        <Segments legend={words.board()} choices={roundChoices()} value={round} pick={setRound} />
        <Button onClick={addCategory}>{words.addCategory()}</Button>
        {pages > 1 && (
          <div class={css.tools}>
            <Button aria-label={words.previousCategories()} onClick={() => setPage((page + pages - 1) % pages)}>
              ‹
            </Button>
            <span role="status">{words.page({ page: page + 1, pages })}</span>
            <Button aria-label={words.nextCategories()} onClick={() => setPage((page + 1) % pages)}>
              ›
            </Button>
          </div>
        )}
      </div>
      <p class="hint">{howPlayed(desk.finished.value, round)}</p>
      <div class={css.columns}>
        {columns.slice(page * COLUMNS_A_PAGE, (page + 1) * COLUMNS_A_PAGE).map(([name, cards]) => (
          <Column key={name} desk={desk} name={name} cards={cards} onCardKey={onCardKey} />
        ))}
      </div>
    </div>
  );
}
