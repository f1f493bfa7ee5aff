import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/editor.ts';
import type { Desk } from './desk.ts';
import type { Item } from './items.ts';
import { addBeside, write } from './keys.ts';
import { Summary } from './List.tsx';
import * as css from './Workspace.module.css';

const CARDS_SHOWN = 10;

interface Props {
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

export function Column({ desk, name, cards, onCardKey }: Props): JSX.Element {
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
