import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/classes/column.ts';
import bookWords from '../../shared/messages/en/site/classes/gradebook.ts';
import type { ColumnDetail, Gradebook } from '../../shared/school/contract/replies.ts';
import { classPage } from '../classes/requests.ts';
import { isolate } from '../games/common/format.ts';
import { announce } from '../parts/page/announce.ts';
import * as frameCss from '../parts/page/LongPage.module.css';
import * as css from './Gradebook.module.css';
import { homeworkNotes } from './labels.ts';
import { stageOf } from './marks.ts';
import { Percent } from './Percent.tsx';

type Player = ColumnDetail['players'][number];

interface Props {
  book: Gradebook;
  column: ColumnDetail;
}

/** Who has done a homework, with those who need chasing first. */
export function Progress({ book, column }: Props): JSX.Element {
  const stages = groupBy(book.pupils, ({ marks }) => stageOf(marks[column.id]));
  return (
    <section class="panel">
      <h2>{words.progress()}</h2>
      {(['waiting', 'started', 'finished'] as const).map((stage) => {
        const pupils = stages.get(stage) ?? [];
        return (
          <details key={stage} class={css.stage} open={stage !== 'finished'} hidden={pupils.length === 0}>
            <summary>{words.stage({ stage, count: pupils.length })}</summary>
            <ul>
              {pupils.map(({ id, name, marks: { [column.id]: mark } }) => (
                <li key={id}>
                  <a href={classPage(book.id, 'pupils', id)}>
                    <bdi>{name}</bdi>
                    {Boolean(mark?.asked) && <Percent tally={mark} />}
                    {stage !== 'waiting' && <small class="hint">{homeworkNotes(mark).join(' · ')}</small>}
                  </a>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </section>
  );
}

const NOBODY = 'nobody';

const isUnmatched = ({ pupil }: Player): boolean => pupil === undefined;

interface PlayersProps extends Props {
  /** Gives false if it was refused. */
  match(player: string, pupil: string | null): Promise<boolean>;
}

function PlayerRow({ book, column, match, player }: PlayersProps & { player: Player }): JSX.Element {
  // The choice shows while it is on its way, so that the arrow keys can pass through the list.
  const [sending, setSending] = useState<string>();
  const taken = new Set(column.players.filter(({ id }) => id !== player.id).map(({ pupil }) => pupil));
  async function choose(value: string): Promise<void> {
    setSending(value);
    if (await match(player.id, value === NOBODY ? null : value)) announce(words.matched());
    setSending((latest) => (latest === value ? undefined : latest));
  }
  return (
    <li>
      <label for={`player-${player.id}`}>
        <b>
          <bdi>{player.name}</bdi>
        </b>
        <small class="hint">{bookWords.tally(player)}</small>
      </label>
      <select
        id={`player-${player.id}`}
        class={isUnmatched(player) ? `${css.match} ${css.unmatched}` : css.match}
        value={sending ?? (isUnmatched(player) ? '' : (player.pupil ?? NOBODY))}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="" disabled>
          {words.choose()}
        </option>
        <option value={NOBODY}>{words.nobody()}</option>
        {book.pupils.map(({ id, name }) => (
          <option key={id} value={id}>
            {taken.has(id) ? words.taken({ name: isolate(name) }) : name}
          </option>
        ))}
      </select>
    </li>
  );
}

/** Which pupil each of a game's players was. */
export function Players(props: PlayersProps): JSX.Element {
  const { players } = props.column;
  // Those who were unmatched at first stay at the top, so that a match moves no row.
  const [waiting] = useState(() => new Set(players.filter(isUnmatched).map(({ id }) => id)));
  const ordered = [...players].sort((a, b) => Number(waiting.has(b.id)) - Number(waiting.has(a.id)));
  const count = players.filter(isUnmatched).length;
  return (
    <section class="panel">
      <div>
        <h2>{words.players()}</h2>
        <p class={count > 0 ? css.near : 'hint'}>
          {count > 0 ? words.unmatched({ count }) : players.length > 0 ? words.playersHint() : words.noPlayers()}
        </p>
      </div>
      <ul class={frameCss.rows}>
        {ordered.map((player) => (
          <PlayerRow key={player.id} {...props} player={player} />
        ))}
      </ul>
    </section>
  );
}
