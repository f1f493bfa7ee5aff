import type { JSX } from 'preact';
import type { BoardView } from '../../../shared/games/quiz/view-schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import { plainText } from '../../parts/text/tex.ts';
import * as css from './Board.module.css';
import { points } from './format.ts';
import { useFocus } from './keyboard.ts';
import './tokens.css';

interface BoardProps {
  board: BoardView;
  /** Makes each category that has a question left a button. */
  onPickCategory?: (category: number) => void;
  /** Makes each unused card a button. */
  onPickCard?: (category: number, card: number) => void;
  /** The card in play, which is lit. */
  picked?: { category: number; card: number } | null;
  /** False while the next move is elsewhere, although cards can still be picked. */
  takesFocus?: boolean;
}

type Column = BoardView[number];

/** The most letters that a phone's column holds. */
const SHORT_WORD = 8;

/** Chinese and Japanese may break anywhere, and a combining mark takes no room. */
function longestWord({ category }: Column): number {
  const words = plainText(category)
    .replace(/\p{Mn}/gu, '')
    .split(/[\s\-\u3000-\u9fff]/);
  return Math.max(1, ...words.map(({ length }) => length));
}

export function Board({ board, onPickCategory, onPickCard, picked, takesFocus = true }: BoardProps): JSX.Element {
  const pick = onPickCategory ? 'category' : onPickCard && 'card';
  const frame = useFocus<HTMLElement>(takesFocus && pick !== undefined);
  const rows = Math.max(...board.map(({ cards }) => cards.length));
  return (
    <section
      ref={frame}
      class={css.board}
      data-part="board"
      data-pick={pick}
      data-long-words={board.some((column) => longestWord(column) > SHORT_WORD) || undefined}
      tabIndex={-1}
      aria-label={pick && takesFocus ? `Pick a ${pick}` : 'The board'}
    >
      <div class={css.grid} data-part="board-grid" style={{ '--columns': board.length, '--rows': rows }}>
        {board.map((column, index) =>
          onPickCategory ? (
            <CategoryButton key={index} column={column} onPick={() => onPickCategory(index)} />
          ) : (
            <div key={index} class={css.column} data-part="board-column">
              <Cells
                column={column}
                lit={picked?.category === index ? picked.card : undefined}
                onPick={onPickCard && ((card) => onPickCard(index, card))}
              />
            </div>
          ),
        )}
      </div>
    </section>
  );
}

function CategoryButton({ column, onPick }: { column: Column; onPick: () => void }): JSX.Element {
  const left = column.cards.filter(({ used }) => !used).length;
  return (
    <button type="button" class={css.column} data-part="board-column" disabled={left === 0} onClick={onPick}>
      <Cells column={column} />
      <span class="visually-hidden">, {left} left</span>
    </button>
  );
}

interface CellsProps {
  column: Column;
  lit?: number;
  onPick?: (card: number) => void;
}

function Cells({ column, lit, onPick }: CellsProps): JSX.Element {
  return (
    <>
      <span class={css.category} data-part="board-category" style={{ '--letters': longestWord(column) }}>
        <span dir="auto">
          <RichText text={column.category} />
        </span>
      </span>
      {column.cards.map(({ value, used }, index) =>
        onPick && !used ? (
          <button
            key={index}
            type="button"
            class={css.card}
            data-part="board-card"
            aria-label={`${plainText(column.category)} for ${value}`}
            onClick={() => onPick(index)}
          >
            {points(value)}
          </button>
        ) : (
          <span
            key={index}
            class={css.card}
            data-part="board-card"
            data-used={used || undefined}
            aria-current={index === lit || undefined}
          >
            {used && index !== lit ? <span class="visually-hidden">played</span> : points(value)}
          </span>
        ),
      )}
    </>
  );
}
