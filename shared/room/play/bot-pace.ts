import type { Table } from './table.ts';

/** The least and most that a bot takes, in milliseconds. A turn waits for the screens to show the last one. */
const PACE = { race: [700, 2600], answer: [1800, 4500], turn: [4200, 5600] } as const;
const MOST_OF_A_CLOCK = 0.8;

/** Gives each bot that the new prompt asks a time to move. It falls due like any deadline. */
export function scheduleBots(table: Table): void {
  const { prompt, room } = table;
  const bots = prompt.asked.filter((id) => table.seat(id)?.bot);
  // What anyone may do is left to the people.
  if (bots.length === 0 || (prompt.anyOne && bots.length < prompt.asked.length)) return;
  const [least, most] = prompt.race ? PACE.race : PACE[room.question ? 'answer' : 'turn'];
  const limit = Math.max(0, ((prompt.deadline ?? Infinity) - prompt.startsAt) * MOST_OF_A_CLOCK);
  const pace = (): number => Math.round(Math.min(limit, least + table.random() * (most - least)));
  prompt.botsAt = Object.fromEntries(bots.map((id) => [id, prompt.startsAt + pace()]));
}
