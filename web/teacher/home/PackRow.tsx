import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import words from '../../../shared/messages/en/site/teacher-home.ts';
import { showNotice } from '../../api.ts';
import { isolate } from '../../games/common/format.ts';
import { chosenPack } from '../../library/choice.ts';
import { PlayAs } from '../../library/PlayAs.tsx';
import { saveChanges } from '../../library/saving.ts';
import { Asking } from '../../parts/controls/AskButton.tsx';
import { Button } from '../../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../../parts/controls/Dialog.tsx';
import { useForm } from '../../parts/controls/use-form.ts';
import { Alert } from '../../parts/page/Notice.tsx';
import { moment } from '../../parts/text/moment.ts';
import { navigate } from '../../router.ts';
import { type Current, currentHomework } from '../homework/current.ts';
import { Receipt } from '../homework/Receipt.tsx';
import { type Homework, setPack, usualCount, usualTerms } from '../homework/requests.ts';
import { SetButton } from '../homework/SetButton.tsx';
import type { NamedClass } from '../lists.ts';
import type { PackOffer } from '../pack-offers.ts';
import { playWithClass } from '../play-with-class.ts';
import * as css from './Home.module.css';

interface Props {
  offer: PackOffer;
  /** The chosen class. */
  to: NamedClass | undefined;
  /** That class's homework. */
  current: Current[];
  /** What this pack has just been set as for that class. */
  homework: Homework | undefined;
  changed(homework: Homework | undefined): void;
  /** Its changes have gone to the library. */
  saved(): Promise<void>;
}

/** The other games, and homework with its options. Each leads to a form. */
function MoreWays({ offer, to, close }: Pick<Props, 'offer' | 'to'> & { close(): void }): JSX.Element {
  const ending = `${to ? `/${to.id}` : ''}#${offer.choice}`;
  return (
    <Dialog heading={offer.title} close={close}>
      {to && (
        <a class="button" href={`/teacher/homework${ending}`}>
          {words.withOptions()}
        </a>
      )}
      <PlayAs pack={offer.choice} play={(kind) => navigate(`/new/${kind}${ending}`)} />
      <div class="row">
        <Cancel close={close} />
      </div>
    </Dialog>
  );
}

function whenSet({ due }: Current): string {
  return due === null ? words.setNoDue() : words.setDue({ when: moment(due) });
}

export function PackRow({ offer, to, current, homework, changed, saved }: Props): JSX.Element {
  const { title, size, source, choice, edits } = offer;
  const [wantsMore, setWantsMore] = useState(false);
  const [repeated, setRepeated] = useState<Current>();
  const play = useRef<HTMLButtonElement>(null);
  // What has just been set has its receipt.
  const isEarlier = (one: Current): boolean => one.title === title && one.id !== homework?.id;
  const earlier = current.find(isEarlier);

  async function set(): Promise<void> {
    if (to) changed(await setPack(to, offer, usualCount(size), usualTerms(Date.now())));
  }

  const playing = useForm(async () => playWithClass(to?.id, (await chosenPack(choice)) ?? ''));
  const setting = useForm(async () => {
    // The server is asked again, since it may have been set from another tab or device.
    const found = to && (await currentHomework(to.id)).find(isEarlier);
    if (found) setRepeated(found);
    else await set();
  });
  const saving = useForm(async () => {
    showNotice(words.saved({ unfinished: await saveChanges(choice) }));
    // The button that was pressed is about to go.
    play.current?.focus();
    await saved();
  });

  return (
    <li>
      <div>
        <h3>
          <bdi>{title}</bdi>
        </h3>
        <p class="hint">
          {[words.questions({ count: size }), source !== 'own' && words[source]()].filter(Boolean).join(' · ')}
        </p>
        {earlier && <a href={earlier.page}>{whenSet(earlier)}</a>}
      </div>
      <div class={css.uses}>
        <button
          ref={play}
          type="button"
          class="button primary"
          disabled={size === 0}
          aria-label={words.playPack({ title })}
          aria-busy={playing.busy}
          onClick={playing.submit}
        >
          {words.play()}
        </button>
        {to && (
          <SetButton form={setting} homework={homework} disabled={size === 0} label={words.setPack({ title })}>
            {words.setHomework()}
          </SetButton>
        )}
        <button
          type="button"
          class="icon-button"
          disabled={size === 0}
          aria-label={words.more({ title })}
          title={words.more({ title })}
          onClick={() => setWantsMore(true)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            {[4, 12, 20].map((x) => (
              <circle key={x} cx={x} cy="12" r="1.2" />
            ))}
          </svg>
        </button>
      </div>
      {edits && (
        <p class={css.unsaved}>
          {words.changed()}
          <Button aria-label={words.savePack({ title })} aria-busy={saving.busy} onClick={saving.submit}>
            {words.save()}
          </Button>
        </p>
      )}
      <Alert text={playing.error || setting.error || saving.error} />
      <Receipt homework={homework} changed={changed} />
      {wantsMore && <MoreWays offer={offer} to={to} close={() => setWantsMore(false)} />}
      {to && repeated && (
        <Asking
          label={words.askAgain({ title: isolate(title) })}
          hint={words.againHint({ name: isolate(to.name) })}
          yes={words.again()}
          run={set}
          close={() => setRepeated(undefined)}
        >
          <a href={repeated.page}>{whenSet(repeated)}</a>
        </Asking>
      )}
    </li>
  );
}
