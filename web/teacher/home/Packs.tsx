import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../../shared/messages/en/site/teacher-home.ts';
import { classPage } from '../../classes/requests.ts';
import { titleOf } from '../../games/title.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { useFirstFew } from '../../parts/controls/use-first-few.ts';
import * as frameCss from '../../parts/page/LongPage.module.css';
import { usualClassPlan } from '../../setup/class-plan.ts';
import { lastClassPlan } from '../../setup/remembered.ts';
import { NO_CLASS } from '../chosen-class.ts';
import type { Current } from '../homework/current.ts';
import type { Homework } from '../homework/requests.ts';
import type { ListedClass } from '../lists.ts';
import { PlayMissed } from '../PlayMissed.tsx';
import { matching, type PackOffer } from '../pack-offers.ts';
import * as css from './Home.module.css';
import { PackRow } from './PackRow.tsx';

const FEW = 8;

interface ChooserProps {
  classes: ListedClass[];
  chosen: ListedClass | undefined;
  choose(id: string): void;
}

function ClassChooser({ classes, chosen, choose }: ChooserProps): JSX.Element {
  return (
    <>
      <label class={css.chooser}>
        {words.withClass()}
        <select value={chosen?.id ?? NO_CLASS} onChange={(event) => choose(event.currentTarget.value)}>
          {classes.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value={NO_CLASS}>{words.noClass()}</option>
        </select>
      </label>
      {!chosen && <p class="hint">{words.noMarksKept()}</p>}
      {chosen?.size === 0 && (
        <p class="hint">{words.noPupils({ link: (inside) => <a href={classPage(chosen.id)}>{inside}</a> })}</p>
      )}
      {chosen && chosen.size > 0 && (
        <div class={frameCss.buttons}>
          <PlayMissed classId={chosen.id} />
        </div>
      )}
    </>
  );
}

function whatPlayOpens(): string {
  const usual = titleOf(usualClassPlan().kind);
  const last = lastClassPlan();
  const game = last ? titleOf(last.kind) : usual;
  return game === usual ? words.opensUsual({ usual }) : words.opensLast({ game, usual });
}

interface Props extends ChooserProps {
  offers: PackOffer[];
  /** The chosen class's homework. */
  current: Current[];
  refreshOffers(): Promise<void>;
  refreshHomework(): Promise<void>;
}

/** The class is chosen once, so that each pack is one click from a game or from homework. */
export function Packs({
  classes,
  chosen,
  choose,
  offers,
  current,
  refreshOffers,
  refreshHomework,
}: Props): JSX.Element {
  const [sought, seek] = useState('');
  // It is kept here, since a row goes whenever the search or the class changes.
  const [set, keepSet] = useState<Record<string, Homework | undefined>>({});
  const found = matching(offers, sought);
  const { shown, list, showAll } = useFirstFew(found, FEW);
  return (
    <section class={`panel ${css.card}`} aria-labelledby="packs">
      <header>
        <h2 id="packs">{words.packs()}</h2>
        <a class={css.link} href="/packs">
          {words.addPacks()}
        </a>
      </header>
      {classes.length > 0 && <ClassChooser classes={classes} chosen={chosen} choose={choose} />}
      <p class="hint">{whatPlayOpens()}</p>
      {offers.length > FEW && (
        <input
          type="search"
          aria-label={words.find()}
          placeholder={words.find()}
          value={sought}
          dir="auto"
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      <ul ref={list} class={`${frameCss.rows} ${css.offers}`}>
        {shown.map((offer) => {
          const key = `${chosen?.id} ${offer.edits ?? offer.choice}`;
          function changed(homework?: Homework): void {
            keepSet((all) => ({ ...all, [key]: homework }));
            void refreshHomework();
          }
          return (
            <PackRow
              key={key}
              offer={offer}
              to={chosen}
              current={current}
              homework={set[key]}
              changed={changed}
              saved={refreshOffers}
            />
          );
        })}
      </ul>
      <p class={found.length === 0 ? 'hint' : 'visually-hidden'} role="status">
        {found.length === 0 && words.noneFound()}
      </p>
      {showAll && <Button onClick={showAll}>{words.showAll({ count: found.length })}</Button>}
    </section>
  );
}
