import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../../shared/messages/en/site/teacher-home.ts';
import { chosenPack } from '../../library/choice.ts';
import { PlayAs } from '../../library/PlayAs.tsx';
import { Cancel, Dialog } from '../../parts/controls/Dialog.tsx';
import { useForm } from '../../parts/controls/use-form.ts';
import { Alert } from '../../parts/page/Notice.tsx';
import { navigate } from '../../router.ts';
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
  /** What this pack has just been set as for that class. */
  homework: Homework | undefined;
  changed(homework: Homework | undefined): void;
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

export function PackRow({ offer, to, homework, changed }: Props): JSX.Element {
  const { title, size, source, choice } = offer;
  const [wantsMore, setWantsMore] = useState(false);
  const playing = useForm(async () => playWithClass(to?.id, (await chosenPack(choice)) ?? ''));
  const setting = useForm(async () => {
    if (to) changed(await setPack(to, offer, usualCount(size), usualTerms(Date.now())));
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
      </div>
      <div class={css.uses}>
        <button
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
      <Alert text={playing.error || setting.error} />
      <Receipt homework={homework} changed={changed} />
      {wantsMore && <MoreWays offer={offer} to={to} close={() => setWantsMore(false)} />}
    </li>
  );
}
