import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/classes/column.ts';
import bookWords from '../../shared/messages/en/site/classes/gradebook.ts';
import { allOf } from '../../shared/messages/lists.ts';
import type { ColumnDetail, Gradebook } from '../../shared/school/contract/replies.ts';
import { classPage } from '../classes/requests.ts';
import { isolate } from '../games/common/format.ts';
import { Asking } from '../parts/controls/AskButton.tsx';
import { useForm } from '../parts/controls/use-form.ts';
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
  // The arrow keys change a list at every step, so a choice waits for its button.
  const [choice, setChoice] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const saved = isUnmatched(player) ? '' : (player.pupil ?? NOBODY);
  const isSaved = choice === saved;
  const othersAs = (pupilId: string | undefined): Player[] =>
    column.players.filter(({ id, pupil }) => id !== player.id && pupil === pupilId);
  const chosen = book.pupils.find(({ id }) => id === choice);
  const others = chosen ? othersAs(chosen.id) : [];
  const form = useForm(async () => {
    if (await match(player.id, chosen?.id ?? null)) announce(words.matched());
  });
  function save(): void {
    if (isSaved || form.busy) return;
    if (others.length > 0) setAsking(true);
    else void form.submit();
  }
  return (
    <li>
      <label for={`player-${player.id}`}>
        <b>
          <bdi>{player.name}</bdi>
        </b>
        <small class="hint">{bookWords.tally(player)}</small>
      </label>
      <div class={css.match}>
        <select
          id={`player-${player.id}`}
          class={isUnmatched(player) ? css.unmatched : undefined}
          value={choice ?? saved}
          onChange={({ currentTarget }) => setChoice(currentTarget.value)}
        >
          <option value="" disabled>
            {words.choose()}
          </option>
          <option value={NOBODY}>{words.nobody()}</option>
          {book.pupils.map(({ id, name }) => (
            <option key={id} value={id}>
              {othersAs(id).length > 0 ? words.taken({ name: isolate(name) }) : name}
            </option>
          ))}
        </select>
        {choice !== undefined && (
          <button
            type="button"
            class={isSaved ? 'button' : 'button primary'}
            aria-disabled={isSaved}
            aria-busy={form.busy}
            onClick={save}
          >
            {isSaved ? words.isSaved() : words.save()}
          </button>
        )}
      </div>
      {isAsking && chosen && (
        <Asking
          label={words.askSecond({ player: isolate(player.name), name: isolate(chosen.name) })}
          hint={words.secondHint({
            name: isolate(chosen.name),
            others: allOf(others.map(({ name }) => isolate(name))),
            count: others.length,
          })}
          yes={words.second()}
          run={() => form.submit()}
          close={() => setAsking(false)}
        />
      )}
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
