import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/classes/gradebook.ts';
import type { Gradebook, Mark } from '../../shared/school/contract/replies.ts';
import { classPage } from '../classes/requests.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import { useFirstFew } from '../parts/controls/use-first-few.ts';
import * as bookCss from './Gradebook.module.css';
import * as css from './Grid.module.css';
import { homeworkNotes, kindOf } from './labels.ts';
import { BANDS, bandOf, inPercent, type Pupil, pooled, type Tally, topicsByNeed, weakestFirst } from './marks.ts';
import { ShowAll } from './ShowAll.tsx';
import { dayOf } from './weeks.ts';

/** A game, a homework or a topic: whatever is drawn as one column. */
interface Strand {
  key: string;
  heading: ComponentChildren;
  isHomework?: boolean;
  markOf(pupil: Pupil): Mark | undefined;
}

/** The browser's time goes with the number of cells, so the columns beyond this many cells wait to be asked for. */
const CELLS_AT_FIRST = 1400;

const longestWordOf = (name: string): number => Math.max(...name.split(' ').map(({ length }) => length));
const overallOf = ({ marks }: Pupil): Tally => pooled(Object.values(marks));

/** A page has thousands of cells, so this is no component, and a title is worded only when its cell is pointed at. */
function cell(key: string, mark: Mark | undefined, notes: string[] = []): JSX.Element {
  const small = notes.map((note) => <small key={note}>{note}</small>);
  if (!mark?.asked) {
    return (
      <td key={key}>
        {notes.length > 0 ? (
          small
        ) : (
          <span role="img" aria-label={words.noMark()}>
            {inPercent(mark)}
          </span>
        )}
      </td>
    );
  }
  const giveTitle = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    currentTarget.title = words.tally(mark);
  };
  return (
    <td key={key} data-band={bandOf(mark)} onPointerEnter={giveTitle}>
      {inPercent(mark)}
      {small}
    </td>
  );
}

function Key(): JSX.Element {
  return (
    <ul class={css.key} aria-label={words.key()}>
      {(['strong', 'fair', 'weak'] as const).map((band) => (
        <li key={band} data-band={band}>
          {words.band({ band, ...BANDS })}
        </li>
      ))}
      <li>{words.noMarkKey()}</li>
    </ul>
  );
}

function Grid({ book, label, strands }: { book: Gradebook; label: string; strands: Strand[] }): JSX.Element {
  const [isRanked, setRanked] = useState(false);
  const { shown, list, showAll } = useFirstFew<Strand, HTMLTableRowElement>(
    strands,
    Math.ceil(CELLS_AT_FIRST / book.pupils.length),
  );
  const pupils = isRanked ? weakestFirst(book.pupils, overallOf) : book.pupils;
  return (
    <div class={`${css.sheet} ${bookCss.banded}`}>
      <Segments
        legend={words.order()}
        choices={[
          [false, words.asListed()],
          [true, words.lowestFirst()],
        ]}
        value={isRanked}
        pick={setRanked}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the arrow keys must reach it */}
      <section class={css.grid} tabIndex={0} aria-label={label}>
        <table style={{ '--columns': shown.length }}>
          <thead>
            <tr ref={list}>
              <th scope="col">{words.pupil()}</th>
              <th scope="col">{words.overall()}</th>
              {shown.map(({ key, heading }) => (
                <th key={key} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr class={css.whole}>
              <th scope="row">{words.wholeClass()}</th>
              {cell('', pooled(book.topics))}
              {shown.map(({ key, markOf }) => cell(key, pooled(pupils.map(markOf))))}
            </tr>
            {pupils.map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <a href={classPage(book.id, 'pupils', pupil.id)}>
                    <bdi style={{ '--letters': longestWordOf(pupil.name) }}>{pupil.name}</bdi>
                  </a>
                </th>
                {cell('', overallOf(pupil))}
                {shown.map(({ key, markOf, isHomework }) => {
                  const mark = markOf(pupil);
                  return cell(key, mark, isHomework ? homeworkNotes(mark) : []);
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <ShowAll count={strands.length} show={showAll} />
      <div class={css.below}>
        <Key />
        <p class="hint">{words.howMarked()}</p>
      </div>
    </div>
  );
}

export function MarksGrid({ book }: { book: Gradebook }): JSX.Element {
  const strands = [...book.columns].reverse().map(
    (column): Strand => ({
      key: column.id,
      isHomework: column.kind === 'homework',
      markOf: ({ marks }) => marks[column.id],
      heading: (
        <a href={classPage(book.id, 'columns', column.id)} title={column.title}>
          {column.unmatched > 0 && <small class={css.flag}>{words.toMatch({ count: column.unmatched })}</small>}
          <span class={css.title} dir="auto">
            {column.title}
          </span>
          <small>{kindOf(column)}</small>
          <small>{dayOf(column.at)}</small>
        </a>
      ),
    }),
  );
  return <Grid book={book} label={words.byColumn()} strands={strands} />;
}

export function TopicsGrid({ book }: { book: Gradebook }): JSX.Element {
  const byPupil = new Map(book.pupils.map(({ id, topics }) => [id, new Map(topics.map((one) => [one.name, one]))]));
  const strands = topicsByNeed(book.topics).map(
    ({ name }): Strand => ({
      key: `topic ${name}`,
      markOf: ({ id }) => byPupil.get(id)?.get(name),
      heading: (
        <span class={css.title} dir="auto" title={name}>
          {name}
        </span>
      ),
    }),
  );
  return <Grid book={book} label={words.byTopic()} strands={strands} />;
}
