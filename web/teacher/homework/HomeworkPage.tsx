import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/core/limits.ts';
import words from '../../../shared/messages/en/site/homework.ts';
import { Frame } from '../../classes/Frame.tsx';
import { classPage } from '../../classes/requests.ts';
import { choiceIn } from '../../library/choice.ts';
import { Button } from '../../parts/controls/Button.tsx';
import * as fieldCss from '../../parts/controls/Field.module.css';
import { Segments } from '../../parts/controls/Segments.tsx';
import { useForm } from '../../parts/controls/use-form.ts';
import { Alert, Notice, Pending } from '../../parts/page/Notice.tsx';
import { Page } from '../../parts/page/Page.tsx';
import { useReply } from '../../parts/requests/use-reply.ts';
import { bdi } from '../../parts/text/tags.tsx';
import { SpellingChoice } from '../../setup/SpellingChoice.tsx';
import { useChosenClass } from '../chosen-class.ts';
import { DueField } from '../DueField.tsx';
import { type ListedClass, listClasses } from '../lists.ts';
import { listOffers, type PackOffer } from '../pack-offers.ts';
import * as css from './Homework.module.css';
import { Receipt } from './Receipt.tsx';
import { type Homework, setPack, type Terms, usualCount, usualTerms } from './requests.ts';

/** What the page's address has chosen already. */
interface Wanted {
  classId: string | undefined;
  /** A library pack's id, or any pack's choice. */
  pack: string;
}

function Judging({ terms, change }: { terms: Terms; change(terms: Terms): void }): JSX.Element {
  return (
    <>
      <Segments
        legend={words.choices()}
        choices={[
          [true, words.asChoices()],
          [false, words.typed()],
        ]}
        value={terms.offerDecoys}
        pick={(offerDecoys) => change({ ...terms, offerDecoys })}
      />
      <SpellingChoice value={terms.spelling} pick={(spelling) => change({ ...terms, spelling })} />
    </>
  );
}

interface DoneProps {
  title: string;
  homework: Homework;
  /** Undefined goes back to the form, as it was filled in. */
  changed(to: Homework | undefined): void;
}

function Done({ title, homework, changed }: DoneProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class={`panel ${css.done}`}>
      <h2 ref={heading} tabIndex={-1}>
        {words.done({ title, bdi })}
      </h2>
      <Receipt homework={homework} changed={changed} />
      <p class="hint">{words.whereFound()}</p>
      <div class="row">
        <Button onClick={() => changed(undefined)}>{words.another()}</Button>
        <a class="button primary" href={classPage(homework.class.id)}>
          {words.gradebook()}
        </a>
      </div>
    </section>
  );
}

function HomeworkForm(props: Wanted & { classes: ListedClass[]; offers: PackOffer[] }): JSX.Element {
  const { classes, offers } = props;
  const [usualClass] = useChosenClass(classes);
  const [classId, setClassId] = useState(props.classId ?? usualClass?.id);
  const [choice, setChoice] = useState<string>(choiceIn(props.pack) ?? `pack=${props.pack}`);
  const [title, setTitle] = useState('');
  const [typedCount, setCount] = useState<string>();
  const [terms, setTerms] = useState(() => usualTerms(Date.now()));
  const [homework, setHomework] = useState<Homework>();
  const to = classes.find(({ id }) => id === classId);
  const offer = offers.find((one) => one.choice === choice || one.edits === choice);
  const count = typedCount ?? (offer ? String(usualCount(offer.size)) : '');

  const form = useForm(async () => {
    if (!to || !offer) return;
    setHomework(await setPack(to, offer, Number(count), { ...terms, title: title.trim() || undefined }));
  });

  const firstField = useRef<HTMLSelectElement>(null);
  useEffect(() => firstField.current?.focus(), [homework]);

  function pickPack(picked: string): void {
    setChoice(picked);
    setCount(undefined);
  }

  if (homework && offer) return <Done title={title.trim() || offer.title} homework={homework} changed={setHomework} />;
  return (
    <form class={`panel ${css.form}`} onSubmit={form.submit}>
      <label class={fieldCss.field}>
        {words.class()}
        <select
          ref={firstField}
          required
          value={to?.id ?? ''}
          onChange={(event) => setClassId(event.currentTarget.value)}
        >
          {!to && <option value="">{words.chooseClass()}</option>}
          {classes.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label class={fieldCss.field}>
        {words.pack()}
        <select required value={offer?.choice ?? ''} onChange={(event) => pickPack(event.currentTarget.value)}>
          {!offer && <option value="">{words.choosePack()}</option>}
          {offers.map((one) => (
            <option key={one.choice} value={one.choice}>
              {words.packOfSize(one)}
            </option>
          ))}
        </select>
      </label>
      <label class={fieldCss.field}>
        {words.name()}
        <input
          value={title}
          placeholder={offer?.title}
          dir="auto"
          autocomplete="off"
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <div>
        <label class={fieldCss.field}>
          {words.count()}
          <input
            type="number"
            required
            min={1}
            max={Math.min(offer?.size ?? Infinity, LIMITS.homeworkQuestions)}
            value={count}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
        </label>
        {offer && <p class="hint">{words.countHint(offer)}</p>}
      </div>
      <Judging terms={terms} change={setTerms} />
      <DueField value={terms.due} onChange={(due) => setTerms({ ...terms, due })} />
      <footer>
        <Alert text={form.error} />
        <button type="submit" class="button primary" aria-busy={form.busy}>
          {words.send()}
        </button>
      </footer>
    </form>
  );
}

/** Homework with every option. */
export function HomeworkPage(wanted: Wanted): JSX.Element {
  const { reply, error } = useReply(() => Promise.all([listClasses(), listOffers()]), []);
  const [classes, offers = []] = reply ?? [];
  return (
    <Page title={words.title()} layout="phone">
      {classes?.length === 0 ? (
        <Notice heading={words.needsClass()} text={words.whyNeedsClass()}>
          <a class="button primary" href="/class/new">
            {words.makeClass()}
          </a>
        </Notice>
      ) : (
        <Frame heading={words.title()}>
          {classes ? (
            <HomeworkForm {...wanted} classes={classes} offers={offers.filter(({ size }) => size > 0)} />
          ) : (
            <Pending error={error} />
          )}
        </Frame>
      )}
    </Page>
  );
}
