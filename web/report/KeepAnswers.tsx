import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { groupBy } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/accepted.ts';
import type { Report } from '../../shared/report/schema.ts';
import { answerKey } from '../../shared/room/play/questions.ts';
import { type Addition, addAccepted, type Fate, type Home, identityOf } from '../library/accepting.ts';
import { editorAddress } from '../library/editing.ts';
import { copyPlayed } from '../library/played.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { bdi } from '../parts/text/tags.tsx';
import { teacherKey } from '../teacher-key.ts';
import { noteAmended, type Offer, offerFor } from './accepted.ts';
import * as css from './KeepAnswers.module.css';
import { Quoted, Said } from './Said.tsx';

/** What pressing the button did. */
interface Outcome extends Home {
  offer: Offer;
  title: string;
  fates: Fate[];
}

function keyOf({ question, response }: Addition): string {
  return identityOf(question) + answerKey(response);
}

function placeOf({ draftId, libraryId }: Home): string {
  if (!libraryId) return 'browser';
  return draftId ? 'both' : 'library';
}

function countOf(fates: Fate[], wanted: Fate): number {
  return fates.filter((fate) => fate === wanted).length;
}

async function keep(offer: Offer, additions: Addition[]): Promise<Outcome> {
  const { found, played } = offer;
  if (found) return { ...found, offer, title: found.pack.title, fates: await addAccepted(found, additions) };
  const { id: draftId, pack } = await copyPlayed(played);
  return { draftId, offer, title: pack.title, fates: await addAccepted({ draftId }, additions) };
}

interface TicksProps {
  additions: Addition[];
  unticked: string[];
  setUnticked(keys: string[]): void;
}

function Ticks({ additions, unticked, setUnticked }: TicksProps): JSX.Element {
  function toggle(key: string): void {
    setUnticked(unticked.includes(key) ? unticked.filter((other) => other !== key) : [...unticked, key]);
  }
  return (
    <>
      {[...groupBy(additions, ({ question }) => question)].map(([question, own]) => (
        <fieldset key={identityOf(question)} class={css.question}>
          <legend>
            <b dir="auto">
              <RichText text={question.text} />
            </b>{' '}
            <span class="hint">{words.answer({ answer: () => <Quoted text={question.answer} /> })}</span>
          </legend>
          {own.map((addition) => (
            <label key={keyOf(addition)}>
              <input
                type="checkbox"
                checked={!unticked.includes(keyOf(addition))}
                onChange={() => toggle(keyOf(addition))}
              />
              <Said {...addition} />
            </label>
          ))}
        </fieldset>
      ))}
    </>
  );
}

function Obstacles({ fates }: { fates: Fate[] }): JSX.Element {
  return (
    <>
      {(['full', 'changed'] as const).map(
        (fate) =>
          fates.includes(fate) && (
            <p key={fate} class="hint">
              {words[fate]({ count: countOf(fates, fate) })}
            </p>
          ),
      )}
    </>
  );
}

function Done({ outcome }: { outcome: Outcome }): JSX.Element {
  const { title, fates, draftId, offer } = outcome;
  const line = useRef<HTMLParagraphElement>(null);
  // The button that had the focus has gone, and moving it here also has the sentence read out.
  useLayoutEffect(() => line.current?.focus(), [outcome]);
  const values = { count: countOf(fates, 'added'), title, bdi };
  return (
    <p ref={line} class={css.done} tabIndex={-1}>
      {offer.found ? words.added({ ...values, place: placeOf(outcome) }) : words.copied(values)}{' '}
      {draftId && <a href={editorAddress({ id: draftId })}>{words.openEditor()}</a>}
    </p>
  );
}

/** Offers to add the answers that the host accepted to the pack. That is how the judge learns them. */
export function KeepAnswers({ report }: { report: Report }): JSX.Element | null {
  const [outcome, setOutcome] = useState<Outcome>();
  const [unticked, setUnticked] = useState<string[]>([]);
  const { reply: offer, error } = useReply(() => offerFor(report), [report, outcome]);
  // An offer that has been taken up stays out of sight until the next one is worked out.
  const { additions = [], obstacles = [], found } = (offer !== outcome?.offer && offer) || {};
  const ticked = additions.filter((addition) => !unticked.includes(keyOf(addition)));
  const form = useForm(async () => {
    setOutcome(offer && (await keep(offer, ticked)));
    if (found) noteAmended(report, found.choice);
  });
  if (!outcome && !error && additions.length + obstacles.length === 0) return null;
  const why = teacherKey() ? words.teachersCopy : words.guestsCopy;
  return (
    <section class="panel" aria-labelledby="keep-answers">
      <h2 id="keep-answers">{words.heading()}</h2>
      {outcome && <Done outcome={outcome} />}
      {additions.length > 0 && (
        <>
          {!outcome && <p>{found ? words.offer({ title: found.pack.title, place: placeOf(found), bdi }) : why()}</p>}
          <Ticks additions={additions} unticked={unticked} setUnticked={setUnticked} />
          <div>
            <Button primary disabled={ticked.length === 0} aria-busy={form.busy} onClick={form.submit}>
              {(found ? words.add : words.saveCopy)({ count: ticked.length })}
            </Button>
          </div>
        </>
      )}
      <Obstacles fates={obstacles} />
      {(form.error || error) && <Alert text={form.error || error} />}
    </section>
  );
}
